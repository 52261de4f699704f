import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]


def test_the_notebook_is_stored_bare_and_runs(tmp_path, monkeypatch, home):
    notebook = nbformat.read(ROOT / "examples/improve_a_brain.ipynb", as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in cells)
    for cell in cells:  # to keep the test quick
        cell.source = re.sub(r"rounds=\d+", "rounds=6", cell.source).replace("rounds=BUDGET", "rounds=100")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in cells for output in cell.outputs]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    html = "".join(output.data["text/html"] for output in outputs if "data" in output)
    for part in ("<td>mine@dodge_above=4</td>", "data:video/mp4", "data:image/png", "<td>mine (tuned)</td>"):
        assert part in html
    assert "<progress" not in html
    assert not home.exists()

"""run.py makes a checkout importable from any folder."""

import importlib.util
import shutil
import subprocess
import venv
from pathlib import Path


def test_the_checkouts_python_imports_it_anywhere_but_another_copy_comes_first(tmp_path):
    checkout, copy = tmp_path / "mi versión", tmp_path / "copy"
    for folder in (checkout, copy):
        (folder / "mindfield").mkdir(parents=True)
        (folder / "mindfield/__init__.py").write_text(f"IS_COPY = {folder is copy}")
    venv.create(checkout / ".venv")
    spec = importlib.util.spec_from_file_location(
        "run", shutil.copy(Path(__file__).parents[1] / "run.py", checkout)
    )
    spec.loader.exec_module(run := importlib.util.module_from_spec(spec))
    run.make_importable()
    command = [run.PYTHON, "-E", "-c", "import mindfield; print(mindfield.IS_COPY)"]
    printed = [subprocess.check_output(command, cwd=folder, text=True).strip() for folder in (tmp_path, copy)]
    assert printed == ["False", "True"]

import json
import tempfile
import typing

import pytest

from games.app.cli import run

MINE = """kind: bt
parameters:
  range: {value: 17, from: 1, to: 30}
tree:
  reactive_fallback:
    - reactive_sequence: [{if: distance <= range}, aim, fire]
    - chase
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Moves into a folder that holds mine.yaml, and the folder for temporary files."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(MINE)
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))


@pytest.fixture
def command(capsys):
    def printed(line):
        capsys.readouterr()
        assert run([*line.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return printed


def missing_keys(record, kind=None):
    """Lists the keys that a result's class promises to editors, and that it does not have."""
    missing = []
    for key, hint in typing.get_type_hints(kind or type(record)).items():
        if key not in record:
            missing.append(key)
            continue
        for inner in typing.get_args(hint):
            if isinstance(inner, type) and issubclass(inner, dict):
                for row in record[key] if isinstance(record[key], list) else [record[key]]:
                    missing += missing_keys(row, inner)
    return missing

import json

import pytest

from games.app.cli import run


@pytest.fixture
def exercise(capsys, tmp_path, monkeypatch):
    """Runs `exercise` in a scratch folder, checks its exit status, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def exercise(*words, status=0):
        assert run(["exercise", *map(str, words)]) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in words else out + err

    return exercise

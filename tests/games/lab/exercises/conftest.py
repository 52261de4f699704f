import json
from pathlib import Path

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


@pytest.fixture
def turning(exercise):
    """Makes the exercise `turning` from the template, and gives a function that writes an answer to it."""
    exercise("--create", "turning")
    definition = Path("turning/exercise.yaml")
    definition.write_text(definition.read_text().replace("rounds: 50", "rounds: 10"))
    starter = Path("turning/starter.py").read_text()

    def answer(line="return (wanted - angle + 180) % 360 - 180", name="mine.py"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(starter.replace("return 0", line), encoding="utf-8")
        return name

    return answer

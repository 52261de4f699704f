import json
import shutil

import pytest

from games.app.cli import run
from games.engine.files.folders import DATA


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    """The working folder, with three tanks in `class` and rules for short rounds."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class").mkdir()
    for student, brain in {"alpha": "orbiter", "beta": "classic", "delta": "probabilistic"}.items():
        shutil.copy(DATA / f"tanks/brains/{brain}.yaml", tmp_path / f"class/{student}.yaml")
    (tmp_path / "short.yaml").write_text("kind: rules\ngame: tanks\nround_seconds: 6\nhealth: 25\n")
    return tmp_path / "class"


@pytest.fixture
def run_tournament(classroom, capsys):
    """Runs the command, and returns its JSON."""

    def run_tournament(*words, out="results", rounds=10, jobs=("--jobs", "1")):
        capsys.readouterr()
        options = ["--rounds", str(rounds), "--seed", "1", "--rules", "short.yaml", "--out", out, *jobs]
        status = run(["tournament", "tanks", *words, *options, "--json"])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out)

    return run_tournament

"""`mindfield.match`, its brains and its replays."""

import csv
import json
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas
import pytest

import mindfield
from games.app.cli import run
from tests.library.conftest import MINE, missing_keys

ROOT = Path(__file__).parents[2]


def decide(senses, memory):
    return ["aim", "fire"] if senses.distance <= 17 else ["chase"]


def test_it_gives_what_the_command_gives(command):
    printed = command(
        "match tanks mine.yaml@range=12 neural --rounds 6 --seed 3 --map maze --table rounds.csv"
    )
    brain = mindfield.brain(mindfield.brain(Path("mine.yaml"), range=9), range=np.float32(12))
    result = mindfield.match("tanks", brain, "neural", rounds=np.int64(6), seed=3, map="maze")
    assert json.loads(json.dumps(result)) == printed
    assert result.brains[0].win_rate == printed["brains"][0]["win_rate"]
    assert missing_keys(result) == []
    pandas.testing.assert_frame_equal(
        pandas.DataFrame(result.table), pandas.read_csv("rounds.csv"), check_dtype=False
    )
    assert pickle.loads(pickle.dumps(result)).table == result.table


def test_a_value_replaces_one_in_the_name():
    result = mindfield.match("tanks", mindfield.brain("mine.yaml@Range=9", range=12), "bt")
    assert result.brains[0].name == "mine@range=12"


def test_it_writes_no_file(tmp_path, home):
    result = mindfield.match("tanks", "mine.yaml", "bt", rounds=3, seed=1)
    assert result.replay(3).verify()
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["mine.yaml"]
    assert not home.exists() and not any(Path(tempfile.gettempdir()).iterdir())


def test_a_function_plays_as_the_tree_with_its_logic_does():
    by_function = mindfield.match("tanks", [decide, "bt"], "fsm+fsm", rounds=2, seed=1)
    assert by_function.digest == mindfield.match("tanks", "mine.yaml+bt", "fsm+fsm", rounds=2, seed=1).digest
    assert by_function.brains[0].name == "decide+bt"


def test_functions_of_one_name_stay_apart():
    def firing_within(metres):
        return lambda senses, memory: ["aim", "fire"] if senses.distance <= metres else []

    rows = mindfield.match("tanks", firing_within(0), firing_within(100), seed=1).brains
    assert [(row.name, row.stats["shots"] > 0) for row in rows] == [("lambda", False), ("lambda (2)", True)]


def test_a_replay_is_of_the_round_that_was_asked_for(command):
    result = mindfield.match("tanks", "fsm", "bt", rounds=4, seed=2)
    command("match tanks fsm bt --rounds 4 --seed 2 --round 3 --record third.replay")
    theirs, ours = mindfield.replay("third.replay"), result.replay(3)
    assert theirs == command("replay info third.replay") and missing_keys(theirs) == []
    assert (ours.frames, ours.wins) == (theirs.frames, theirs.wins) != (result.replay(2).frames, ours.wins)
    with ours.export("end.csv", start=1, end=2).open() as file:
        assert {row["tick"] for row in csv.DictReader(file)} == {str(tick) for tick in range(60, 121)}
    assert mindfield.replay(ours.export("copy.replay")) == ours
    with pytest.raises(ValueError, match=r"copy\.replay exists; use force=True"):
        ours.export("copy.replay")
    with pytest.raises(ValueError, match="would overwrite the input"):
        theirs.export("third.replay", force=True)
    with pytest.raises(ValueError, match="end= must be from 0 to"):
        ours.film(end=999)


def test_a_brain_of_any_form_can_be_asked_what_it_would_do():
    brains = (decide, "mine.yaml", mindfield.brain("mine.yaml", range=5))
    chosen = [mindfield.decide("tanks", brain, distance=10) for brain in brains]
    assert chosen == [["aim", "fire"], ["aim", "fire"], ["chase"]]


def test_without_ffmpeg_a_notebook_gets_a_picture(monkeypatch):
    monkeypatch.setattr("games.engine.system.extras.missing", lambda *_: ["imageio_ffmpeg"])
    html = mindfield.match("tanks", seed=1).replay()._repr_html_()
    assert "data:image/png;base64,iVBOR" in html and "mindfield[video]" in html


def test_a_name_stays_text_in_a_notebook():
    Path("odd.yaml").write_text(MINE + "name: <script>")
    result = mindfield.match("tanks", "odd.yaml", "bt", rounds=16, seed=1)
    for shown in (result, result.brains, result.table):
        assert "&lt;script&gt;" in shown._repr_html_() and "<script>" not in shown._repr_html_()
    assert "first 10 of 32 rows" in result.table._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "options", "error", "message"),
    [
        (("tank", "bt"), {}, ValueError, "did you mean 'tanks'"),
        (("tanks", "mien.yaml", "bt"), {}, mindfield.InputError, "no such file.*did you mean 'mine.yaml'"),
        (("tanks", Path("bt"), "bt"), {}, ValueError, "no such file"),
        (("tanks", mindfield.brain("mine.yaml", rang=1), "bt"), {}, ValueError, "did you mean 'range'"),
        ((decide, "bt"), {}, TypeError, "the first argument names the game"),
        (("tanks", "human", "bt"), {}, ValueError, "needs a window"),
        (("tanks", "fsm", "bt", 100), {}, TypeError, "a brain is a name, a path"),
        (("tanks",), {"rounds": 0}, ValueError, "rounds must be from 1"),
        (("tanks",), {"rounds": 2.5}, TypeError, "rounds must be a whole number"),
        (("tanks",), {"jobs": -1}, ValueError, "jobs must be from 1"),
        (("tanks", lambda senses, memory: 1 / 0, "bt"), {}, ZeroDivisionError, "division"),
    ],
)
def test_bad_input_raises_an_ordinary_exception(arguments, options, error, message):
    with pytest.raises(error, match=message):
        mindfield.match(*arguments, **options)


def test_every_name_is_there_and_importing_is_light():
    assert all(getattr(mindfield, name) for name in mindfield.__all__)
    assert not hasattr(mindfield, "mach")
    check = "import sys, mindfield; assert not {'numpy', 'pydantic', 'yaml'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)


def test_two_jobs_need_no_main_guard(monkeypatch):
    script = """
import mindfield
print("started")
SKILLS = ["chase", "aim", "fire"]
print(mindfield.tournament("tanks", lambda senses, memory: SKILLS, "bt", rounds=2, seed=1, jobs=2).digest)
"""
    Path("script.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    printed = subprocess.run(
        [sys.executable, "script.py"], check=True, stdout=subprocess.PIPE, text=True
    ).stdout
    alone = mindfield.tournament(
        "tanks", lambda senses, memory: ["chase", "aim", "fire"], "bt", rounds=2, seed=1
    )
    assert printed.split() == ["started", alone.digest]


def test_the_manuals_programs_run(capsys):
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    for block in page.split("```python\n")[1:]:
        exec(block.partition("```")[0], {})
    assert "decide: won" in capsys.readouterr().out
    assert Path("end.png").read_bytes().startswith(b"\x89PNG")
    assert run(["replay", "verify", "duel.replay"]) == 0

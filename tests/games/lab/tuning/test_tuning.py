import json
from dataclasses import replace
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.errors import InputError
from games.lab.experiment import Options
from games.lab.intervals import Difference
from games.lab.tuning import tune

# It fires only from so near that it hardly ever does.
SHY = """kind: bt
parameters:
  reach: {value: 2, from: 0, to: 30}   # metres
tree:
  reactive_sequence:
    - lead
    - force_success: {sequence: [{if: lead_clear and lead_distance < reach}, fire]}
    - chase
"""
SHY_PYTHON = """PARAMETERS = {"reach": {"value": 2, "from": 0, "to": 30}}  # metres

def decide(senses, memory):
    return ["lead", "chase"] + ["fire"] * bool(senses.lead_clear and senses.lead_distance < PARAMETERS["reach"])
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("shy.yaml").write_text(SHY)
    Path("short.yaml").write_text("kind: rules\nround_seconds: 8\nhealth: 25\n")


def command(capsys, words, status=0):
    assert run([*words.split(), "--rules", "short.yaml", "--json"]) == status
    out, err = capsys.readouterr()
    return json.loads(out) if out else err


def test_it_mends_the_number_and_match_confirms_the_figures(capsys):
    found = command(
        capsys, "tune tanks shy.yaml --against idle --rounds 600 --seed 1 --jobs 1 --out bold.yaml"
    )
    reach = found["parameters"]["reach"]
    assert Path("bold.yaml").read_text() == SHY.replace("value: 2", f"value: {reach:g}")
    assert found["after"]["ci95"][0] > found["before"]["ci95"][1]
    for name, figures in (("shy.yaml", found["before"]), ("bold.yaml", found["after"])):
        again = f"match tanks {name} idle --seed {found['check_seed']} --rounds {found['check_rounds']}"
        assert figures.items() <= command(capsys, again)["brains"][0].items()
    assert "Before and after" in Path(found["report"]).read_text(encoding="utf-8")


def test_without_parameters_any_number_of_jobs_writes_the_same_file(capsys):
    Path("plain.yaml").write_text("kind: bt\n" + SHY[SHY.index("tree:") :].replace("reach", "6"))
    for jobs in (1, 2):
        command(
            capsys,
            f"tune tanks plain.yaml --against idle --rounds 300 --seed 2 --jobs {jobs} --out {jobs}.yaml",
        )
    assert Path("1.yaml").read_text() == Path("2.yaml").read_text() != Path("plain.yaml").read_text()


def test_a_sweep_of_a_python_brain_is_that_of_the_same_tree(capsys):
    Path("shy.py").write_text(SHY_PYTHON)
    words = "--against idle --sweep reach --rounds 100 --seed 3 --jobs 1"
    found = command(capsys, f"tune tanks shy.py {words} --out plot.png")
    tree = command(capsys, f"tune tanks shy.yaml {words}")
    assert found["sweep"] == tree["sweep"]
    assert [point["value"] for point in found["sweep"]][:3] == [0, 2, 2.5]
    assert found["sweep"][0]["win_rate"] == 0 < found["sweep"][-1]["win_rate"]
    assert Path("plot.png").read_bytes().startswith(b"\x89PNG")
    assert f'"value": {found["parameters"]["reach"]:g},' in Path(found["file"]).read_text()


def test_ctrl_c_keeps_the_best_so_far():
    steps = []

    def on_progress(doing, done, total):
        steps.append(doing)
        if len(steps) == 5:
            raise KeyboardInterrupt

    tuned = tune(
        Options(load_game("tanks"), "shy.yaml", ("idle",), 1, None, "short.yaml", rounds=2000), on_progress
    )
    assert tuned.stopped
    assert len(tuned.history) == 4
    assert tuned.parameters["reach"] > 5
    assert tuned.check.after.win_rate > tuned.check.before.win_rate


def test_numbers_that_cannot_matter_stay(capsys):
    Path("idle.yaml").write_text(
        text := "kind: bt\ntree: {sequence: [{if: distance < 9}, {set: {near: 1}}]}\n"
    )
    found = command(capsys, "tune tanks idle.yaml --against idle --rounds 40 --jobs 1")
    assert Path(found["file"]).read_text() == text


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("shy.yaml --out shy.yaml --force", "shy.yaml"),
        ("shy.yaml --out taken.yaml", "use --force"),
        ("shy.yaml --out better.py", "ends in .yaml"),
        ("shy.yaml --sweep raech", "did you mean 'reach'"),
        ("shy.yaml --seconds 5 --rounds 5", "not both"),
        ("shy.yaml --seconds nan", "seconds must be"),
        ("shy.yaml --against human", "needs a window"),
        ("fsm+bt", "one brain"),
        ("neural", "train"),
        ("idle", "no numbers to tune"),
        ("broken.py", "broken.py:4"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_lost(capsys, words, problem):
    Path("taken.yaml").write_text("mine")
    Path("broken.py").write_text(SHY_PYTHON.replace("lead_clear", "clear"))
    assert problem in command(capsys, f"tune tanks {words} --jobs 1", status=2)
    assert (Path("shy.yaml").read_text(), Path("taken.yaml").read_text()) == (SHY, "mine")


def test_it_warns_when_a_tuned_program_is_parted_from_its_files(capsys):
    Path("mine").mkdir()
    Path("mine/shy.py").write_text(f"import shared\n{SHY_PYTHON}")
    Path("mine/shared.py").write_text("")
    words = "tune tanks mine/shy.py --against idle --rounds 6 --jobs 1 --rules short.yaml --out"
    assert run([*words.split(), "bold.py"]) == 0
    assert f"bold.py needs shared.py beside it; move it into {Path.cwd() / 'mine'}" in capsys.readouterr().err
    assert run([*words.split(), "mine/bold.py"]) == 0
    assert not capsys.readouterr().err


def test_the_verdict_gives_a_gain_in_its_own_unit_and_knows_a_perfect_brain():
    found = tune(Options(load_game("tanks"), "shy.yaml", ("idle",), seed=1, rules="short.yaml", rounds=6))
    new = replace(found.brain, source=b"another")

    def verdict(by_wins, before, after, gain):
        check = found.check._replace(
            before=found.check.before._replace(merit=before),
            after=found.check.after._replace(merit=after),
            gain=gain,
        )
        return replace(found, brain=new, by_wins=by_wins, check=check).verdict

    assert verdict(True, 0.2, 0.5, Difference(0.3, 0.25, 0.35, 0)).endswith("of 30 points (25 to 35).")
    assert verdict(False, 0.2, 0.5, Difference(0.3, 0.25, 0.35, 0)).endswith(
        "of 0.30 in score (0.25 to 0.35)."
    )
    assert "a stronger rival" in verdict(True, 1, 1, Difference(0, 0, 0, 1))


def test_a_rival_that_has_no_seat_is_still_checked():
    with pytest.raises(InputError, match="did you mean 'nearest'"):
        tune(Options(load_game("evacuation"), "least_crowded", ("naerest",), rounds=1))

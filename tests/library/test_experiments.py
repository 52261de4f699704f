"""`tournament`, `tune`, `diagnose`, `distill` and `train` follow their commands."""

import json
from pathlib import Path

import pytest

import mindfield
from tests.library.conftest import MINE, missing_keys

TIMID = mindfield.brain("mine.yaml", range=1)  # it almost never fires


def without(document, *keys):
    return {key: value for key, value in json.loads(json.dumps(document)).items() if key not in keys}


def files(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def test_a_tournament_gives_the_commands_result_and_leaves_no_file(command, tmp_path):
    result = mindfield.tournament("tanks", TIMID, "mine.yaml", against="classic", rounds=20, seed=1)
    assert (files(tmp_path), result.report, missing_keys(result)) == (["mine.yaml"], None, [])
    printed = command(
        "tournament tanks mine.yaml@range=1 mine.yaml --against classic --rounds 20 --seed 1 --jobs 1 --out all"
    )
    assert without(result, "report") == without(printed, "report")
    assert [row.name for row in result.brains] == ["mine", "mine@range=1"]
    again = mindfield.tournament("tanks", TIMID, "mine.yaml", against="classic", out="all", resume=True)
    assert (again.digest, again.rounds, Path(again.report).is_file()) == (result.digest, 20, True)


def test_a_tuned_brain_plays_as_the_commands_file_does(command, tmp_path):
    result = mindfield.tune("tanks", TIMID, "classic", rounds=150, sweep="range", seed=1)
    assert (files(tmp_path), missing_keys(result)) == (["mine.yaml"], [])
    assert result.parameters["range"] > 5
    options = "--against classic --rounds 150 --sweep range --seed 1 --jobs 1 --out new.yaml"
    assert result.after == command(f"tune tanks mine.yaml@range=1 {options}")["after"]
    assert result.source == Path("new.yaml").read_text()
    ours, theirs = (mindfield.match("tanks", each, "bt", seed=1) for each in (result.tuned, "new.yaml"))
    assert ours.digest == theirs.digest
    assert len(mindfield.tournament("tanks", result.tuned, TIMID, rounds=2).brains) == 2


def test_an_output_replaces_no_input_and_needs_force():
    with pytest.raises(ValueError, match="would overwrite the input"):
        mindfield.tune("tanks", TIMID, "classic", out="mine.yaml", force=True)
    Path("report.html").write_text("my own")
    for function in (mindfield.diagnose, mindfield.tournament):
        with pytest.raises(ValueError, match="exists; use force=True"):
            function("tanks", "mine.yaml", "classic", out=".")
    assert (Path("mine.yaml").read_text(), Path("report.html").read_text()) == (MINE, "my own")


def test_a_diagnosis_has_replays_without_leaving_files(tmp_path):
    result = mindfield.diagnose("tanks", TIMID, "classic", rounds=1000, seed=1)
    assert (files(tmp_path), missing_keys(result)) == (["mine.yaml"], [])
    assert result.findings[0].gain > 0.1 and result.findings[0].replay is None
    assert result.replay(1).brains[1] == "classic"
    with pytest.raises(ValueError, match="finding must be from 1"):
        result.replay(0)


def test_a_network_learns_from_a_function_and_plays(tmp_path):
    def decide(senses, memory):
        return ["aim", "fire"] if senses.distance <= 17 else ["chase"]

    (rules := Path("brief.yaml")).write_text("kind: rules\nround_seconds: 1")
    result = mindfield.train("tanks", imitate=decide, steps=500, seed=1, rules=rules)
    rules.unlink()
    assert (files(tmp_path), result.file, missing_keys(result)) == (["mine.yaml"], None, [])
    assert mindfield.match("tanks", result.trained, "bt", seed=1).brains[0].faults == 0


def test_a_function_is_distilled_into_a_tree_that_plays_as_it_does(tmp_path):
    def decide(senses, memory):
        return ["chase", "aim"] + ["fire"] * bool(senses.visible)

    (rules := Path("brief.yaml")).write_text("kind: rules\nround_seconds: 6")
    result = mindfield.distill(
        "tanks", decide, "idle", leaves=4, rounds=1, seed=1, rules=rules, out="tree.yaml"
    )
    assert (result.agreement, missing_keys(result), result.source) == (1, [], Path("tree.yaml").read_text())
    ours, theirs = (mindfield.match("tanks", each, "idle", seed=1) for each in (result.tree, decide))
    assert ours.digest == theirs.digest


def test_a_sweep_writes_its_plot_as_the_command_does():
    mindfield.tune("tanks", TIMID, "classic", rounds=30, sweep="range", seed=1, out="range.png")
    assert Path("range.png").read_bytes().startswith(b"\x89PNG")


def test_a_brain_with_nothing_to_change_is_watched_for_the_whole_budget():
    assert mindfield.diagnose("tanks", lambda senses, memory: None, "bt", rounds=12, seed=1).rounds == 12

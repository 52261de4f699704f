"""`tournament --against`, the report's intervals and losses, and single rounds of a stored tournament."""

import collections
import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from ai.neural import Model
from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.errors import InputError
from games.engine.files.folders import DATA
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk
from games.engine.setup import Request
from games.lab import tournament
from games.lab.tournament import Tournament
from games.lab.training.learning_curve import notes_after
from tests.games.lab.tournament.test_tournament import table

TANKS = load_game("tanks")
RANGED = """
kind: fsm
game: tanks
parameters: {range: 17}
initial: approach
states:
  approach: {do: [chase, aim], transitions: [{to: attack, when: distance < range}]}
  attack: {do: [chase, lead, fire]}
"""


@pytest.fixture
def asked(classroom):
    """Without a report, which takes most of the time."""
    options = {"rules": "short.yaml", "with_report": False, "against": ("fsm", "orbiter")}
    return Tournament(TANKS, ("class",), Path("results"), 10, 1, **options)


def finish(asked):
    return list(tournament.run(asked))[-1].standings


def first_round(setup):
    return play_chunk(TANKS.reference, setup, range(1), None)[0]


def test_each_plays_only_the_rivals_and_the_figures_follow_from_the_rounds(run_tournament):
    Path("mine.yaml").write_text(RANGED)
    entrants = {"mine@range=2": "mine.yaml@range=2", "mine@range=40": "mine.yaml@range=40", "bt": "bt"}
    result = run_tournament(*entrants.values(), "--against", "fsm", "--against", "orbiter", rounds=20)
    met, points, shots = (collections.defaultdict(list) for _ in range(3))
    for row in sorted(table("rounds"), key=lambda row: row["seed"]):
        seat, other = ("first", "second") if row["first"] in entrants else ("second", "first")
        met[row[seat]].append((row["seed"], seat, row[other]))
        points[row[seat]].append({seat: 1, other: 0, "draw": 0.5}[row["winner"]])
        if row[seat] == "mine@range=40":  # every row is the round that `match` plays
            lineup = tuple(entrants.get(row[each], row[each]) for each in ("first", "second"))
            outcome = first_round(
                build_setup(TANKS, Request(lineup, None, int(row["seed"]), "short.yaml"))
            ).outcome
            assert {0: "first", 1: "second", None: "draw"}[outcome.winner] == row["winner"]
            shots[points[row[seat]][-1]].append(outcome.agent_stats[seat == "second"]["shots"])
    [rounds] = {frozenset(each) for each in met.values()}
    assert (met.keys(), len(rounds), result["against"]) == (entrants.keys(), 40, ["fsm", "orbiter"])

    by_seed = {name: np.reshape(each, (10, 4)).mean(axis=1) for name, each in points.items()}
    tests = [
        stats.ttest_rel(by_seed[pair["first"]], by_seed[pair["second"]]) for pair in result["differences"]
    ]
    for pair, test in zip(result["differences"], tests, strict=True):
        assert pair["difference"] == pytest.approx(np.mean(by_seed[pair["first"]] - by_seed[pair["second"]]))
        assert pair["ci95"] == pytest.approx(test.confidence_interval(), abs=1e-4)
        assert pair["p"] >= test.pvalue
        level_with = next(brain["level_with"] for brain in result["brains"] if brain["name"] == pair["first"])
        assert (pair["p"] >= 0.05) == (pair["second"] in level_with) == bool(pair["rounds_to_settle"])
    assert len(tests) == 3 and min(pair["p"] for pair in result["differences"]) < 0.05

    split = {row["result"]: row for row in table("won_and_lost") if row["brain"] == "mine@range=40"}
    for result_name, counted in (("won", shots[1]), ("lost", shots[0])):
        assert int(split[result_name]["rounds"]) == len(counted)
        assert float(split[result_name]["shots"]) == pytest.approx(np.mean(counted), abs=1e-4)
    for name, column in {
        "behaviour": "shots",
        "activity": "share",
        "rivals": "against fsm",
        "maps": "on depot",
    }.items():
        for row in table(name):
            assert float(row[f"{column}_low"]) <= float(row[column]) <= float(row[f"{column}_high"])

    losers = [Replay(path) for path in Path("results").glob("loss*.replay")]
    assert sorted(each.setup.team_name(1 - each.winner) for each in losers) == sorted(entrants)


def test_a_run_that_is_resumed_gives_the_same_unless_a_rival_has_changed(asked):
    shutil.copy(DATA / "tanks/brains/classic.yaml", "rival.yaml")
    asked = replace(asked, against=("fsm", "rival.yaml"), rounds=7, maps=("open", "maze"))
    whole = finish(replace(asked, folder=Path("whole")))
    assert [row.rounds for row in whole.rows] == [14] * 3
    with closing(tournament.run(asked)) as steps:
        next(step for step in steps if step.done)
    assert 0 < tournament.read(asked.folder).done < tournament.read(asked.folder).total == 42
    with pytest.raises(InputError, match="the rival 'rival' is missing"):
        finish(replace(asked, resume=True, against=("fsm",)))
    assert finish(replace(tournament.recall(TANKS, asked.folder), resume=True, with_report=False)) == whole
    Path("rival.yaml").write_text(RANGED)
    with pytest.raises(InputError, match="the rival 'rival' has changed"):
        finish(replace(asked, resume=True))


def test_a_rival_that_raises_is_named_and_one_that_crashes_stops_the_tournament(asked):
    Path("bad.py").write_text("def decide(senses, memory):\n    return 1 / 0\n")
    asked = replace(asked, entrants=("idle",), against=("bad.py",), rounds=2)
    standings = finish(asked)
    assert [problem[:2] for problem in standings.problems] == [("bad", "forfeited 2 rounds")]
    assert standings.verdict == "idle scores 1 against bad."
    Path("bad.py").write_text("import os\ndef decide(senses, memory):\n    os._exit(1)\n")
    with pytest.raises(InputError, match=r"a rival hung or crashed.*bad\.py"):
        finish(replace(asked, force=True))


@pytest.mark.parametrize(("rival", "complaint"), [("btt", "'bt'"), ("human", "needs a window")])
def test_a_bad_rival_gets_one_line_and_writes_nothing(rival, complaint, classroom, capsys):
    assert run(["tournament", "tanks", "class", "--against", rival, "--out", "results"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert not Path("results").exists()


def test_in_squad_the_rival_plays_the_enemies(tmp_path):
    (rules := tmp_path / "rules.yaml").write_text("kind: rules\ngame: squad\nround_seconds: 3\n")
    options = {"rules": str(rules), "against": ("idle",), "with_report": False}
    asked = Tournament(load_game("squad"), ("stoic", "idle"), tmp_path / "results", 2, 1, **options)
    assert [(pair.first, pair.second) for pair in finish(asked).differences] == [("stoic", "idle")]
    setups = [tournament.round_between(asked, *pair) for pair in (("stoic", "idle"), ("idle", "stoic"))]
    assert [setup.entrants for setup in setups] == [("loyal", "stoic", "idle"), ("loyal", "idle", "idle")]
    assert setups[0].seed == setups[1].seed


def test_a_round_between_two_entrants_has_their_usual_result_from_any_folder(asked, classroom, monkeypatch):
    standings = finish(replace(asked, against=()))
    (leader, trailer), duel = max(standings.duels.items(), key=lambda item: item[1].share)
    stored = Tournament(TANKS, (), asked.folder.absolute())
    monkeypatch.chdir(classroom)
    setup = tournament.round_between(stored, trailer, leader)
    assert duel.share > 0.5 and set(setup.entrants) == {leader, trailer}
    assert setup.team_name(first_round(setup).outcome.winner) == leader
    Path(f"{leader}.yaml").write_text(RANGED)
    with pytest.raises(InputError, match=f"the brain '{leader}' has changed"):
        tournament.round_between(stored, trailer, leader)


def test_a_network_shows_its_learning_curve_if_it_has_one(run_tournament):
    model = Model.from_bytes((DATA / "tanks/brains/clone.safetensors").read_bytes())
    notes = model.notes | notes_after({}, {"steps": 500, "opponent": "$x^$", "win_rate": 0.2})
    Path("taught.safetensors").write_bytes(replace(model, notes=notes).to_bytes())
    page = Path(
        run_tournament("taught.safetensors", "clone", "--against", "idle", rounds=1)["report"]
    ).read_text()
    assert ("How taught did" in page, "How clone did" in page, page.count("holds none")) == (True, False, 1)


def test_the_results_of_the_first_release_get_a_report_without_what_they_lack(tmp_path, monkeypatch, capsys):
    released = Path(__file__).parents[3] / "released/1.0.0"
    shutil.copytree(released / "results", tmp_path / "results")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(type(TANKS), "batch_size", 1)  # so today's schedule has batches that it never had
    monkeypatch.setattr(type(TANKS), "tournament_batch_size", 1)
    words = ["--rules", str(released / "duel.yaml"), "--out", "results", "--jobs", "1", "--resume", "--json"]
    assert run(["tournament", "tanks", "fsm", "bt", *words]) == 0
    assert [brain["rounds"] for brain in json.loads(capsys.readouterr().out)["brains"]] == [2, 2]
    for name in ("behaviour", "activity", "rounds", "head_to_head", "maps"):
        for old, new in zip(table(name, released / "results"), table(name), strict=True):
            assert list(old.items()) == list(new.items())[: len(old)]
    assert "did not keep them apart" in Path("results/report.html").read_text(encoding="utf-8")


def test_nobody_comes_first_in_a_tie(asked):
    shutil.copy(DATA / "tanks/brains/idle.yaml", "twin.yaml")
    standings = finish(replace(asked, entrants=("idle", "twin.yaml"), against=("fsm",), rounds=2))
    assert standings.verdict.startswith("idle and twin share first place.")

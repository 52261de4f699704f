from dataclasses import replace

import pytest

from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request
from games.studies import techniques
from games.studies.context import run_study
from games.studies.technique_trials import DISTILLED, METHODS, PPO, TEST_SEED, make

STEPS = {"qtable": 1, "evolved": 1, DISTILLED: 1}


@pytest.mark.parametrize("contest", techniques.CONTESTS, ids=lambda contest: contest.game().name)
def test_each_row_has_a_brain_of_its_technique(contest):
    kinds = {name: name for name in techniques.WRITTEN} | {PPO: "neural"}
    kinds |= {name: "search" for name in techniques.SEARCHES if name in contest.shipped}
    assert {name: make(contest, name).brain.kind for name in kinds} == kinds


def test_its_figures_are_those_of_a_match_on_the_same_seed(monkeypatch):
    contest = replace(
        techniques.CONTESTS[0], away=("open", "maze"), rounds=8, steps=STEPS, slow={"python": 2}
    )
    monkeypatch.setattr(techniques, "QUICK", techniques.Effort((contest,), timed=5))
    monkeypatch.setattr("games.tanks.game.Tanks.batch_size", 10)
    table = run_study("techniques", True, 1, lambda *_: None).tables()["tanks"]
    rows = {row["technique"]: row for row in table}
    assert list(rows) == [*techniques.WRITTEN, *techniques.LEARNT]

    def wins(map_name, rounds):
        game = contest.game()
        setup = build_setup(game, Request(("builtin:fsm", "builtin:bt"), f"builtin:{map_name}", TEST_SEED))
        return summarise(setup, play_rounds(game, setup, rounds))["brains"][0]["wins"]

    assert rows["fsm"]["home"] == wins("depot", 8) / 8
    assert rows["fsm"]["away"] == (wins("open", 4) + wins("maze", 4)) / 8
    assert (rows["goals"]["brain"], rows["python"]["rounds"]) == ("starter", 2)
    assert {name for name, row in rows.items() if row["seconds to train"]} == {*METHODS, DISTILLED}
    assert all(row["microseconds"] > 0 for row in table)

"""A quick look at what `benchmarks.options_and_plans` measures in full."""

import pytest

from games.app.catalogue import load_game
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request

BRAINS = ("utility", "goap")


def result(name, brains, rounds, map_name=None, **rules):
    game = load_game(name)
    setup = build_setup(game, Request(brains, map_name, seed=11))
    setup.rules.update(rules)
    return summarise(setup, play_rounds(game, setup, rounds))["brains"]


@pytest.mark.parametrize("brain", BRAINS)
def test_the_tank_holds_its_own_against_the_tree(brain):
    assert result("tanks", (brain, "bt"), 200)[0]["win_rate"] >= 0.4


@pytest.mark.parametrize("brain", BRAINS)
def test_the_general_beats_chance(brain):
    assert result("hexwar", (brain, "random"), 10, "small")[0]["wins"] >= 9


def test_the_allies_beat_chance():
    kills = {
        ally: result("squad", ("idle", ally), 6, round_seconds=40)[1]["score"] for ally in (*BRAINS, "random")
    }
    assert min(kills["utility"], kills["goap"]) > 1.5 * kills["random"]


def test_the_crowds_get_out_sooner_than_by_chance():
    scores = {brain: result("evacuation", (brain,), 1)[0]["score"] for brain in (*BRAINS, "random")}
    assert min(scores["utility"], scores["goap"]) > scores["random"] + 10

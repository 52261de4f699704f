from dataclasses import replace

import numpy as np
import pytest

from ai.persona import Window
from benchmarks.hexwar import play_as
from games.engine.arrange import arrange
from games.engine.setup import Request
from games.engine.storage import Storage
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.choice import choose
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import load_personas
from tests.games.hexwar.scenes import GAME, board, rules


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    return Pool(Storage(tmp_path_factory.mktemp("pool")), rules(), "small", 3)


def test_features_measured_by_hand():
    # Powers from the left: 8 + 2 = 10, 2 + 15 + 3 = 20, and 2 + 8 + 2 = 12.
    analysis = analyse(board("0C8 0. 1T 1. 1C2 0s 0C2 1."), rules(), central_share=0.25)
    most = rules().generation.money.range[1]
    expected = {
        "territory": [0.5, 0.5],
        "centrality": [0, 1],
        "control": [0, 1],
        "lone_hexes": [0, 1],
        "regions": [1, 0],
        "region_distance": [1, 0],
        "exposure": [0.5, 0.5],
        "army_type": [1, 0],
        "financial_freedom": [5 / most, 2 / most],
        "debt": [2 / 12, 0],
        # Contact is (1 + 1/2) / 2 on the left, and (1/2 + 1/2) / 2 on the right.
        "initial_pressure": [(0.75 * 20 / 10 + 0.5 * 20 / 12) / 2, (0.75 * 10 / 20 + 0.5 * 12 / 20) / 2],
        "future_pressure": [(20 / 10 + 20 / 12) / 2, (10 / 20 + 12 / 20) / 2],
    }
    for name, values in expected.items():
        assert analysis.seats[name] == pytest.approx(values), name
    assert analysis.board["diameter"] == 1


def test_a_new_player_gets_one_of_the_easiest_fifth(pool):
    choices = [choose(pool, Player(), "auto", seed) for seed in range(10)]
    assert max(choice.difficulty for choice in choices) <= 0.2
    assert len({choice.map.name for choice in choices}) > 1


def test_challenge_picks_the_worst_seat_for_the_habits_and_comfort_the_best(pool):
    player = Player.like(load_personas()["aggressive"])
    hard, easy = (choose(pool, player, goal, 1) for goal in ("challenge", "comfort"))
    candidates = pool.candidates()
    inside = (candidates.difficulty >= 0.4) & (candidates.difficulty <= 0.6)
    of = candidates.features
    trouble = (of["centrality"] + of["exposure"] + 2 - of["financial_freedom"] - of["army_type"])[inside] / 4
    assert (hard.score, easy.score) == pytest.approx((trouble.max(), 1 - trouble.min()))


def test_auto_moves_from_comfort_to_challenge(pool):
    player = Player.like(load_personas()["defensive"])
    for low, goal in ((0.0, "comfort"), (0.8, "challenge")):
        player.window = Window(low, 0.2)
        assert choose(pool, player, "auto", 1).map == choose(pool, player, goal, 1).map


def test_a_recent_map_is_not_repeated(pool):
    player = Player.like(load_personas()["defensive"])
    for _ in range(12):
        player.recent_maps.append(choose(pool, player, "challenge", 1).map.name)
    assert len(set(player.recent_maps)) == 12


def test_the_person_gets_the_seat_that_was_chosen():
    profile, seats = Storage().profile(), set()
    for seed in range(8):
        setup = arrange(GAME, GAME.propose(profile, Request(("random", "Human", "random"), seed=seed)))
        choice = choose(Pool(profile.storage, rules(), "medium", 3), Player(), "auto", seed)
        assert (setup.map, setup.seats(0)[1], setup.briefing) == (choice.map, choice.seat, choice.why)
        seats.add(choice.seat)
    assert len(seats) > 1


def test_a_map_that_was_asked_for_is_kept():
    profile = Storage().profile()
    assert GAME.propose(profile, Request(map="lakeside", seed=1)) == Request(
        ("human", "aggressive"), "lakeside", 1
    )
    for brains in (("random", "random"), ("human", "human")):
        assert GAME.propose(profile, Request(brains, seed=1)) == Request(brains, seed=1)


def test_opposite_play_gives_opposite_personas_and_different_maps(tmp_path):
    offers = {}
    for style in ("aggressive", "defensive"):
        profile = Storage().profile(style, create=True)
        for seed in range(3):
            setup = arrange(GAME, GAME.propose(profile, Request(seed=seed)))
            lines = GAME.debrief(profile, play_as(style, setup, tmp_path / f"{style}{seed}.replay"))
        player = Player.load(profile)
        assert player.games == 3
        assert player.memberships()[style] > 0.5
        assert style in lines[0]
        # With the same window and no recent maps, only the styles can tell them apart.
        replace(player, window=Player().window, recent_maps=[]).save(profile)
        offers[style] = GAME.propose(profile, Request(seed=9))
        assert style in offers[style].briefing[0]
    assert offers["aggressive"].map != offers["defensive"].map


def test_easy_wins_raise_the_window_and_losses_lower_it(tmp_path):
    profile, lows = Storage().profile(), []
    for number, (own, rival) in enumerate([("balanced", "random")] * 2 + [("random", "balanced")]):
        setup = arrange(GAME, Request(("human", rival), "lakeside", number))
        GAME.debrief(profile, play_as(own, setup, tmp_path / f"{number}.replay"))
        lows.append(Player.load(profile).window.low)
    assert np.sign(np.diff([0, *lows])).tolist() == [1, 1, -1]

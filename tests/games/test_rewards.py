"""Each key of a game's `rewards` pays for what it names. The amounts are worked out here from frames and outcomes."""

from dataclasses import replace

import numpy as np
import pytest

from games.app.catalogue import load_game
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.evacuation.records import DECISION


def match_of(name, brains, map_name, table, **rules):
    game = load_game(name)
    setup = build_setup(game, Request(brains, map_name, seed=3))
    rewards = dict.fromkeys(setup.rules["rewards"], 0) | table
    return new_match(game, replace(setup, rules=setup.rules | rules | {"rewards": rewards}), range(1, 2))


def test_hexwar_pays_for_a_lead_and_for_the_result():
    table = {"win": 1000, "loss": -500, "land": 1, "coins": 0.01, "army": 0.1, "income": 2, "upkeep": -3}
    match = match_of("hexwar", ("balanced", "random"), "small", table)
    match.play_out()
    frame, seats = match.frame(), match.setup.seats(1)
    costs = np.array([0, 8, 16, 24, 15, 0, 0, 0])[frame["piece"]]
    worth = 1 + 0.01 * frame["money"] + 0.1 * costs + 2 * frame["income"] - 3 * frame["upkeep"]
    lead = worth[frame["owner"] == seats[0]].sum() - worth[frame["owner"] == seats[1]].sum()
    assert seats.tolist() == [1, 0] and match.world.outcome(0).winner == 0
    assert match.world.rewards()[0] == pytest.approx([1000 + lead, -500 - lead])


def test_squad_pays_each_friend_for_its_own_deeds_and_its_partners():
    table = {"win": 1000, "kill": 1, "partner_kill": 10, "energy": 0.01, "partner_energy": 0.001}
    match = match_of("squad", ("loyal", "fsm"), None, table, round_seconds=20)
    match.play_out()
    player, ally = (stats["kills"] for stats in match.world.outcome(0).agent_stats[:2])
    lost = (match.world.soldiers["full_energy"] - match.world.soldiers["energy"])[0]
    assert player + ally > 0 and lost[:2].any()
    assert match.world.rewards()[0, 1] == pytest.approx(
        1000 + ally + 10 * player - 0.01 * lost[1] - 0.001 * lost[0]
    )


def test_evacuation_pays_back_all_of_the_expected_time():
    match = match_of("evacuation", ("nearest",), "corridor", {"second_to_go": -1})
    first = match.world.rewards()[0]
    people = match.world.simulations[0].people
    walks = (40 - people["position"].real) / people["free_speed"]
    assert -first == pytest.approx(walks, rel=0.1)
    match.play_out()
    assert not match.world.rewards().any()


def test_evacuation_pays_for_work_until_the_alarm_and_charges_each_second_after_it():
    match = match_of("evacuation", ("nearest",), "puzzles/pillars", {"work": 100, "second": -1})
    match.play_out()
    people = match.world.simulations[0].people
    expected = 100 * people["noticed_at"] - (people["out_at"] - people["noticed_at"])
    assert people["noticed_at"].max() > DECISION
    assert match.world.rewards()[0] == pytest.approx(expected, abs=0.01)

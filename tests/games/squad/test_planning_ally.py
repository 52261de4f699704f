"""Emotions change the goals and the costs of the ally that plans."""

import pytest

from games.squad.rules import ALLY
from games.squad.view import names


def thoughts(s):
    [controller] = [controller for controller in s.match.controllers if ALLY in controller.agents]
    return controller.thoughts(0, ALLY)


@pytest.mark.parametrize(("hits", "feeling", "helps"), [(0, "neutral", True), (4, "desprecio", False)])
def test_contempt_drops_the_goal_of_helping(scene, hits, feeling, helps):
    s = scene("goap")
    for _ in range(hits):
        s.ally["aimed_hits"] += 1
        s.run(0.3, brains=False)
    s.player["energy"] = 0
    s.run(0.5)
    assert s.feeling == feeling
    assert (s.goals == ["protect_team", "revive"]) == helps
    assert thoughts(s)["priorities"]["protect_team"] == 2 * helps


def test_joy_raises_the_goal_of_fighting(scene):
    s = scene("goap")
    s.run(0.3)
    before = thoughts(s)["priorities"]["eliminate_enemies"]
    s.please_the_ally()
    s.run(0.3)
    assert (before, s.feeling, thoughts(s)["priorities"]["eliminate_enemies"]) == (1, "contento", 3)


def test_fear_makes_a_fight_in_the_open_dearer(scene):
    s = scene("goap")
    s.run(0.3)
    calm = thoughts(s)["costs"]["dodge_and_shoot"]
    s.bring("brute", s.ally["position"] + 8, speed=0, energy=10_000)
    s.ally["facing"] = 1
    s.run(3, brains=False)
    s.run(0.3)
    assert s.sense("fear") > 0.2
    assert thoughts(s)["costs"]["dodge_and_shoot"] == pytest.approx(calm + 4 * s.sense("fear"), abs=0.3)


def test_the_window_has_words_for_its_goals_and_actions(scene):
    outline = scene("goap").setup.brain_of(ALLY).outline
    assert {*outline["goals"], *outline["actions"]} <= set(names.SHIPPED)

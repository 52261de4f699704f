import pytest

from games.engine.session.requests import load_rules
from games.squad.game import Squad
from games.squad.rules import Rules, Wave
from games.squad.run.director import BREAK, BUILD_UP, PEAK, RELAX, Director, Team

SETTINGS = Rules(**load_rules(Squad())).of_run.director.model_copy(
    update={
        "stress_per_harm": 1,
        "stress_fades": 0.1,
        "peak_stress": 0.6,
        "calm_stress": 0.25,
        "peak_seconds": 2,
    }
)
WAVE = Wave(at_once=4, gap=1)
USUAL = Team(energy=0.6, ammo=0.6, harm=0, someone_down=False, feeling="neutral")


def fill(team):
    """Returns a director that has filled the field with robots that never fall, and their number."""
    director, in_play = Director(SETTINGS), 0
    for _ in range(40):
        in_play += director.update(0.5, team, WAVE, in_play, 50)
    return director, in_play


@pytest.mark.parametrize(
    ("changes", "at_once", "reason"),
    [
        ({}, 4, "usual number"),
        ({"feeling": "contento"}, 5, "contento"),
        ({"feeling": "desprecio"}, 3, "desprecio"),
        ({"feeling": "fear"}, 3, "afraid"),
        ({"energy": 1}, 5, "hardly hurt"),
        ({"energy": 0.2}, 3, "low on energy"),
        ({"energy": 0.2, "ammo": 0.1, "feeling": "desprecio"}, 1, "low on ammunition"),
    ],
)
def test_the_pace_follows_the_team_and_the_ally_and_says_why(changes, at_once, reason):
    director, in_play = fill(USUAL._replace(**changes))
    thoughts = director.thoughts()
    assert thoughts["at_once"] == at_once == sum(change for _, change in thoughts["reasons"])
    assert at_once / 2 <= in_play == thoughts["in_play"] <= at_once
    assert reason in thoughts["reasons"][-1][0]


def test_harm_brings_a_peak_and_then_a_rest_in_which_nobody_comes():
    director = Director(SETTINGS)
    harms = [0, 0.9, *[0] * 7]  # the stress is 0.8 after the second, and falls by 0.1 in each one after that
    story = [(director.update(1, USUAL._replace(harm=harm), WAVE, 1, 50), director.phase) for harm in harms]
    assert [phase for _, phase in story] == [BUILD_UP, PEAK, PEAK, *[RELAX] * 4, BUILD_UP, BUILD_UP]
    assert [sent for sent, _ in story] == [2, 0, 2, 0, 0, 0, 0, 2, 0]


def test_a_fallen_friend_holds_robots_back_but_cannot_stop_the_run():
    director, down = Director(SETTINGS), USUAL._replace(someone_down=True)
    for _ in range(5):
        director.update(1, down, WAVE, 1, 50)
    assert not any(director.update(1, down, WAVE, 1, 50) for _ in range(60))
    assert any(director.update(1, down, WAVE, 0, 50) for _ in range(3))


def test_nobody_comes_in_a_break_or_beyond_the_wave():
    director = Director(SETTINGS)
    assert (director.update(1, USUAL, None, 0, 50), director.phase) == (0, BREAK)
    assert director.update(1, USUAL, WAVE, 0, 1) == 1

"""A quick look at what `benchmarks.tank_balance` measures in full."""

import pytest

from benchmarks.tank_balance import duel, write_constant_brains


def win_rate(first, second, rounds=100):
    return duel(first, second, rounds, seed=11, map_name="depot")["brains"][0]["win_rate"]


@pytest.mark.parametrize("brain", ["fsm", "bt", "neural"])
def test_the_strong_brains_beat_classic_and_the_hardest_constant_brains(brain, tmp_path):
    write_constant_brains(tmp_path)
    assert win_rate(brain, "classic") >= 0.85
    for drive in ("fetch_kit", "take_cover", "dodge"):
        assert win_rate(brain, str(tmp_path / f"{drive}-lead-fire.yaml")) >= 0.6


def test_fsm_and_bt_seldom_draw():
    assert duel("fsm", "bt", 250, 11, "depot")["draws"] < 25


def test_neither_seat_has_an_edge():
    first, second = duel("orbiter", "orbiter", 2000, 11, "depot")["seat_wins"]
    assert first / (first + second) == pytest.approx(0.5, abs=0.037)  # three standard errors


def test_the_clone_does_as_well_as_its_teacher():
    assert win_rate("clone", "random", 250) == pytest.approx(win_rate("classic", "random", 250), abs=0.08)

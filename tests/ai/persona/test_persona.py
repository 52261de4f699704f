import numpy as np
import pytest

from ai.persona import DifficultyBand, Persona, StyleAverage, challenge, felt_difficulty, memberships, ranks
from ai.persona.difficulty import dips

PERSONAS = {
    "hare": Persona(styles={"pace": 1, "care": 0}, high={"bends": 3}, low={"light": 1}),
    "tortoise": Persona(styles={"pace": 0, "care": 1}, high={"length": 1}),
}


def test_habits_average_only_what_was_seen_by_weight():
    habits = StyleAverage(["pace", "care", "noise"])
    habits.add(np.array([1.0, np.nan, np.nan]), 3)
    habits.add(np.array([0.0, 0.4, np.nan]), 1)
    assert habits.styles() == {"pace": 0.75, "care": 0.4, "noise": None}


def test_fading_lets_new_play_count_for_more():
    habits = StyleAverage(["pace"])
    habits.add(np.array([1.0]))
    habits.fade(0.25)
    habits.add(np.array([0.0]))
    assert habits.styles() == {"pace": 0.2}


@pytest.mark.parametrize(
    ("styles", "hare"),
    [
        ({"pace": 0.75, "care": 0.25}, 0.75),
        ({"pace": 0.2, "care": None}, 0.2),
        ({"pace": 1, "care": 0}, 1),
        ({"pace": None}, 0.5),
    ],
)
def test_membership_is_inverse_distance_over_the_known_styles(styles, hare):
    assert memberships(styles, PERSONAS) == pytest.approx({"hare": hare, "tortoise": 1 - hare})


def test_focus_favours_the_nearest_persona():
    assert memberships({"pace": 0.75}, PERSONAS, focus=2) == pytest.approx({"hare": 0.9, "tortoise": 0.1})


def test_challenge_mixes_each_personas_weighted_mean():
    features = {"bends": np.array([1.0, 0.0]), "light": np.array([0.2, 1.0]), "length": np.array([0.0, 0.5])}
    scores = challenge(features, {"hare": 0.8, "tortoise": 0.2}, PERSONAS)
    assert scores == pytest.approx([0.8 * (3 + 0.8) / 4, 0.2 * 0.5])


def test_equal_values_share_a_rank():
    assert ranks(np.array([9.0, 1.0, 5.0, 5.0])).tolist() == [0.875, 0.125, 0.5, 0.5]


def test_a_dip_runs_from_a_peak_to_the_next_rise():
    assert dips([10, 20, 15, 15, 10, 40, 30]) == [0.5, 0.25]


def test_setbacks_make_a_game_feel_hard_and_its_length_does_not():
    assert felt_difficulty(range(1, 100), False, 0.1, 1) == 0
    assert felt_difficulty([10, 8, 20], False, 0.1, 1) == pytest.approx(0.3)
    assert felt_difficulty([10, 1, 10, 1, 10], False, 0.1, 1) == 1
    assert felt_difficulty([10, 20], True, 0.1, 1) == 1


@pytest.mark.parametrize(
    ("low", "felt", "moved"), [(0.3, 0, 0.5), (0.3, 0.75, 0.2), (0.1, 1, 0), (0.7, 0, 0.8)]
)
def test_the_window_moves_against_the_felt_difficulty_within_bounds(low, felt, moved):
    assert DifficultyBand(low, 0.2).moved(felt, step=0.4).low == pytest.approx(moved)


def test_an_empty_window_widens_to_the_nearest():
    window = DifficultyBand(0.4, 0.2)
    assert window.admits(np.array([0.3, 0.45, 0.55, 0.7])).tolist() == [False, True, True, False]
    assert window.admits(np.array([0.1, 0.7, 0.9])).tolist() == [False, True, False]

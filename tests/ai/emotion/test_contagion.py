import numpy as np
import pytest

from ai.emotion import Contagion, ContagionDefinition

FEAR = ContagionDefinition(threshold=0.3, decay=0.05, rise=2, spread=0.8)


def run_queue(fear, seconds, first_sees):
    """People in a line, each next to the one before and the one after."""
    stimulus = np.zeros(len(fear.levels))
    stimulus[0] = first_sees
    for _ in range(seconds * 10):
        padded = np.pad(fear.levels, 1)
        fear.advance(0.1, stimulus, np.maximum(padded[:-2], padded[2:]))


def test_it_spreads_weakens_with_each_hand_and_dies_with_its_cause():
    fear = Contagion(FEAR, 10)
    run_queue(fear, 20, first_sees=1)
    settled = 0.2 / (1 - 0.995 * 0.8)  # where a beat's rise and decay cancel, for a pull of 1
    assert fear.levels == pytest.approx(settled * (0.8 * settled) ** np.arange(10), abs=0.001)
    assert fear.active.tolist() == [True] * 5 + [False] * 5
    run_queue(fear, 30, first_sees=0)
    assert not fear.active.any()


def test_the_time_step_makes_no_difference_and_those_left_out_stand_still():
    at_once, in_steps = Contagion(FEAR, 2), Contagion(FEAR, 2)
    inputs = (np.full(2, 0.6), np.zeros(2), np.array([True, False]))
    at_once.advance(1, *inputs)
    for _ in range(60):
        in_steps.advance(1 / 60, *inputs)
    assert at_once.levels.tolist() == in_steps.levels.tolist()
    assert at_once.active.tolist() == [True, False]

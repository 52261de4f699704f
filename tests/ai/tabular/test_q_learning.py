import re
from pathlib import Path

import numpy as np
import pytest

from ai.rng import CounterRng
from ai.tabular import value_iteration
from ai.tabular.q_learning import Transitions, epsilon_greedy, q_learning_targets, sarsa_targets, update

# A robot is fresh (0) or tired (1), and walks (0) or runs (1). If it runs when tired, it breaks down.
CHANCES = np.array([[[1, 0], [0.5, 0.5]], [[0.5, 0.5], [0, 0]]])
REWARDS = np.array([[1, 2], [1, -10]])
# By hand, with gamma 0.5: it runs when fresh and walks when tired, so the values solve
# fresh = 2 + (fresh + tired) / 4 and tired = 1 + (fresh + tired) / 4. They are 3.5 and 2.5.
BEST = np.array([[2.75, 3.5], [2.5, -10]])
# For an agent that acts at random they solve fresh = 1.5 + (3 fresh + tired) / 8 and
# tired = -4.5 + (fresh + tired) / 8. They are 24/17 and -84/17.
AT_RANDOM = np.array([[1 + 12 / 17, 2 - 15 / 17], [1 - 15 / 17, -10]])


def learnt(targets, epsilon):
    """A thousand robots share a table, and see only what happens to them."""
    luck, q, agents = np.random.default_rng(0), np.zeros((2, 2)), np.arange(1000)
    states = actions = np.zeros(len(agents), int)
    for step in range(300):
        drawn = (CHANCES[states, actions].cumsum(axis=1) <= luck.random((len(agents), 1))).sum(axis=1)
        ended, next_states = drawn == 2, drawn % 2  # a new robot is fresh
        next_actions = epsilon_greedy(q[next_states], epsilon, CounterRng.seeded(step, agents))
        steps = Transitions(states, actions, REWARDS[states, actions], next_states, next_actions, ended)
        q = update(q, steps, targets(q, steps, 0.5), 0.3 * (1 - step / 300))
        states, actions = next_states, next_actions
    return q


def test_value_iteration_finds_the_values_that_were_worked_out_by_hand():
    assert value_iteration(CHANCES, REWARDS, gamma=0.5) == pytest.approx(BEST)


@pytest.mark.parametrize("epsilon", [0.3, 1])
def test_q_learning_agrees_with_value_iteration_however_much_it_explores(epsilon):
    assert learnt(q_learning_targets, epsilon) == pytest.approx(
        value_iteration(CHANCES, REWARDS, 0.5), abs=0.02
    )


def test_the_manuals_example_prints_what_it_says(capsys):
    page = (Path(__file__).parents[3] / "docs/q-learning.md").read_text(encoding="utf-8")
    [code] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]


def test_sarsa_learns_the_values_of_the_way_that_it_really_plays():
    assert learnt(sarsa_targets, epsilon=1) == pytest.approx(AT_RANDOM, abs=0.05)


def test_an_entry_moves_once_towards_the_mean_of_its_targets_and_an_end_has_no_future():
    q = np.array([[1.0, 0], [4, 2]])
    steps = Transitions(*map(np.array, ([0, 0], [0, 0], [1.0, 7], [1, 1], [1, 1], [False, True])))
    assert q_learning_targets(q, steps, 0.5).tolist() == [3, 7]
    assert sarsa_targets(q, steps, 0.5).tolist() == [2, 7]
    assert update(q, steps, np.array([3, 7]), 0.25).tolist() == [[2, 0], [4, 2]]


@pytest.mark.parametrize(("epsilon", "shares"), [(0, [0.5, 0, 0.5]), (0.3, [0.45, 0.1, 0.45])])
def test_chance_decides_between_equal_values_and_exploring_tries_every_action(epsilon, shares):
    actions = epsilon_greedy(
        np.tile([2.0, 1, 2], (20_000, 1)), epsilon, CounterRng.seeded(1, np.arange(20_000))
    )
    assert np.bincount(actions) / len(actions) == pytest.approx(shares, abs=0.015)


@pytest.mark.parametrize(
    ("chances", "rewards", "gamma", "message"),
    [
        (CHANCES[0], REWARDS, 0.5, "needs the shape"),
        (2 * CHANCES, REWARDS, 0.5, "add up to at most 1"),
        (CHANCES, REWARDS * np.inf, 0.5, "finite"),
        (CHANCES, REWARDS, 1.5, "from 0 to 1"),
        ([[[1]]], [[1]], 1, "do not settle"),
    ],
)
def test_value_iteration_refuses_a_problem_that_has_no_answer(chances, rewards, gamma, message):
    with pytest.raises(ValueError, match=message):
        value_iteration(chances, rewards, gamma)

"""Q-learning (Watkins, 1989) and SARSA (Rummery and Niranjan, 1994): learning a table of values by trying.

The table `q` has a row for each *state* that the agent can be in, and a column for each *action*. The entry
`q[state, action]` estimates the reward that will follow if the agent takes that action in that state.
A reward that comes one step later counts only `gamma` times as much. To play well, the agent looks up
its state's row, and takes the action with the highest value.

The table starts as zeros. After each step the agent knows a little more than it did before: the reward that
it really got, and the state that it reached. Together they give a better estimate, called the *target*:

    Q-learning:  target = reward + gamma * the highest value in the next state
    SARSA:       target = reward + gamma * the value of the action that it really took next

    q[state, action] += learning_rate * (target - q[state, action])

An agent that always took its best action would never find a better one. So it *explores*: with a small
probability, epsilon, it takes a random action. Q-learning's target ignores this, and so it learns what is
best for an agent that has stopped exploring. SARSA's target includes it, and so SARSA learns to keep away
from places where one random step would be costly.

Here many agents play at once, and share one table. Every array has an entry for each agent, or for each step.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.rng import CounterRng


class Transitions(NamedTuple):
    """A batch of steps. The first five fields give SARSA its name."""

    states: Ints
    actions: Ints
    rewards: Floats
    next_states: Ints
    next_actions: Ints
    ended: Mask  # the episode ended with this step, so nothing came next


def epsilon_greedy(rows: Floats, epsilon: float, rng: CounterRng) -> Ints:
    """Chooses an action for each agent, from its row of the table. Chance decides between equal values."""
    explores = rng.uniform(0) < epsilon
    allowed = explores[:, None] | (rows == rows.max(axis=1, keepdims=True))
    place = (rng.uniform(1) * allowed.sum(axis=1)).astype(int)  # among the allowed actions
    actions: Ints = (allowed.cumsum(axis=1) > place[:, None]).argmax(axis=1)
    return actions


def q_learning_targets(q: Floats, steps: Transitions, gamma: float) -> Floats:
    future = q.max(axis=1)[steps.next_states]
    return steps.rewards + gamma * np.where(steps.ended, 0, future)


def sarsa_targets(q: Floats, steps: Transitions, gamma: float) -> Floats:
    future = q[steps.next_states, steps.next_actions]
    return steps.rewards + gamma * np.where(steps.ended, 0, future)


def update(q: Floats, steps: Transitions, targets: Floats, learning_rate: float) -> Floats:
    """Returns a table in which each entry that was tried has moved part of the way to its target.

    An entry that was tried several times in the batch moves once, towards the mean of its targets.
    """
    errors = targets - q[steps.states, steps.actions]  # the *temporal-difference errors*
    mean_errors = totals(q, steps, errors) / np.maximum(totals(q, steps), 1)
    return q + learning_rate * mean_errors


def totals(q: Floats, steps: Transitions, amounts: Floats | None = None) -> Floats:
    """Adds up the steps' `amounts` for each entry of the table. Without amounts, it counts the steps."""
    entries = np.ravel_multi_index((steps.states, steps.actions), q.shape)
    sums: Floats = np.bincount(entries, amounts, q.size).reshape(q.shape).astype(float)
    return sums

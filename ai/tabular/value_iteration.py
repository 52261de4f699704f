"""Value iteration (Bellman, 1957): the exact table of values, for a problem whose rules are all known.

Such a problem is a *Markov decision process*. It says, for each state and action, what the reward is and how
likely each next state is. Q-learning has to find these things out by trying. If they are given, we can
compute the average of Q-learning's target directly, for every entry at once, and repeat until nothing changes.
"""

import numpy as np
from numpy.typing import ArrayLike

from ai.arrays import Floats

MOST_SWEEPS = 100_000


def value_iteration(chances: ArrayLike, rewards: ArrayLike, gamma: float, tolerance: float = 1e-9) -> Floats:
    """Returns `q[state, action]`. A state's value is its row's maximum, and its best action is the argmax.

    `chances[state, action, next_state]` is a probability. Where those of an action add up to less than 1,
    the rest is the chance that the episode ends. `rewards[state, action]` is the mean reward.
    """
    chances, rewards = np.asarray(chances, float), np.asarray(rewards, float)
    _check(chances, rewards, gamma)
    q: Floats = np.zeros(rewards.shape)
    for _ in range(MOST_SWEEPS):
        better: Floats = rewards + gamma * (chances @ q.max(axis=1))  # the *Bellman equation*
        if np.abs(better - q).max() <= tolerance:
            return better
        q = better
    raise ValueError("the values do not settle; if an episode can go on for ever, use a lower gamma")


def _check(chances: Floats, rewards: Floats, gamma: float) -> None:
    if rewards.ndim != 2 or not rewards.size or chances.shape != (*rewards.shape, len(rewards)):
        raise ValueError(
            "chances needs the shape (states, actions, states) and rewards (states, actions), "
            f"not {chances.shape} and {rewards.shape}"
        )
    if not ((chances >= 0).all() and (chances.sum(axis=2) <= 1 + 1e-9).all()):
        raise ValueError("the chances of an action must be 0 or more, and add up to at most 1")
    if not np.isfinite(rewards).all():
        raise ValueError("every reward must be a finite number")
    if not 0 <= gamma <= 1:
        raise ValueError(f"gamma must be from 0 to 1, not {gamma}")

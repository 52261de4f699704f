"""Eligibility traces: SARSA(lambda), and Watkins's Q(lambda). Read `q_learning.py` first.

A plain update passes a reward back by one step. That is enough if the state holds all that matters. But a
tank's state does not show that its shell is in flight, so the hit would be credited to whatever it did last.

With a trace, each step also shares in the errors of the steps after it. An error that is k steps later has
the weight `(gamma * lambd) ** k`. With a `lambd` of 0, this is the plain update.
"""

from ai.arrays import Floats, Mask
from ai.kernel import kernel
from ai.tabular.q_learning import Transitions


def with_traces(q: Floats, steps: Transitions, targets: Floats, goes_on: Mask, decay: float) -> Floats:
    """Adds the later errors to each target. `goes_on` marks the steps whose trace reaches the next in the batch."""
    values = q[steps.states, steps.actions]
    return values + _summed(targets - values, goes_on, decay)


def next_is_greedy(q: Floats, steps: Transitions) -> Mask:
    """Q-learning ends a trace at a random action, since what follows says nothing about the best way to play."""
    greedy: Mask = q[steps.next_states, steps.next_actions] == q.max(axis=1)[steps.next_states]
    return greedy


@kernel
def _summed(errors: Floats, goes_on: Mask, decay: float) -> Floats:
    sums = errors.copy()
    for step in range(len(sums) - 2, -1, -1):
        if goes_on[step]:
            sums[step] += decay * sums[step + 1]
    return sums

"""Reinforcement learning with a table, in numpy.

Start with `q_learning.py`, which has Q-learning and SARSA. `traces.py` helps them with late rewards.
`value_iteration.py` works out the same table without playing, from a full description of the problem.
The other files make a brain of a table: `spec.py` says how senses become states, `table.py` holds what has
been learnt, and `policy.py` plays by it.
"""

from ai.tabular.policy import TablePolicy
from ai.tabular.spec import TableSpec
from ai.tabular.table import QTable
from ai.tabular.value_iteration import value_iteration

__all__ = ["QTable", "TablePolicy", "TableSpec", "value_iteration"]

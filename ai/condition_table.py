"""Evaluates many conditions for a batch of agents, in one call of a kernel.

A numpy operation takes about a microsecond however short its arrays are, and a goal hierarchy needs over a
hundred of them. So each condition is evaluated once on placeholders, which only write down the operations
that it asks numpy for. The kernel then repeats that list.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, cast

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from ai.arrays import Floats, Ints
from ai.conditions import Condition, Values
from ai.kernel import optional_kernel, prepare_for
from ai.sense_table import copy_senses

_OPERATIONS = (
    *(np.less, np.less_equal, np.greater, np.greater_equal, np.equal, np.not_equal),
    *(np.logical_and, np.logical_or, np.logical_not, np.add, np.subtract, np.multiply, np.divide),
)
LT, LE, GT, GE, EQ, NE, AND, OR, NOT, ADD, SUBTRACT, MULTIPLY, DIVIDE = range(len(_OPERATIONS))


def names_read(conditions: Iterable[Condition | float]) -> list[str]:
    reads = (each.reads for each in conditions if isinstance(each, Condition))
    return list(dict.fromkeys(name for names in reads for name in names))


class ConditionTable:
    """Fill in `inputs`, which has a row for each of the `names`, and then call `evaluate`.

    A number may stand in place of a condition.
    """

    def __init__(self, conditions: Sequence[Condition | float], names: Sequence[str], agents: int) -> None:
        prepare_for(agents)
        self.names = names
        program = _Program(len(names))
        values = cast(Values, {name: _Placeholder(program, row) for row, name in enumerate(names)})
        results = [each.value(values) if isinstance(each, Condition) else each for each in conditions]
        self._results = np.array([program.row_of(result) for result in results], np.int64)
        self._steps = np.array([(*step, row) for step, row in program.steps.items()], np.int64).reshape(-1, 4)
        self._rows = np.zeros((program.rows, agents))
        for row, constant in program.constants.items():
            self._rows[row] = constant

    @property
    def inputs(self) -> Floats:
        return self._rows[: len(self.names)]

    def evaluate(self) -> Floats:
        """Returns the values as [condition, agent]. A condition holds where its value is not 0."""
        _run(self._steps, self._rows)
        return self._rows.take(self._results, axis=0)


class ConditionLists:
    """A table of several lists of conditions, which reads its inputs from the senses."""

    def __init__(self, lists: Sequence[Sequence[Condition]], agents: int) -> None:
        conditions = [condition for each in lists for condition in each]
        self._table = ConditionTable(conditions, names_read(conditions), agents)
        self._bounds = list(pairwise(accumulate(map(len, lists), initial=0)))

    def evaluate(self, senses: Values) -> list[Floats]:
        """Returns the values of each list as [condition, agent]."""
        copy_senses(senses, self._table.names, self._table.inputs)
        values = self._table.evaluate()
        return [values[start:end] for start, end in self._bounds]


class _Program:
    """Each input, constant and result of a step gets a row of numbers. A repeated step is listed only once."""

    def __init__(self, inputs: int) -> None:
        self.rows = inputs
        self.steps: dict[tuple[int, int, int], int] = {}  # (operation, left row, right row): the result's row
        self.constants: dict[int, Any] = {}  # by row
        self._constant_rows: dict[bytes, int] = {}

    def row_of(self, operand: Any) -> int:
        if isinstance(operand, _Placeholder):
            return operand.row
        row = self._row_for(self._constant_rows, np.asarray(operand, float).tobytes())
        self.constants[row] = operand
        return row

    def add_step(self, operation: np.ufunc, operands: Sequence[Any]) -> int:
        left, right = self.row_of(operands[0]), self.row_of(operands[-1])
        if operation is np.multiply and np.array_equal(self.constants.get(left, 0), 1):
            return (
                right  # a condition multiplies by 1 to turn a truth into a number, which it is here already
            )
        return self._row_for(self.steps, (_OPERATIONS.index(operation), left, right))

    def _row_for(self, known: dict[Any, int], key: Any) -> int:
        if key not in known:
            known[key], self.rows = self.rows, self.rows + 1
        return known[key]


class _Placeholder(NDArrayOperatorsMixin):
    """Stands for an array. When it is an operand, numpy calls `__array_ufunc__` and computes nothing."""

    def __init__(self, program: _Program, row: int) -> None:
        self.program, self.row = program, row

    def __array_ufunc__(self, operation: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        return _Placeholder(self.program, self.program.add_step(operation, operands))


@optional_kernel
def _run(steps: Ints, rows: Floats) -> None:
    for step in range(len(steps)):
        operation, left, right, result = steps[step, 0], steps[step, 1], steps[step, 2], steps[step, 3]
        for agent in range(rows.shape[1]):
            a, b = float(rows[left, agent]), float(rows[right, agent])
            if operation <= GE:
                value = 1.0 * (a < b, a <= b, a > b, a >= b)[operation - LT]
            elif operation <= NOT:
                value = (
                    1.0 * (a == b, a != b, (a != 0) & (b != 0), (a != 0) | (b != 0), a == 0)[operation - EQ]
                )
            elif operation <= MULTIPLY:
                value = (a + b, a - b, a * b)[operation - ADD]
            else:
                value = a / b if b else a * math.copysign(math.inf, b)  # as numpy divides by zero
            rows[result, agent] = value

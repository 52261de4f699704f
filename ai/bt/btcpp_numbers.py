"""Formulas that compute as the scripts of BehaviorTree.CPP do, for a tree with `numbers: btcpp`."""

import ast
from typing import Any, ClassVar

import numpy as np

from ai.arrays import Mask
from ai.conditions import Condition, Formula, Values

EPSILON = float(np.finfo(np.float32).eps)


def _close(left: Any, right: Any) -> Any:
    return np.abs(1.0 * left - right) <= EPSILON


class ScriptFormula(Condition):
    """Two numbers are equal if they differ by at most EPSILON, and `A if TEST else B` is allowed.

    The library tests `a < b` as `not a >= b`. So 0 / 0 is both less and greater than every number.
    """

    _comparisons: ClassVar = {
        ast.Lt: lambda left, right: ~np.greater_equal(left, right),
        ast.LtE: lambda left, right: ~np.greater(left, right),
        ast.Gt: lambda left, right: ~np.less_equal(left, right),
        ast.GtE: lambda left, right: ~np.less(left, right),
        ast.Eq: _close,
        ast.NotEq: lambda left, right: ~_close(left, right),
    }

    def holds(self, values: Values, among: Mask) -> Mask:
        with np.errstate(all="ignore"):  # entries may be infinite
            return super().holds(values, among)

    def _compile(self, node: ast.expr) -> Formula:
        if not isinstance(node, ast.IfExp):
            return super()._compile(node)
        test, then, otherwise = map(self._compile, (node.test, node.body, node.orelse))
        return lambda values: np.where(test(values), then(values), otherwise(values))

"""Small changes to a condition. Each one undoes a mistake that is easy to make."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from ai.conditions import Condition
from ai.messages import N_
from ai.schema import DefinitionError

# When there is no time to try every change, those with a lower number come first.
LIKELY, POSSIBLE, UNLIKELY = range(3)

_REVERSED: dict[type, type[ast.cmpop]] = {
    ast.Lt: ast.Gt,
    ast.LtE: ast.GtE,
    ast.Gt: ast.Lt,
    ast.GtE: ast.LtE,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_BACKWARDS = N_("“{test}” is the wrong way round")


class Rewrite(NamedTuple):
    text: str  # the whole condition, as it would be
    fault: str
    advice: str
    priority: int


def rewrites(text: str) -> Iterator[Rewrite]:
    """Reverses each test, leaves each one out, and exchanges `and` with `or`."""
    try:
        root = Condition(text).parse()
    except DefinitionError:  # a script in another tool's language
        return
    for node in _tests(root):
        test = ast.unparse(node)
        if opposite := _opposite(node):
            advice = N_("Try “{text}”.", text=ast.unparse(opposite))
            yield Rewrite(_with(root, node, opposite), _BACKWARDS.format(test=test), advice, LIKELY)
        if not isinstance(node, ast.BoolOp):
            continue
        for left_out in node.values:
            rest = [each for each in node.values if each is not left_out]
            shorter = _with(root, node, ast.BoolOp(node.op, rest) if len(rest) > 1 else rest[0])
            fault = N_("the test “{test}” gets in the way", test=ast.unparse(left_out))
            yield Rewrite(shorter, fault, N_("Try “{text}”.", text=shorter), POSSIBLE)
        is_and = isinstance(node.op, ast.And)
        other = ast.BoolOp(ast.Or() if is_and else ast.And(), node.values)
        fault = too_strict(test) if is_and else too_loose(test)
        advice = N_("Try “{text}”.", text=ast.unparse(other))
        yield Rewrite(_with(root, node, other), fault, advice, UNLIKELY if is_and else POSSIBLE)


def too_strict(test: str) -> str:
    return N_("“{test}” holds too seldom", test=test)


def too_loose(test: str) -> str:
    return N_("“{test}” holds too often", test=test)


def _tests(node: ast.expr) -> Iterator[ast.expr]:
    """Yields the node, and all that `and` and `or` join inside it."""
    yield node
    negated = node.operand if isinstance(node, ast.UnaryOp) else node
    if isinstance(negated, ast.BoolOp):
        for value in negated.values:
            yield from _tests(value)


def _opposite(node: ast.expr) -> ast.expr | None:
    match node:
        case ast.Compare(ops=[operator]):
            return ast.Compare(node.left, [_REVERSED[type(operator)]()], node.comparators)
        case ast.UnaryOp(op=ast.Not()):
            return node.operand
        case ast.Name(id="true" | "false"):
            return None
        case ast.Name() | ast.Attribute():
            return ast.UnaryOp(ast.Not(), node)
    return None


def _with(root: ast.expr, old: ast.expr, new: ast.expr) -> str:
    # `deepcopy` takes whatever it finds in its memo as the copy of that object.
    return ast.unparse(copy.deepcopy(root, {id(old): new}))

"""Small changes to a condition. Each one undoes a mistake that is easy to make.

Every different brain in a batch costs time, but different values of a parameter cost none. So most of these
changes can also be made with a *switch*, which is a parameter beside one test. `(not visible) != s` is the test
`visible` when s is 1, its opposite when s is 0, and always true when s is 2.
"""

import ast
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ai.conditions import Condition
from ai.messages import N_

# When there is no time to try every change, those with a lower number come first.
LIKELY, POSSIBLE, UNLIKELY = range(3)
LEFT_OUT = 2  # the value of a switch

_NEGATED: dict[type, type[ast.cmpop]] = {
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_MIRRORED: dict[type, type[ast.cmpop]] = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Gt: ast.Lt, ast.GtE: ast.LtE}


class Rewrite(NamedTuple):
    text: str  # the whole condition, as it would be
    fault: str
    advice: str
    priority: int
    switched: Mapping[str, float]  # a switch's value that has the same effect, if there is one


class Rewriter:
    """Changes one condition. Its switches' names start with `prefix`."""

    def __init__(self, text: str, prefix: str) -> None:
        self._root = Condition(text).parse()
        self._names: dict[ast.expr, str] = {}  # each test's switch
        self.switches: dict[str, float] = {}  # their values for the condition as it is
        for number, (test, follows_or) in enumerate(_tests(self._root)):
            if number or not isinstance(test, ast.BoolOp):
                self._names[test] = f"{prefix}{number}"
                self.switches[self._names[test]] = 0 if follows_or else 1

    def with_switches(self, test: ast.expr | None = None) -> str:
        test = test or self._root
        text = _written(test, {each: self.with_switches(each) for each in _joined(test)})
        if name := self._names.get(test):
            return f"(not ({text})) {'!=' if self.switches[name] else '=='} {name}"
        return text if test is self._root else f"({text})"

    def rewrites(self) -> Iterator[Rewrite]:
        """Reverses each test, leaves each one out, and exchanges `and` with `or`."""
        for test, _ in _tests(self._root):
            yield from self._reversals(test)
            if isinstance(test, ast.BoolOp):
                yield from self._omissions(test)
                is_and, old = isinstance(test.op, ast.And), _written(test)
                other = ast.BoolOp(ast.Or() if is_and else ast.And(), test.values)
                fault, priority = (too_strict(old), UNLIKELY) if is_and else (too_loose(old), POSSIBLE)
                yield Rewrite(self._with(test, other), fault, suggestion(_written(other)), priority, {})

    def _reversals(self, test: ast.expr) -> Iterator[Rewrite]:
        name = self._names.get(test, "")
        switched = {name: 1 - self.switches.get(name, 0)}
        opposite: ast.expr
        match test:
            case ast.Compare(ops=[sign], comparators=[ast.Constant(0)]) if type(sign) in _MIRRORED:
                # Many senses are never negative, so for them `>= 0` would be no test at all.
                opposite, switched = ast.Compare(test.left, [_MIRRORED[type(sign)]()], test.comparators), {}
            case ast.Compare(ops=[sign]):
                opposite = ast.Compare(test.left, [_NEGATED[type(sign)]()], test.comparators)
            case ast.UnaryOp(op=ast.Not()):
                opposite = test.operand
            case ast.Name() | ast.Attribute() if _written(test) not in ("true", "false"):
                opposite = ast.UnaryOp(ast.Not(), test)
            case _:
                return
        fault = N_("“{test}” is the wrong way round", test=_written(test))
        yield Rewrite(self._with(test, opposite), fault, suggestion(_written(opposite)), LIKELY, switched)

    def _omissions(self, test: ast.BoolOp) -> Iterator[Rewrite]:
        for left_out in test.values:
            rest = [each for each in test.values if each is not left_out]
            shorter = self._with(test, ast.BoolOp(test.op, rest) if len(rest) > 1 else rest[0])
            fault = N_("the test “{test}” gets in the way", test=_written(left_out))
            yield Rewrite(shorter, fault, suggestion(shorter), POSSIBLE, {self._names[left_out]: LEFT_OUT})

    def _with(self, old: ast.expr, new: ast.expr) -> str:
        return _written(_replaced(self._root, old, new))


def suggestion(text: str) -> str:
    return N_("Try “{text}”.", text=text)


def too_strict(test: str) -> str:
    return N_("“{test}” holds too seldom", test=test)


def too_loose(test: str) -> str:
    return N_("“{test}” holds too often", test=test)


def _joined(test: ast.expr) -> list[ast.expr]:
    """Returns the tests directly inside one. `not visible` counts as a single test."""
    if (
        isinstance(test, ast.UnaryOp)
        and isinstance(test.op, ast.Not)
        and isinstance(test.operand, ast.BoolOp)
    ):
        return [test.operand]
    return test.values if isinstance(test, ast.BoolOp) else []


def _tests(test: ast.expr, follows_or: bool = False) -> Iterator[tuple[ast.expr, bool]]:
    """Yields the test and all those inside it. Each comes with whether an `or` joins it to its neighbours."""
    yield test, follows_or
    for each in _joined(test):
        yield from _tests(each, isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or))


def _replaced(test: ast.expr, old: ast.expr, new: ast.expr) -> ast.expr:
    inside = [_replaced(each, old, new) for each in _joined(test)]
    if test is old or not inside:
        return new if test is old else test
    return ast.BoolOp(test.op, inside) if isinstance(test, ast.BoolOp) else ast.UnaryOp(ast.Not(), inside[0])


def _written(test: ast.expr, texts: Mapping[ast.expr, str] | None = None) -> str:
    """Writes a test with fewer brackets than `ast.unparse` uses. `texts` stand in for the tests inside it."""
    parts = [
        texts[each] if texts else f"({_written(each)})" if isinstance(each, ast.BoolOp) else _written(each)
        for each in _joined(test)
    ]
    if isinstance(test, ast.BoolOp):
        return (" and " if isinstance(test.op, ast.And) else " or ").join(parts)
    return f"not {parts[0]}" if parts else ast.unparse(test)

"""Conditions such as `distance <= 17 and visible`, evaluated for a whole batch of agents at once.

The text is parsed as a Python expression but never run as one: each node of the syntax tree is
checked against a short list and turned into a numpy operation.
"""

import ast
import functools
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar, TypeAlias, cast

import numpy as np

from ai.arrays import Floats, Mask
from ai.blackboard import TEAM
from ai.decoding import parse_python
from ai.messages import N_, joined
from ai.named_numbers import Numbers, current_numbers, named_numbers
from ai.schema import DECIMAL_COMMA, DefinitionError, nearest, unknown

__all__ = ["Condition"]

MAX_LENGTH = 400

Values: TypeAlias = Mapping[str, Floats]
Formula: TypeAlias = Callable[[Values], Any]


def _divide(left: Any, right: Any) -> Any:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.divide(left, right)


_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: _divide,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
    ast.Eq: np.equal,
    ast.NotEq: np.not_equal,
}

_COMMON_MISTAKES = {
    r"&&|\|\||![^=]": N_("write and, or, not"),
    r"=[<>]": N_("write <= or >="),
    r"[^<>=!]=[^=]": N_("compare with =="),
    r"(?<![\w.])0\d": N_("leave out the leading zero"),
    r"[≤≥≠]": N_("write <=, >= or !="),
}
# Python warns about `17and`, so a space is put in.
_NUMBER_THEN_WORD = re.compile(r"(?<![\w.])(\d*\.?\d+\.?)(and|or|not|i[fns]|else|for)")


class Condition:
    """A test over named values. A bare number counts as true unless it is 0.

    It may read only the `known` names, or any if that is None. The name `team.` allows every `team.NAME`.
    It may also use `named_numbers`, which are looked up once, when it is made.
    """

    _comparisons: ClassVar = _COMPARISONS

    def __init__(self, text: str, known: Collection[str] | None = None) -> None:
        self.text = " ".join(text.split())
        self.reads: list[str] = []
        self._known = known
        numbers = current_numbers()
        self._numbers = numbers.values if numbers else {}
        self.parameters: dict[str, float | Floats] = {}  # the named numbers that it uses
        self.syntax = self._with_parameters(self.parse()) if self._numbers else self.parse()
        self._formula = self._compile(self.syntax)
        if numbers:
            numbers.conditions.append(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A formula cannot be pickled, so it is compiled again."""
        return _compiled_again, (type(self), self.text, self._known, self.parameters)

    def holds(self, values: Values, among: Mask) -> Mask:
        """Returns the mask of the agents in `among` for whom the condition is true."""
        result: Mask = np.logical_and(among, self._formula(values))
        return result

    def value(self, values: Values) -> Any:
        """Evaluates the text as a number for each agent, or as a single number if it reads no names."""
        with np.errstate(all="ignore"):
            return 1.0 * self._formula(values)

    @property
    def constant(self) -> float | None:
        """Its value, if it reads neither a sense nor a parameter."""
        return None if self.reads or self.parameters else float(self.value({}))

    def parse(self) -> ast.expr:
        """Makes the syntax tree of the text as it is written."""
        if len(self.text) > MAX_LENGTH:
            raise DefinitionError("a condition may be at most {limit} characters long", limit=MAX_LENGTH)
        if re.search(r"\d,\d", self.text):
            raise DefinitionError("{text!r}: {decimal_comma}", text=self.text, decimal_comma=DECIMAL_COMMA)
        try:
            return parse_python(_NUMBER_THEN_WORD.sub(r"\1 \2", self.text.lower()), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            problem = N_("cannot read the condition {text!r}", text=self.text)
            hints = [hint for pattern, hint in _COMMON_MISTAKES.items() if re.search(pattern, self.text)]
            raise DefinitionError(joined("; ", [problem, *hints[:1]])) from None

    def _with_parameters(self, node: Any) -> Any:
        """Replaces each named number in the syntax tree by its value."""
        if isinstance(node, ast.Name) and node.id in self._numbers:
            if self._known and node.id in self._known:
                raise DefinitionError("{name!r} is a parameter's name, and also a sense's", name=node.id)
            self.parameters[node.id] = self._numbers[node.id]
            return ast.Constant(cast(Any, self._numbers[node.id]))
        if isinstance(node, ast.AST):
            for name, part in ast.iter_fields(node):
                setattr(node, name, self._with_parameters(part))
        return [self._with_parameters(part) for part in node] if isinstance(node, list) else node

    def _compile(self, node: ast.expr) -> Formula:
        match node:
            case ast.Constant() if isinstance(
                each := cast(Any, node.value), np.ndarray
            ):  # one for each agent
                return lambda values: each
            case ast.Constant(value=int() | float() as number) if abs(number) < 1e300:
                return lambda values: float(number)
            case ast.Name(id="true" | "false" as word):
                return lambda values: word == "true"
            case ast.Name(id=name):
                return self._reader(name)
            case ast.Attribute(value=ast.Name(id="team"), attr=entry):
                return self._reader(TEAM + entry)
            case ast.UnaryOp(op=ast.Not()):
                negated = self._compile(node.operand)
                return lambda values: np.logical_not(negated(values))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as op):
                operand, sign = self._compile(node.operand), -1.0 if isinstance(op, ast.USub) else 1.0
                return lambda values: sign * operand(values)
            case ast.BoolOp():
                join = np.logical_and if isinstance(node.op, ast.And) else np.logical_or
                parts = [self._compile(part) for part in node.values]
                return lambda values: functools.reduce(join, [part(values) for part in parts])
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                apply = _ARITHMETIC[type(node.op)]
                left, right = self._compile(node.left), self._compile(node.right)
                return lambda values: apply(1.0 * left(values), right(values))  # as floats, true + true is 2
            case ast.Compare() if all(type(op) in _COMPARISONS for op in node.ops):
                return self._chain(node)
        raise DefinitionError(
            "{text!r} is not allowed in a condition; use senses, numbers, + - * /, comparisons, and, or, not",
            text=ast.unparse(node),
        )

    def _reader(self, name: str) -> Formula:
        if self._known is not None and (TEAM if name.startswith(TEAM) else name) not in self._known:
            senses = [known for known in self._known if known != TEAM]
            if nearest(name, [*senses, *self._numbers]) in self._numbers:
                raise DefinitionError(unknown(N_("parameter"), name, self._numbers))
            raise DefinitionError(unknown(N_("sense"), name, senses))
        if name not in self.reads:
            self.reads.append(name)
        return lambda values: values[name]

    def _chain(self, node: ast.Compare) -> Formula:
        """`5 <= distance <= 17` means `5 <= distance and distance <= 17`."""
        terms = [self._compile(term) for term in (node.left, *node.comparators)]
        links = [(self._comparisons[type(op)], terms[i], terms[i + 1]) for i, op in enumerate(node.ops)]
        if len(links) == 1:
            [(compare, left, right)] = links
            return lambda values: compare(left(values), right(values))
        return lambda values: functools.reduce(
            np.logical_and, [compare(left(values), right(values)) for compare, left, right in links]
        )


def _compiled_again(
    kind: type[Condition], text: str, known: Collection[str] | None, parameters: Numbers
) -> Condition:
    with named_numbers(parameters):
        return kind(text, known)

"""Writes our formulas in the scripting language of BehaviorTree.CPP, so that they keep their values."""

import ast
import math
from enum import IntEnum
from typing import NamedTuple

from ai.blackboard import LARGEST, TEAM
from ai.bt.builder import TreeBuilder
from games.engine.xml_import.btcpp import names
from games.engine.xml_import.btcpp.values import EntryValues, flag_senses, is_flag, is_whole, max_abs, name_of

_SIGNS = {operator: sign for sign, operator in (names.ARITHMETIC | names.COMPARISONS).items()}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class _Level(IntEnum):
    """The levels of operator precedence, from the lowest."""

    CHOICE, LOGIC, COMPARISON, SUM, PRODUCT, MINUS, ATOM = range(7)


class _Text(NamedTuple):
    text: str
    level: _Level

    def at(self, level: int) -> str:
        """Returns the text, in brackets if its precedence is below `level`."""
        return self.text if self.level >= level else f"({self.text})"


class ScriptWriter:
    def __init__(self, builder: TreeBuilder) -> None:
        self.builder = builder
        # A team mate may write any number.
        formulas: dict[str, list[ast.expr]] = {
            name: [ast.Name("a mate's") if name.startswith(TEAM) else ast.Constant(0)]
            for name in builder.entries
        }
        for spec in builder.specs():
            for name, text in spec.settings.items() if spec.kind == "set" else ():
                formulas[name].append(builder.conditions[text].syntax)
        self.values = EntryValues(formulas, flag_senses(builder.vocabulary))
        self._has_arithmetic = False  # whether the formula that is being written has any
        self._bounds = dict.fromkeys(formulas, LARGEST)
        taken = set(builder.vocabulary.senses)
        self.names = {name: names.unique(_entry_name(name), taken) for name in builder.entries}

    def condition(self, text: str) -> str:
        return self._test(self._begin(text)).text

    def assignment(self, entry: str, text: str) -> str:
        name = self.names[entry]
        statement = f"{name} := {self._write(self._begin(text)).text}"
        if entry in self.values.moderate or (self.builder.btcpp_numbers and not entry.startswith(TEAM)):
            return statement
        # Our blackboard clips. In the library, only NaN (not a number) is both below and above 0.
        most = f"{LARGEST:g}"
        clipped = f"{name} > {most} ? {most} : ({name} < -{most} ? -{most} : {name})"
        return f"{statement}; {name} := ({name} < 0 && {name} > 0) ? 0 : ({clipped})"

    def _begin(self, text: str) -> ast.expr:
        syntax = self.builder.conditions[text].syntax
        self._has_arithmetic = any(isinstance(part, ast.BinOp | ast.USub) for part in ast.walk(syntax))
        return syntax

    def _negated(self, operand: _Text) -> _Text:
        """Version 4.8 cannot read ! and arithmetic within one pair of brackets, however far apart."""
        text = "!" + operand.at(_Level.ATOM)
        return _Text(f"({text})" if self._has_arithmetic else text, _Level.ATOM)

    def _test(self, node: ast.expr) -> _Text:
        """Writes a formula so that its value is 0 or 1."""
        text = self._write(node)
        return text if is_flag(node, self.values.flags) else self._negated(self._negated(text))

    def _write(self, node: ast.expr) -> _Text:
        match node:
            case ast.Constant(value=int() | float() as number):
                return _Text(repr(number if number < names.LARGEST_INTEGER else float(number)), _Level.ATOM)
            case ast.BoolOp():
                sign = " && " if isinstance(node.op, ast.And) else " || "
                terms = (self._test(part).at(_Level.COMPARISON) for part in node.values)
                return _Text(sign.join(terms), _Level.LOGIC)
            case ast.Compare():
                pairs = zip((node.left, *node.comparators), node.ops, node.comparators, strict=False)
                links = [self._comparison(left, _SIGNS[type(op)], right) for left, op, right in pairs]
                joined = _Text(" && ".join(link.at(_Level.COMPARISON) for link in links), _Level.LOGIC)
                return links[0] if len(links) == 1 else joined
            case ast.BinOp():
                level = _Level.SUM if isinstance(node.op, ast.Add | ast.Sub) else _Level.PRODUCT
                # Version 4.8 takes 8 - 4 - 2 from the right, so a side of equal precedence gets brackets.
                left, right = (self._write(side).at(level + 1) for side in (node.left, node.right))
                return _Text(f"{left} {_SIGNS[type(node.op)]} {right}", level)
            case ast.UnaryOp(op=ast.Not()):
                return self._negated(self._write(node.operand))
            case ast.UnaryOp(op=ast.USub()):
                return _Text("-" + self._write(node.operand).at(_Level.ATOM), _Level.MINUS)
            case ast.UnaryOp():
                return self._write(node.operand)
            case ast.IfExp():
                parts = (self._write(part).at(_Level.LOGIC) for part in (node.test, node.body, node.orelse))
                return _Text("{} ? {} : {}".format(*parts), _Level.CHOICE)
        name = str(name_of(node))
        return _Text(self.names.get(name, name), _Level.ATOM)

    def _comparison(self, left: ast.expr, sign: str, right: ast.expr) -> _Text:
        """In the library, == allows a small error, and <, <=, > and >= are all true for NaN."""
        a, b = (self._write(side).at(_Level.SUM) for side in (left, right))
        finite = max_abs(left, self._bounds) + max_abs(right, self._bounds) < math.inf
        whole = is_whole(left, self.values.wholes) and is_whole(right, self.values.wholes)
        if self.builder.btcpp_numbers or (finite and (whole or sign in _OPPOSITES)):
            return _Text(f"{a} {sign} {b}", _Level.COMPARISON)
        if sign in _OPPOSITES:
            return self._negated(_Text(f"{a} {_OPPOSITES[sign]} {b}", _Level.COMPARISON))
        unequal = _Text(f"{a} < {b} || {a} > {b}", _Level.LOGIC)
        return unequal if sign == "!=" else self._negated(unequal)


def _entry_name(name: str) -> str:
    if name.startswith(TEAM):
        return "@" + names.TEAM_PREFIX + name.removeprefix(TEAM)
    # A name with _ in front would be private to one subtree, and version 4.8 misreads `true_north`.
    return "my_" + name if name.startswith(("_", names.TEAM_PREFIX, *names.TRUTHS)) else name

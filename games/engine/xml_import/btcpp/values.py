"""Works out which values a formula can have, without running it.

Every entry of ours is a real number, and any number can be a condition. BehaviorTree.CPP has integers
too, and its conditions must be 0 or 1. So both import and export need to know what an entry may hold.
"""

import ast
import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from ai.brain import Vocabulary
from games.engine.xml_import.btcpp.names import TRUTHS

YES_OR_NO = "0 or 1"  # as the unit of a sense

_LARGEST_SENSE = 1e5
_MODERATE = 1e12
_MODERATE_STEP = 1e8  # at this pace, an entry needs ten million assignments to reach 1e15
_PASSES = 20


def flag_senses(vocabulary: Vocabulary) -> set[str]:
    return {sense.name for sense in vocabulary.senses.values() if sense.unit == YES_OR_NO}


def name_of(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute():
            return ast.unparse(node)
    return None


def names_in(formula: ast.expr) -> Iterator[str]:
    return (part.id for part in ast.walk(formula) if isinstance(part, ast.Name) and part.id not in TRUTHS)


def is_flag(node: ast.expr, flags: Collection[str]) -> bool:
    """Tells whether a formula is always 0 or 1. `flags` are the names that are known to be."""
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Constant(value=number):
            return number in (0, 1)
        case ast.IfExp():
            return is_flag(node.body, flags) and is_flag(node.orelse, flags)
    return name_of(node) in TRUTHS or name_of(node) in flags


def is_whole(node: ast.expr, wholes: Collection[str]) -> bool:
    """Tells whether a formula is always a whole number. `wholes` are the names that are known to be."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return number % 1 == 0
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
            return is_whole(node.operand, wholes)
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
            return is_whole(node.left, wholes) and is_whole(node.right, wholes)
        case ast.IfExp():
            return is_whole(node.body, wholes) and is_whole(node.orelse, wholes)
    return is_flag(node, wholes)


def max_abs(node: ast.expr, bounds: Mapping[str, float]) -> float:
    """Returns how far from 0 a formula can be, given `bounds` for the entries. Division may give infinity."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return abs(float(number))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
            return max_abs(node.operand, bounds)
        case ast.IfExp():
            return max(max_abs(node.body, bounds), max_abs(node.orelse, bounds))
        case ast.BinOp(op=ast.Div(), right=ast.Constant(value=int() | float() as divisor)) if divisor:
            return max_abs(node.left, bounds) / divisor
        case ast.BinOp(op=ast.Div()):
            return math.inf
        case ast.BinOp():
            left, right = max_abs(node.left, bounds), max_abs(node.right, bounds)
            return left * right if isinstance(node.op, ast.Mult) and left + right < math.inf else left + right
    return 1.0 if is_flag(node, ()) else bounds.get(name_of(node) or "", _LARGEST_SENSE)


class EntryValues:
    """What is certain about the names of a tree, from all the formulas that are assigned to each entry.

    `flags` are always 0 or 1, and `wholes` have no fraction. `moderate` entries may count up or down,
    but stay far below where a blackboard or an integer runs out.
    """

    def __init__(self, formulas: Mapping[str, Sequence[ast.expr]], flag_senses: set[str]) -> None:
        self._formulas = formulas
        self.flags = self._closed(set(formulas), is_flag, flag_senses)
        self.wholes = self._closed(set(formulas), is_whole, flag_senses)
        self.moderate = self._closed(self._slowly_growing(), self._is_finite, set())

    def _closed(self, names: set[str], holds: Callable[..., bool], given: set[str]) -> set[str]:
        """Assumes a property of all the `names`, and then drops each one with a formula that breaks it."""
        names = names | given
        while broken := {
            name for name in names - given if not all(holds(node, names) for node in self._formulas[name])
        }:
            names -= broken
        return names

    def _is_finite(self, node: ast.expr, moderate: set[str]) -> bool:
        read = (name_of(part) or "" for part in ast.walk(node))
        bounds = {name: 1.0 if name in moderate else math.inf for name in read if name in self._formulas}
        return max_abs(node, bounds) < math.inf

    def _slowly_growing(self) -> set[str]:
        """Finds the entries whose bounds grow slowly, and no faster each time, as the assignments repeat."""
        bounds = dict.fromkeys(self._formulas, 0.0)
        history = []
        for _ in range(_PASSES):
            for name, formulas in self._formulas.items():
                bounds[name] = max(bounds[name], *(max_abs(node, bounds) for node in formulas))
            history.append(dict(bounds))
        first, second, third = history[-3:]
        return {
            name
            for name in bounds
            if third[name] <= _MODERATE
            and third[name] - second[name] <= min(_MODERATE_STEP, (second[name] - first[name]) * (1 + 1e-9))
        }

"""Refuses a tree on which BehaviorTree.CPP may throw an exception while it runs.

The library throws when a script reads an entry that is not set, gives an integer a fraction, or has a
condition that is not 0 or 1. Ours would play on, so these are found before the tree runs.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ai.blackboard import TEAM
from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import unknown
from games.engine.xml_import.btcpp.names import TRUTHS
from games.engine.xml_import.btcpp.nodes import LEAF, ONCE, Node
from games.engine.xml_import.btcpp.scopes import Entries
from games.engine.xml_import.btcpp.script_parser import Statement
from games.engine.xml_import.btcpp.values import EntryValues, flag_senses, is_flag, name_of, names_in

Known: TypeAlias = frozenset[str] | None  # the names that are certainly set, or None if no tick gets there

_NOT_SET_YET = N_(
    "{name!r} may be used before it is set, and BehaviorTree.CPP then throws; set it first with :=, "
    "in a Script under a RunOnce"
)
_OUT_OF_REACH = N_(
    "{name!r} is on another tree's blackboard; share it through the SubTree's ports or _autoremap, "
    "or reach the main tree's with @"
)
_STARTS_AS_INTEGER = N_(
    "{name!r} starts as an integer, and BehaviorTree.CPP throws if it then gets a fraction or a huge value; "
    "start it with a decimal point, as in 0.0"
)
_NOT_A_FLAG = N_("{name!r} is not always 0 or 1, as a condition must be; compare it with a number")


class Outcomes(NamedTuple):
    """The names that are set after a node returns each status."""

    success: Known
    failure: Known = None
    running: Known = None

    def swapped(self) -> "Outcomes":
        return Outcomes(self.failure, self.success, self.running)


def _common(*cases: Known) -> Known:
    possible = [case for case in cases if case is not None]
    return frozenset.intersection(*possible) if possible else None


class Checker:
    def __init__(self, main: Node, entries: Entries, vocabulary: Vocabulary | None) -> None:
        self.main, self.entries = main, entries
        self.formulas: dict[str, list[ast.expr]] = defaultdict(list)
        self.first_assignments: list[tuple[Node, Statement]] = []  # these may create their entry
        code = [line for node in main.walk() for line in node.code]
        for line in code:
            if line.target:
                self.formulas[line.target].append(line.value)
        if vocabulary is None:  # any name that is never set may be a sense
            read = {name for line in code for name in names_in(line.value)}
            self.senses = self.flags = read - {*self.formulas}
        else:
            # As in YAML, an entry that the tree sets hides a sense of the same name.
            self.senses = set(vocabulary.senses) - {*self.formulas}
            # If a game does not say which senses are yes or no, those with no unit may be.
            unitless = {sense.name for sense in vocabulary.senses.values() if not sense.unit}
            self.flags = (flag_senses(vocabulary) or unitless) & self.senses

    def check(self) -> None:
        self._follow(self.main, frozenset(self.senses))
        values = EntryValues(self.formulas, self.flags)
        self._check_integers(values)
        for node in self.main.walk():
            for test in _tests(node):
                if not is_flag(test, values.flags):
                    if name := name_of(test):
                        raise node.element.error(_NOT_A_FLAG, name=self._written(name))
                    raise node.element.error("a condition must be 0 or 1; compare this one with a number")

    def check_names(self) -> None:
        """A weaker check: each name that is read must be set somewhere, by this tree or by a team mate."""
        for node in self.main.walk():
            for name in (name for line in node.code for name in names_in(line.value)):
                if name not in self.senses and name not in self.formulas and not name.startswith(TEAM):
                    self._refuse_unset(node, name)

    def _follow(self, node: Node, known: Known) -> Outcomes:
        """Follows every path through a node, as a compiler does to check definite assignment."""
        if known is None:
            return Outcomes(None)
        for line in node.code:
            known = self._run(node, line, known)
        if node.kind in ("set", ONCE):
            return Outcomes(known)
        if node.kind == "wait":
            return Outcomes(known, running=known)
        if node.kind == "if":
            answer = name_of(node.code[0].value)
            return Outcomes(None if answer == "false" else known, None if answer == "true" else known)
        if node.kind == LEAF:
            return Outcomes(known, known, known)
        if "sequence" in node.kind or "fallback" in node.kind:
            return self._sequence(node, known)
        if node.kind in ("parallel", "race"):
            return self._parallel(node, known)
        answers = [self._follow(child, known) for child in node.children]
        success, failure, running = (_common(*cases) for cases in zip(*answers, strict=True))
        match node.kind:
            case "inverter":
                return Outcomes(failure, success, running)
            case "force_success":
                return Outcomes(_common(success, failure), None, running)
            case "force_failure":
                return Outcomes(None, _common(success, failure), running)
            case "repeat" | "retry_until_successful":
                return Outcomes(success, failure, _common(success, failure, running))
            case "timeout":
                return Outcomes(success, _common(failure, running), running)
            case "delay":
                return Outcomes(success, failure, known)
            case "guard" | "cooldown" | "every":
                return Outcomes(success, known, running)
        return Outcomes(success, failure, running)

    def _sequence(self, node: Node, known: Known) -> Outcomes:
        """A fallback is a sequence with success and failure swapped."""
        swap = "fallback" in node.kind
        whole = Outcomes(known)
        for child in node.children:
            part = self._follow(child, whole.success)
            part = part.swapped() if swap else part
            pause = part.success if node.settings.get("stepwise") else None
            running = _common(whole.running, part.running, pause)
            whole = Outcomes(part.success, _common(whole.failure, part.failure), running)
        return whole.swapped() if swap else whole

    def _parallel(self, node: Node, known: Known) -> Outcomes:
        """Each child runs after the earlier ones have returned any status, and any child may end the node."""
        parts = []
        for child in node.children:
            parts.append(self._follow(child, known))
            known = _common(*parts[-1])
        success, failure, _ = (_common(*cases) for cases in zip(*parts, strict=True))
        if node.kind == "parallel" and node.settings.get("successes", len(parts)) == len(parts):
            each = [part.success for part in parts if part.success is not None]
            success = frozenset.union(*each) if len(each) == len(parts) else None
        return Outcomes(success, failure, known)

    def _run(self, node: Node, line: Statement, known: frozenset[str]) -> frozenset[str]:
        needed = [*names_in(line.value), *([line.target] if line.target and not line.creates else [])]
        for name in needed:
            if name not in known:
                self._refuse_unset(node, name)
        if line.target is None or line.target in known:
            return known
        self.first_assignments.append((node, line))
        return known | {line.target}

    def _refuse_unset(self, node: Node, name: str) -> None:
        written = self._written(name)
        known = [*sorted(self.senses), *map(self._written, self.formulas), *TRUTHS]
        if name in self.formulas:
            raise node.element.error(_NOT_SET_YET, name=written)
        if written in known:
            raise node.element.error(_OUT_OF_REACH, name=written)
        raise node.element.error(unknown(N_("sense"), written, known))

    def _check_integers(self, values: EntryValues) -> None:
        """An entry keeps the type of its first value."""
        integers = set(TRUTHS)
        while found := [
            (node, str(line.target))
            for node, line in self.first_assignments
            if line.target not in integers and _may_be_integer(line.value, integers)
        ]:
            for node, name in found:
                if name not in values.wholes or name not in values.moderate:
                    raise node.element.error(_STARTS_AS_INTEGER, name=self._written(name))
                integers.add(name)

    def _written(self, name: str) -> str:
        return self.entries.spellings.get(name, name)


def _may_be_integer(node: ast.expr, integers: set[str]) -> bool:
    """Only a number, a name or a choice between them can be, since every operator gives a real number."""
    if isinstance(node, ast.IfExp):
        return _may_be_integer(node.body, integers) or _may_be_integer(node.orelse, integers)
    return isinstance(node.value, int) if isinstance(node, ast.Constant) else name_of(node) in integers


def _tests(node: Node) -> Iterator[ast.expr]:
    """Yields the formulas that the library takes as true or false."""
    for line in node.code:
        if line.target is None:
            yield line.value
        for part in ast.walk(line.value):
            if isinstance(part, ast.BoolOp):
                yield from part.values

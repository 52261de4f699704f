"""Refuses a tree on which BehaviorTree.CPP may throw an exception while it runs.

The library throws when a script reads an entry that is not set, gives an integer a fraction, or has a
condition that is not 0 or 1. Ours would play on, so these are found before the tree runs.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ai.blackboard import TEAM
from ai.brain import Vocabulary
from ai.messages import N_
from ai.schema import unknown
from games.engine.xml_import.btcpp_scopes import Entries
from games.engine.xml_import.btcpp_script import Statement
from games.engine.xml_import.btcpp_steps import LEAF, ONCE, Step
from games.engine.xml_import.btcpp_values import TRUTHS, EntryValues, flag_senses, is_flag, name_of, names_in

Known: TypeAlias = frozenset[str] | None  # the names that are set for certain; None where no tick gets


class Outcomes(NamedTuple):
    """What is known after a node has given each answer."""

    success: Known
    failure: Known = None
    running: Known = None

    def swapped(self) -> "Outcomes":
        return Outcomes(self.failure, self.success, self.running)


def _common(*cases: Known) -> Known:
    possible = [case for case in cases if case is not None]
    return frozenset.intersection(*possible) if possible else None


class Checker:
    def __init__(self, main: Step, entries: Entries, vocabulary: Vocabulary | None) -> None:
        self.main, self.entries = main, entries
        self.formulas: dict[str, list[ast.expr]] = defaultdict(list)
        self.firsts: list[tuple[Step, Statement]] = []  # the assignments that may create their entry
        code = [line for step in main.walk() for line in step.code]
        for line in code:
            if line.target:
                self.formulas[line.target].append(line.value)
        if vocabulary is None:  # any name that is never set may be a sense
            self.senses = self.flags = {name for line in code for name in names_in(line.value)} - {
                *self.formulas
            }
        else:
            self.senses = set(vocabulary.senses)
            # If a game does not say which senses are yes or no, those with no unit may be.
            self.flags = flag_senses(vocabulary) or {
                sense.name for sense in vocabulary.senses.values() if not sense.unit
            }

    def check(self) -> None:
        self._follow(self.main, frozenset(self.senses))
        values = EntryValues(self.formulas, self.flags)
        self._check_integers(values)
        for step in self.main.walk():
            for test in _tests(step):
                if not is_flag(test, values.flags):
                    self._refuse_test(step, test)

    def check_names(self) -> None:
        """Less than `check`: each name that is read must be set somewhere, by this tree or by a mate."""
        for step in self.main.walk():
            for name in (name for line in step.code for name in names_in(line.value)):
                if name not in self.senses and name not in self.formulas and not name.startswith(TEAM):
                    self._refuse_unset(step, name)

    def _follow(self, step: Step, known: Known) -> Outcomes:
        """This is definite assignment, as a compiler checks it. No node unsets an entry."""
        if known is None:
            return Outcomes(None)
        for line in step.code:
            known = self._run(step, line, known)
        if step.kind in ("set", ONCE):
            return Outcomes(known)
        if step.kind == "wait":
            return Outcomes(known, running=known)
        if step.kind == "if":
            answer = name_of(step.code[0].value)
            return Outcomes(None if answer == "false" else known, None if answer == "true" else known)
        if step.kind == LEAF:
            return Outcomes(known, known, known)
        if "sequence" in step.kind or "fallback" in step.kind:
            return self._in_order(step, known)
        if step.kind in ("parallel", "race"):
            return self._side_by_side(step, known)
        answers = [self._follow(child, known) for child in step.children]
        success, failure, running = (_common(*cases) for cases in zip(*answers, strict=True))
        match step.kind:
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

    def _in_order(self, step: Step, known: Known) -> Outcomes:
        """A fallback is a sequence with success and failure swapped."""
        swap = "fallback" in step.kind
        whole = Outcomes(known)
        for child in step.children:
            part = self._follow(child, whole.success)
            part = part.swapped() if swap else part
            pause = part.success if step.settings.get("stepwise") else None
            whole = Outcomes(
                part.success,
                _common(whole.failure, part.failure),
                _common(whole.running, part.running, pause),
            )
        return whole.swapped() if swap else whole

    def _side_by_side(self, step: Step, known: Known) -> Outcomes:
        """Each child comes after some answer of those before it, and any child may end the node."""
        parts = []
        for child in step.children:
            parts.append(self._follow(child, known))
            known = _common(*parts[-1])
        success, failure, _ = (_common(*cases) for cases in zip(*parts, strict=True))
        if step.kind == "parallel" and step.settings.get("successes", len(parts)) == len(parts):
            each = [part.success for part in parts if part.success is not None]
            success = frozenset.union(*each) if len(each) == len(parts) else None
        return Outcomes(success, failure, known)

    def _run(self, step: Step, line: Statement, known: frozenset[str]) -> frozenset[str]:
        needed = [*names_in(line.value), *([line.target] if line.target and not line.creates else [])]
        for name in needed:
            if name not in known:
                self._refuse_unset(step, name)
        if line.target is None or line.target in known:
            return known
        self.firsts.append((step, line))
        return known | {line.target}

    def _refuse_unset(self, step: Step, name: str) -> None:
        written = self._written(name)
        if name in self.formulas:
            raise step.element.error(
                N_(
                    "{written!r} may be used before it is set, and BehaviorTree.CPP then throws; set it "
                    "first with :=, in a Script under a RunOnce",
                    written=written,
                )
            )
        known = [*sorted(self.senses), *map(self._written, self.formulas), *TRUTHS]
        if written in known:
            raise step.element.error(
                N_(
                    "{written!r} is on another tree's blackboard; share it through the SubTree's ports or "
                    "_autoremap, or reach the main tree's with @",
                    written=written,
                )
            )
        raise step.element.error(unknown("sense", written, known))

    def _check_integers(self, values: EntryValues) -> None:
        """An entry keeps the type of its first value."""
        integers = set(TRUTHS)
        while found := [
            (step, str(line.target))
            for step, line in self.firsts
            if line.target not in integers and _may_be_integer(line.value, integers)
        ]:
            for step, name in found:
                if name not in values.wholes or name not in values.moderate:
                    raise step.element.error(
                        N_(
                            "{written!r} starts as an integer, and BehaviorTree.CPP throws if it then gets a "
                            "fraction or a huge value; start it with a decimal point, as in 0.0",
                            written=self._written(name),
                        )
                    )
                integers.add(name)

    def _refuse_test(self, step: Step, test: ast.expr) -> None:
        if name := name_of(test):
            raise step.element.error(
                N_(
                    "{written!r} is not always 0 or 1, as a condition must be; compare it with a number",
                    written=self._written(name),
                )
            )
        raise step.element.error(N_("a condition must be 0 or 1; compare this one with a number"))

    def _written(self, name: str) -> str:
        return self.entries.spellings.get(name, name)


def _may_be_integer(node: ast.expr, integers: set[str]) -> bool:
    """Every operator gives a real."""
    if isinstance(node, ast.IfExp):
        return _may_be_integer(node.body, integers) or _may_be_integer(node.orelse, integers)
    return isinstance(node.value, int) if isinstance(node, ast.Constant) else name_of(node) in integers


def _tests(step: Step) -> Iterator[ast.expr]:
    """The formulas that the library takes as true or false."""
    for line in step.code:
        if line.target is None:
            yield line.value
        for part in ast.walk(line.value):
            terms: Sequence[ast.expr] = part.values if isinstance(part, ast.BoolOp) else ()
            yield from terms

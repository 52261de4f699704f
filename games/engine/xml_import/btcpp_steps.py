"""An imported tree on its way to ours: subtrees are in place, and formulas are still syntax trees."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ai.arrays import Json
from ai.blackboard import TEAM
from ai.bt.definition import DECORATORS
from games.engine.xml_import.btcpp_names import unique
from games.engine.xml_import.btcpp_scopes import Entries
from games.engine.xml_import.btcpp_script import Statement
from games.engine.xml_import.elements import Element
from games.engine.xml_import.translation import At, unwrap

LEAF = "leaf"  # a skill, a sense or a bound name
ONCE = "once"  # a `set` that is done the first time only


@dataclass(frozen=True)
class Step:
    element: Element
    kind: str  # that of one of our nodes, LEAF or ONCE
    children: Sequence["Step"] = ()
    code: Sequence[Statement] = ()  # a condition, or assignments
    settings: Json = field(default_factory=dict)

    def walk(self) -> Iterator["Step"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Writer:
    """Turns steps into a definition. Uses of a subtree that come out the same share one of `subtrees`."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.subtrees: Json = {}
        self._names: dict[tuple[str, str], str] = {}
        self._taken: set[str] = set()

    def main(self, step: Step) -> At:
        """Our entries start at 0 anyway, and setting a team's again would undo what a mate wrote."""
        if step.kind == "sequence" and len(step.children) > 1 and step.children[0].kind == ONCE:
            start, *rest = step.children
            assigned = {line.target for child in rest for each in child.walk() for line in each.code}
            if all(_is_needless(line, assigned) for line in start.code):
                step = rest[0] if len(rest) == 1 else Step(step.element, "sequence", rest)
        return self.node(step)

    def node(self, step: Step) -> At:
        return At(step.element, self._written(step))

    def _written(self, step: Step) -> Any:
        if step.kind == LEAF:
            return step.settings["node"]
        if step.kind == "if":
            return {"if": ast.unparse(step.code[0].value)}
        if step.kind == "set":
            return _assignments(step.code)
        if step.kind == ONCE:
            done = self.entries.add("done", "")
            code = [*step.code, Statement(ast.Name("true"), done)]
            return {"fallback": [{"if": done}, _assignments(code)]}
        if step.kind == "wait":
            return {"wait": step.settings["seconds"]}
        children = [self.node(child) for child in step.children]
        if step.kind == "subtree":
            return {"subtree": self._subtree(step.settings["name"], children[0])}
        below = children[0] if step.kind in DECORATORS else children
        settings = {"if": ast.unparse(step.code[0].value)} if step.kind == "guard" else step.settings
        return {step.kind: settings | {"do": below} if settings else below}

    def _subtree(self, tree: str, body: At) -> str:
        key = (tree, repr(unwrap(body, "", {})))
        if key not in self._names:
            self._names[key] = unique(tree.lower(), self._taken)
            self.subtrees[self._names[key]] = body
        return self._names[key]


def _is_needless(line: Statement, assigned: set[str | None]) -> bool:
    known = line.target in assigned or str(line.target).startswith(TEAM)
    return known and isinstance(line.value, ast.Constant) and line.value.value == 0


def _assignments(code: Sequence[Statement]) -> Json:
    """A `set` holds each name once, so a script may need several."""
    sets: list[Json] = [{}]
    for line in code:
        if line.target in sets[-1]:
            sets.append({})
        sets[-1][str(line.target)] = ast.unparse(line.value)
    return {"set": sets[0]} if len(sets) == 1 else {"sequence": [{"set": each} for each in sets]}

"""The intermediate form of an imported tree: subtrees are expanded, and formulas are still syntax trees."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ai.arrays import Json
from ai.blackboard import TEAM
from ai.bt.definition import DECORATORS
from games.engine.xml_import.btcpp.names import unique
from games.engine.xml_import.btcpp.scopes import Entries
from games.engine.xml_import.btcpp.script_parser import Statement
from games.engine.xml_import.elements import Element, Located, unwrap

LEAF = "leaf"  # a skill, a sense or a bound name
ONCE = "once"  # a `set` that is done the first time only


@dataclass(frozen=True)
class Node:
    element: Element
    kind: str  # a kind of node in our trees, or LEAF, or ONCE
    children: Sequence["Node"] = ()
    code: Sequence[Statement] = ()  # a condition, or assignments
    settings: Json = field(default_factory=dict)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class DefinitionWriter:
    """Turns nodes into a definition. Uses of a subtree that come out the same share one of `subtrees`."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.subtrees: Json = {}
        self._names: dict[tuple[str, str], str] = {}
        self._taken: set[str] = set()

    def main(self, node: Node) -> Located:
        """Drops a first script that only zeroes entries: ours start at 0, and a mate may have set one."""
        if node.kind == "sequence" and len(node.children) > 1 and node.children[0].kind == ONCE:
            start, *rest = node.children
            assigned = {line.target for child in rest for each in child.walk() for line in each.code}
            if all(_is_needless(line, assigned) for line in start.code):
                node = rest[0] if len(rest) == 1 else Node(node.element, "sequence", rest)
        return self.write(node)

    def write(self, node: Node) -> Located:
        return Located(node.element, self._written(node))

    def _written(self, node: Node) -> Any:
        if node.kind == LEAF:
            return node.settings["node"]
        if node.kind == "if":
            return {"if": ast.unparse(node.code[0].value)}
        if node.kind == "set":
            return _assignments(node.code)
        if node.kind == ONCE:
            done = self.entries.add("done", "")
            code = [*node.code, Statement(ast.Name("true"), done)]
            return {"fallback": [{"if": done}, _assignments(code)]}
        if node.kind == "wait":
            return {"wait": node.settings["seconds"]}
        children = [self.write(child) for child in node.children]
        if node.kind == "subtree":
            return {"subtree": self._subtree(node.settings["name"], children[0])}
        below = children[0] if node.kind in DECORATORS else children
        settings = {"if": ast.unparse(node.code[0].value)} if node.kind == "guard" else node.settings
        return {node.kind: settings | {"do": below} if settings else below}

    def _subtree(self, tree: str, body: Located) -> str:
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

"""Maps the blackboards of BehaviorTree.CPP, one for each use of a subtree, onto our single one."""

import ast
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from keyword import kwlist

from ai.blackboard import TEAM
from ai.decoding import parse_python
from ai.schema import LONGEST_NAME, DefinitionError
from games.engine.xml_import.btcpp.names import TEAM_PREFIX, TRUTHS, unique
from games.engine.xml_import.btcpp.script_parser import Statement


class Entries:
    """Gives each entry of each blackboard a name of its own, since our names ignore letter case."""

    def __init__(self, senses: Collection[str]) -> None:
        self.senses = senses
        self.spellings: dict[str, str] = {}  # how the file first wrote each name of ours
        reserved = (*kwlist, *TRUTHS, "team")
        self._taken = {*senses, *reserved, *(TEAM + word for word in reserved)}

    def add(self, wanted: str, written: str, shared: bool = False) -> str:
        board = TEAM if shared else ""
        wanted = unicodedata.normalize("NFKC", wanted).lower()[:LONGEST_NAME]
        name = unique(board + (wanted if wanted.isidentifier() else "entry"), self._taken)
        self.spellings[name] = written
        return name


@dataclass(frozen=True)
class Constant:
    """A port that was given a value and not an entry. The library keeps it as text."""

    port: str
    text: str


@dataclass
class Scope:
    """One blackboard. The senses are entries of the main tree's, which has no parent."""

    entries: Entries
    parent: "Scope | None" = None
    tree: str = ""
    ports: dict[str, str] = field(default_factory=dict)
    autoremap: bool = False
    at_means_team: bool = False
    own: dict[str, str] = field(default_factory=dict)

    def bind(self, statement: Statement) -> Statement:
        """Returns the same statement with our names."""
        value, name = _Binder(self).visit(statement.value), statement.target
        if name is None:
            return Statement(value)
        target = self.look_up(name)
        if isinstance(target, Constant) or name in TRUTHS:
            raise DefinitionError("{name!r} is a constant, which a script cannot set", name=name)
        return Statement(value, target, statement.creates and self._can_create(name))

    def look_up(self, name: str) -> str | Constant:
        if self.parent is None:
            return self._in_main(name)
        if outer := self._outer_name(name):
            return self.parent.look_up(outer)
        if name in self.ports:
            return Constant(name, self.ports[name])
        if name not in self.own:
            self.own[name] = self.entries.add(re.sub(r"\W", "_", f"{self.tree}_{name}"), name)
        return self.own[name]

    def _outer_name(self, name: str) -> str | None:
        """Returns the parent's name for an entry, or None if the two do not share it."""
        if name in self.ports:
            pointer = re.fullmatch(r" *\{(.+)\} *", self.ports[name])
            return pointer and (name if self.ports[name] == "{=}" else pointer[1])
        return name if name.startswith("@") or (self.autoremap and not name.startswith("_")) else None

    def _can_create(self, name: str) -> bool:
        """The library fails to create an entry through a port such as `n="{@n}"`."""
        if self.parent is None or name.startswith("@") or not (outer := self._outer_name(name)):
            return True
        return not outer.startswith("@") and self.parent._can_create(outer)

    def _in_main(self, written: str) -> str:
        name = written.removeprefix("@")
        if name in self.entries.senses:
            return name
        if self.at_means_team and name != written:
            name = TEAM_PREFIX + name
        if name not in self.own:
            entry = name.removeprefix(TEAM_PREFIX)
            self.own[name] = self.entries.add(entry, written.removeprefix("@"), shared=entry != name)
        return self.own[name]


class _Binder(ast.NodeTransformer):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def visit_Name(self, node: ast.Name) -> ast.expr:
        found = node.id if node.id in TRUTHS else self.scope.look_up(node.id)
        if isinstance(found, Constant):
            raise DefinitionError(
                "the port {port!r} holds text, which can only be compared with a number; set an entry "
                "with a Script, and pass that",
                port=found.port,
            )
        return ast.Name(found)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        """The library reads text as a number when it compares it with one."""
        terms = [node.left, *node.comparators]
        for i, term in enumerate(terms):
            found = isinstance(term, ast.Name) and term.id not in TRUTHS and self.scope.look_up(term.id)
            if isinstance(found, Constant) and re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", found.text):
                terms[i] = parse_python(repr(float(found.text)), mode="eval").body
                break
        left, *others = map(self.visit, terms)
        return ast.Compare(left, node.ops, others)

"""Imports a BehaviorTree.CPP file: reads its elements into nodes, checks them, and writes our definition."""

import ast
import re
from dataclasses import replace

from ai.arrays import Json
from ai.blackboard import TEAM
from ai.bt.builder import MAX_DEPTH, MAX_NODES
from ai.bt.definition import COMPOSITES, DECORATORS
from ai.messages import N_
from ai.schema import DefinitionError, unknown
from games.engine.errors import InputError
from games.engine.xml_import.bindings import ImportContext
from games.engine.xml_import.btcpp.checks import Checker
from games.engine.xml_import.btcpp.conditions import POSTCONDITIONS, PRECONDITIONS, SKIPS, with_conditions
from games.engine.xml_import.btcpp.file import TreeFile
from games.engine.xml_import.btcpp.names import LARGEST_PORT, OWN_TAGS, PORTS, TAGS, UNLIMITED
from games.engine.xml_import.btcpp.nodes import LEAF, ONCE, DefinitionWriter, Node
from games.engine.xml_import.btcpp.scopes import Entries, Scope
from games.engine.xml_import.btcpp.script_parser import Statement, parse_script
from games.engine.xml_import.elements import Element

_ENDLESS = "KeepRunningUntilFailure"
_CONSTANTS = {"AlwaysSuccess": "true", "AlwaysFailure": "false"}
_NODES = {tag: kind for kind, tag in (TAGS | OWN_TAGS).items()} | {_ENDLESS: "repeat", "RunOnce": ONCE}
_NODES |= dict.fromkeys(_CONSTANTS, "if")
_SPELLINGS = {tag.lower(): tag for tag in _NODES}
_BRANCHES = (*COMPOSITES, *DECORATORS, ONCE)
_UNSUPPORTED = re.compile(
    r"(Async|Loop|Switch)\w*|IfThenElse|WhileDoElse|ParallelAll|Precondition|ManualSelector|TryCatch"
    r"|(Un)?setBlackboard|WasEntryUpdated|SkipUnlessUpdated|WaitValueUpdate|SequenceStar|SubTreePlus",
    re.IGNORECASE,
)
_ANNOTATIONS = ("name", "_description", "_uid", "_fullpath")  # the library does not act on these either
# Each of these goes on to its next child on this result (True is success), or when a child is skipped.
_GOES_ON = {"sequence": True, "reactive_sequence": True, "fallback": False, "reactive_fallback": False}


def convert(root: Element, context: ImportContext) -> Json:
    file = TreeFile(root)
    vocabulary = context.game.vocabulary if context.game else None
    entries = Entries(vocabulary.senses if vocabulary else ())
    reader, scope = _Reader(file, context), Scope(entries, at_means_team=file.is_from_first_release)
    main = reader.tree(file.main, scope)
    try:
        Checker(main, entries, vocabulary).check()
        differs = file.is_from_first_release and any(name.startswith(TEAM) for name in entries.spellings)
    except InputError:
        if not file.is_from_first_release:
            raise
        differs = True
    if differs:
        message = N_(
            "Mindfield 1.0.0 exported this tree, so its entries start at 0.0 and @ means the team; "
            "export it again for BehaviorTree.CPP"
        )
        context.warn(root, message)
    unused = []  # these never run, but their author may want them later
    for name, element in file.trees.items():
        if name not in reader.used:
            body = reader.tree(name, Scope(entries, scope, name, autoremap=True))
            unused.append(Node(element, "subtree", [body], settings={"name": name}))
    Checker(Node(root, "sequence", [main, *unused]), entries, vocabulary).check_names()
    writer = DefinitionWriter(entries)
    tree = writer.main(main)
    for node in unused:
        writer.write(node)
    return {"numbers": "btcpp", "tree": tree} | ({"subtrees": writer.subtrees} if writer.subtrees else {})


class _Reader:
    """Reads a subtree once for each use, since each use has a blackboard of its own."""

    def __init__(self, file: TreeFile, context: ImportContext) -> None:
        self.file, self.context = file, context
        self.used: set[str] = set()
        self._open: list[str] = []  # the trees that are being read, from the outermost
        self._nodes = self._depth = 0

    def tree(self, name: str, scope: Scope) -> Node:
        self.used.add(name)
        self._open.append(name)
        node = self._node(self.file.trees[name].children[0], scope)
        self._open.pop()
        return node

    def _node(self, element: Element, scope: Scope, skipped: bool | None = None) -> Node:
        self._nodes += 1
        self._depth += 1
        if self._nodes > MAX_NODES:
            raise element.error("a tree may have at most {limit} nodes, subtrees included", limit=MAX_NODES)
        if self._depth > MAX_DEPTH:
            raise element.error("a tree may be at most {limit} levels deep", limit=MAX_DEPTH)
        node = self._plain_node(element, scope)
        self._depth -= 1
        scripts = {
            attribute: _script(element, attribute, scope, assigns=attribute in POSTCONDITIONS)
            for attribute in (*PRECONDITIONS, *POSTCONDITIONS)
            if attribute in element.written
        }
        if node.kind == ONCE and _skips_later(element) and (scripts or not skipped):
            raise element.error('here <{tag}> is supported only with then_skip="false"', tag=element.tag)
        return with_conditions(node, scripts, skipped)

    def _plain_node(self, element: Element, scope: Scope) -> Node:
        """Reads the node without its pre- and post-conditions."""
        name, tag = _names(element)
        kind = _NODES.get(tag)
        if _UNSUPPORTED.fullmatch(name):
            raise element.error("the node {name!r} is not supported", name=name)
        if element.children and kind is None:
            branches = [tag for tag, kind in _NODES.items() if kind in _BRANCHES]
            raise element.error(unknown(N_("node"), name, branches))
        if element.children and kind not in _BRANCHES:
            raise element.error("{name!r} cannot have nodes under it", name=name)
        if kind is None:
            return self._leaf(element, name)
        if kind == "subtree":
            return self._subtree(element, scope)
        ports = () if tag in (_ENDLESS, *_CONSTANTS) else PORTS.get(kind, ())
        _allow(element, *ports, *(["then_skip"] if kind == ONCE else []))
        if tag in _CONSTANTS:
            return Node(element, "if", code=[Statement(ast.Name(_CONSTANTS[tag]))])
        code = _script(element, "code", scope, assigns=kind == "set") if "code" in ports else []
        if kind in COMPOSITES and not element.children:
            raise element.error("<{tag}> needs nodes under it", tag=element.tag)
        if kind in (*DECORATORS, ONCE) and len(element.children) != 1:
            raise element.error("<{tag}> needs one node under it", tag=element.tag)
        goes_on = None if all(map(_may_be_skipped, element.children)) else _GOES_ON.get(kind)
        children = [self._node(child, scope, goes_on) for child in element.children]
        if kind == ONCE:
            if children[0].kind != "set":
                raise element.error("<{tag}> is supported only around one plain Script", tag=element.tag)
            return Node(element, ONCE, code=children[0].code)
        settings = {} if tag == _ENDLESS else _settings(element, kind)
        if kind == "timeout" and settings["seconds"] == 0:  # this means no limit
            return Node(element, "sequence", children)
        return Node(element, kind, children, code, settings)

    def _leaf(self, element: Element, name: str) -> Node:
        node = Node(element, LEAF, settings={"node": self.context.leaf(element, name, *TAGS.values())})
        ports = [port for port in element.written if port[0] != "_" and port.lower() not in ("id", "name")]
        if ports and self.context.game is None:
            raise element.error(
                "unknown node {name!r}; a skill or a sense would not take {port!r}", name=name, port=ports[0]
            )
        _allow(element)
        return node

    def _subtree(self, element: Element, scope: Scope) -> Node:
        name = self.file.tree_named(element, element.attribute("ID"))
        if name == self.file.main:
            raise element.error("the main tree {name!r} includes itself", name=name)
        if name in self._open:
            loop = " > ".join([*self._open[self._open.index(name) :], name])
            raise element.error("subtree {name!r} includes itself: {loop}", name=name, loop=loop)
        ports = {
            port: text
            for port, text in element.written.items()
            if port[0].isalpha() and port != "name" and port.lower() != "id"
        }
        others = {key: text for key, text in element.written.items() if key not in ports}
        _allow(replace(element, written=others), "ID", "_autoremap")
        autoremap = _boolean(element, "_autoremap", default=False)
        if not autoremap:
            ports = self.file.default_ports(element, name, ports) | ports
        body = self.tree(name, Scope(scope.entries, scope, name, ports, autoremap))
        return Node(element, "subtree", [body], settings={"name": name})


def _is_generic(element: Element) -> bool:
    return element.named("Action", "Condition", "Control", "Decorator")


def _names(element: Element) -> tuple[str, str]:
    """Returns the node's name as it is written and as the library spells it, which is "" for a skill."""
    name = element.attribute("ID") if _is_generic(element) else element.tag
    tag = _SPELLINGS.get(name.lower(), "")
    if tag in OWN_TAGS.values() and name != tag and not element.children:
        return name, ""  # <guard/> may be a skill
    return name, tag


def _allow(element: Element, *ports: str) -> None:
    """Refuses other attributes. One that starts with _ must match in case, or the library ignores it."""
    known = [*ports, *_ANNOTATIONS, *PRECONDITIONS, *POSTCONDITIONS]
    known += ["ID"] if _is_generic(element) else []
    for attribute in element.written:
        if attribute == "_onHalted":
            raise element.error("the attribute {attribute!r} is not supported", attribute=attribute)
        if attribute.startswith("_") and attribute not in known:
            raise element.error(element.in_tag(unknown(N_("attribute"), attribute, known)))
    element.allow_attributes(*known)
    element.refuse_text()


def _boolean(element: Element, attribute: str, default: bool) -> bool:
    text = element.attributes.get(attribute, str(default))
    return element.choice(text, "true", "false", "1", "0") in ("true", "1")


def _skips_later(element: Element) -> bool:
    return _names(element)[1] == "RunOnce" and _boolean(element, "then_skip", default=True)


def _may_be_skipped(element: Element) -> bool:
    return _skips_later(element) or any(attribute in element.written for attribute in SKIPS)


def _script(element: Element, attribute: str, scope: Scope, assigns: bool) -> list[Statement]:
    try:
        statements = parse_script(_port(element, attribute))
        if assigns and not all(statement.target for statement in statements):
            raise DefinitionError("each statement here must set an entry, with := or =")
        if not assigns and (len(statements) > 1 or statements[0].target):
            raise DefinitionError("a condition is one formula that sets nothing; compare with ==")
        return [scope.bind(statement) for statement in statements]
    except DefinitionError as error:
        raise element.error(element.in_tag(error.message)) from None


def _port(element: Element, name: str) -> str:
    text = element.attribute(name)
    if text.startswith("{"):
        raise element.error(
            "{name}={text!r}: a port that reads the blackboard is not supported", name=name, text=text
        )
    return text


def _integer(element: Element, port: str, low: int, high: int = LARGEST_PORT) -> int:
    text = _port(element, port)
    number = element.whole(text, low, high)
    if not re.fullmatch(r"-?[0-9]+(\.0*)?", text):  # the library would read 1e3 as 1
        raise element.error("in <{tag}>: write {text!r} with digits alone", tag=element.tag, text=text[:40])
    return number


def _settings(element: Element, kind: str) -> Json:
    match kind:
        case "parallel":
            return _thresholds(element)
        case "sequence_with_memory":
            return {"stepwise": True}
        case "repeat" | "retry_until_successful":
            [port] = PORTS[kind]
            if _integer(element, port, UNLIMITED) == UNLIMITED:
                return {"eager": True}
            return {"times": _integer(element, port, 1), "eager": True}
        case "timeout" | "wait" | "cooldown" | "delay":
            [port] = PORTS[kind]
            # Whether the library's Delay of 0 takes a tick depends on a race between two threads.
            return {"seconds": _integer(element, port, 1 if kind == "delay" else 0) / 1000}
        case "every":
            return {"ticks": _integer(element, "ticks", 1)}
        case "random" if element.attributes.get("weights"):
            return {"weights": [element.number(weight) for weight in _port(element, "weights").split(";")]}
    return {}


def _thresholds(element: Element) -> Json:
    """Reads the counts of a Parallel. -1 means all the children, -2 all but one, and so on."""
    settings, count = {"failures": 1}, len(element.children)
    for port, setting in zip(PORTS["parallel"], ("successes", "failures"), strict=True):
        if port in element.attributes:
            number = _integer(element, port, -count, count)
            settings[setting] = count + 1 + number if number < 0 else _integer(element, port, 1, count)
    return settings

"""BehaviorTree.CPP 4 XML, which the Groot2 editor saves."""

import re
from typing import Any

from ai.arrays import Json
from ai.bt.definition import COMPOSITES, DECORATORS
from ai.schema import unknown
from games.engine.foreign.btcpp_names import OWN_TAGS, PORTS, TAGS, UNLIMITED, from_script
from games.engine.foreign.elements import Element
from games.engine.foreign.translation import At, Translation

_KINDS = {tag.lower(): kind for kind, tag in (TAGS | OWN_TAGS).items()} | {
    "keeprunninguntilfailure": "repeat"
}
_CONSTANTS = {"alwayssuccess": "true", "alwaysfailure": "false"}
_UNSUPPORTED = re.compile(
    r"(Async|Loop|Switch)\w*|IfThenElse|WhileDoElse|ParallelAll|Precondition|RunOnce|ManualSelector|TryCatch"
    r"|(Un)?setBlackboard|WasEntryUpdated|SkipUnlessUpdated|WaitValueUpdate|SequenceStar|SubTreePlus",
    re.IGNORECASE,
)
_ANNOTATIONS = ("name", "ID", "_description", "_uid", "_fullpath", "_autoremap")  # these change nothing here


def translate(root: Element, translation: Translation) -> Json:
    if root.attributes.get("btcpp_format", "4") != "4":
        raise root.error('only BTCPP_format="4" is supported')
    for child in root.children:
        if child.named("include"):
            raise child.error("<include> is not supported; put the trees in one file")
    root.allow("BehaviorTree", "TreeNodesModel", attributes=["BTCPP_format", "main_tree_to_execute"])
    trees: dict[str, Element] = {}
    for tree in (child for child in root.children if child.named("BehaviorTree")):
        name = tree.attributes.get("id", "main").lower()
        if name in trees:
            raise tree.error(f"a second tree {name!r} (the first is on line {trees[name].line})")
        if len(tree.children) != 1:
            raise tree.error(f"a <BehaviorTree> holds one node, not {len(tree.children)}")
        trees[name] = tree
    main = _main_tree(root, trees)
    nodes = {name: _node(tree.children[0], translation, main) for name, tree in trees.items()}
    return {"tree": nodes.pop(main)} | ({"subtrees": nodes} if nodes else {})


def _main_tree(root: Element, trees: dict[str, Element]) -> str:
    if not trees:
        raise root.error("there is no <BehaviorTree>")
    if named := root.attributes.get("main_tree_to_execute"):
        if named.lower() not in trees:
            raise root.error(
                unknown("tree", named, (tree.attributes.get("id", "") for tree in trees.values()))
            )
        return named.lower()
    # Groot2 often leaves it out; then it is the one that no other uses.
    used, unvisited = set(), list(trees.values())
    while unvisited:
        element = unvisited.pop()
        unvisited += element.children
        if element.named("SubTree"):
            used.add(element.attribute("ID").lower())
    tops = [name for name in trees if name not in used] or list(trees)[:1]
    if len(tops) > 1:
        raise root.error(f"say which tree to run with main_tree_to_execute: {' or '.join(tops)}")
    return tops[0]


def _node(element: Element, translation: Translation, main: str) -> At:
    generic = element.named("Action", "Condition", "Control", "Decorator")
    name = element.attribute("ID") if generic else element.tag
    kind = _KINDS.get(name.lower())
    if kind in OWN_TAGS and not element.children and name not in OWN_TAGS.values():
        kind = None  # <guard/> may be a skill
    if _UNSUPPORTED.fullmatch(name):
        raise element.error(f"the node {name!r} is not supported")
    if element.children and kind not in (*COMPOSITES, *DECORATORS):
        branches = [tag for kind, tag in (TAGS | OWN_TAGS).items() if kind in (*COMPOSITES, *DECORATORS)]
        problem = f"{name!r} cannot have nodes under it" if kind else unknown("node", name, branches)
        raise element.error(problem)
    ports = ["code"] if kind == "set" else [port.name for port in PORTS.get(kind or "", ())]
    for attribute in element.attributes:
        if attribute.startswith("_") and attribute not in _ANNOTATIONS:
            raise element.error(
                f"the attribute {attribute!r} is not supported; use a ScriptCondition or a Script"
            )
    element.allow_attributes(*ports, *_ANNOTATIONS)

    if name.lower() in _CONSTANTS:
        return At(element, {"if": _CONSTANTS[name.lower()]})
    if kind is None:
        return At(element, translation.leaf(element, name, *TAGS.values()))
    if kind == "subtree" and element.attribute("ID").lower() == main:
        raise element.error(f"the main tree {element.attribute('ID')!r} includes itself")
    children = [_node(child, translation, main) for child in element.children]
    return At(element, {kind: _contents(element, kind, children, translation)})


def _contents(element: Element, kind: str, children: list[At], translation: Translation) -> Any:
    if kind == "subtree":
        return element.attribute("ID")
    if kind == "set":
        return _assignments(element)
    settings = _settings(element, kind)
    if kind in ("if", "wait"):
        return settings.popitem()[1]
    if not children or (kind in DECORATORS and len(children) > 1):
        raise element.error(f"<{element.tag}> needs {'one node' if kind in DECORATORS else 'nodes'} under it")
    if settings.get("successes", len(children)) < len(children) and "failure_count" not in element.attributes:
        remark = (
            "with no failure_count, this fails once it cannot succeed; BehaviorTree.CPP would at one failure"
        )
        translation.warnings.append(element.remark(remark))
    below = children[0] if kind in DECORATORS else children
    return settings | {"do": below} if settings else below


def _settings(element: Element, kind: str) -> Json:
    settings: Json = {}
    for port in PORTS.get(kind, ()):
        optional = kind in ("parallel", "random") or element.named("KeepRunningUntilFailure")
        if optional and not element.attributes.get(port.name):
            continue
        text = element.attribute(port.name)
        if text.startswith("{"):
            raise element.error(f"{port.name}={text!r}: a port that reads the blackboard is not supported")
        if port.setting == "seconds":
            settings["seconds"] = element.number(text) / 1000
        elif port.setting == "condition":
            settings["if"] = from_script(text)
        elif port.setting == "weights":
            settings["weights"] = [element.number(weight) for weight in text.split(";")]
        elif kind == "parallel" and element.whole(text, least=-len(element.children)) < 0:
            settings[port.setting] = (
                len(element.children) + 1 + element.whole(text, least=-len(element.children))
            )
        elif element.whole(text, least=UNLIMITED) != UNLIMITED:
            settings[port.setting] = element.whole(text, least=1)
    return settings


def _assignments(element: Element) -> Json:
    formulas: Json = {}
    for statement in filter(str.strip, element.attribute("code").split(";")):
        parts = re.fullmatch(r"\s*(@?\w+)\s*([-+*/:]?)=(?!=)(.+)", statement, re.DOTALL)
        if not parts:
            raise element.error(f"{statement.strip()!r} is not supported in a Script; write name := formula")
        name, sign, formula = from_script(parts[1]).lower(), parts[2].strip(":"), from_script(parts[3])
        if name in formulas:
            raise element.error(f"setting {name!r} twice in one Script is not supported; use two")
        formulas[name] = f"{name} {sign} ({formula})" if sign else formula
    return formulas

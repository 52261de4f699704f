"""Imports GAIA's `<BT>`, whose nodes are those of Panda BT."""

import re
from typing import Any

from ai.arrays import Json
from ai.messages import N_
from ai.schema import unknown
from games.engine.xml_import.bindings import ImportContext
from games.engine.xml_import.elements import Element, Located

_COMPOSITES = {
    "sequence": "sequence",
    "fallback": "fallback",
    "parallel": "parallel",
    "race": "race",
    "random": "random",
    "while": "reactive_sequence",  # its first child is asked again at every tick
}
_DECORATORS = {"repeat": "repeat", "not": "inverter", "mute": "force_success"}
_TASKS = {"succeed": {"if": "true"}, "fail": {"if": "false"}, "running": {"repeat": {"if": "true"}}}


def convert(root: Element, context: ImportContext) -> Json:
    forest = root.allow("BTid", "Bt").find("Bt").allow("Trees").find("Trees").allow("Tree")
    trees = forest.children
    roots = [tree for tree in trees if tree.allow("Name", "Child_Nodes", attributes=["Root"]).flag("Root")]
    if len(roots) != 1:
        raise forest.error('one <Tree> needs Root="YES", and {count} have it', count=len(roots))
    main = roots[0].find("Name").value or "Root"

    def body(tree: Element) -> Located:
        nodes = _children(tree, context, main)
        if not nodes:
            raise tree.error("this <Tree> has no nodes")
        return nodes[0] if len(nodes) == 1 else Located(tree, {"sequence": nodes})

    subtrees: Json = {}
    for tree in trees:
        if tree is not roots[0]:
            name = tree.find("Name").required().lower()
            if name in (*subtrees, main.lower()):
                raise tree.error("a second tree {name!r}", name=name)
            subtrees[name] = body(tree)
    definition = {"tree": body(roots[0])} | ({"subtrees": subtrees} if subtrees else {})
    root.refuse_unread()
    return definition


def _children(parent: Element, context: ImportContext, main: str) -> list[Located]:
    nodes = parent.find("Child_Nodes").allow("CN").children
    return [Located(node.find("CN_Name"), _node(node, context, main)) for node in nodes]


def _node(node: Element, context: ImportContext, main: str) -> Any:
    kind, label = node.allow("CN_Type", "CN_Name", "Child_Nodes").find("CN_Type"), node.find("CN_Name")
    children = _children(node, context, main)
    if kind.choice(kind.required(), "node", "tree") == "tree":
        if label.required().lower() == main.lower():
            raise label.error("the root tree {main!r} includes itself", main=main)
        if children:
            raise label.error("a reference to a tree cannot have nodes under it")
        return {"subtree": label.required()}

    call = re.fullmatch(r"(.*?)\s*\((.*)\)", label.required())  # as in repeat(3)
    written, arguments = (call[1], call[2].split(",")) if call else (label.required(), [])
    name, numbers = written.lower(), [argument.strip() for argument in arguments if argument.strip()]
    if name in _COMPOSITES or name in _DECORATORS:
        return _branch(label, name, numbers, children)
    if children:
        raise label.error(unknown(N_("node"), written, [*_COMPOSITES, *_DECORATORS]))
    if name == "wait" and len(numbers) == 1:
        return {"wait": label.number(numbers[0])}
    if numbers:
        raise label.error("{written!r} with arguments is not supported", written=written)
    return _TASKS.get(name) or context.leaf(label, written, *_COMPOSITES, *_DECORATORS)


def _branch(label: Element, name: str, numbers: list[str], children: list[Located]) -> Json:
    if name == "while" and len(children) < 2:
        raise label.error("{name!r} needs a condition and a node under it", name=name)
    if not children:
        raise label.error("{name!r} needs nodes under it", name=name)
    below: Any = children
    if name in _DECORATORS:
        below = children[0] if len(children) == 1 else {"sequence": children}
    if name == "repeat" and len(numbers) == 1:
        below = {"times": label.whole(numbers[0], low=1), "do": below}
    elif name == "random" and numbers:
        below = {"weights": [label.number(weight) for weight in numbers], "do": below}
    elif numbers:
        raise label.error("{name!r} with these arguments is not supported", name=name)
    return {(_COMPOSITES | _DECORATORS)[name]: below}

"""GAIA's `<BT>`, whose nodes are those of Panda BT."""

import re
from typing import Any

from ai.arrays import Json
from ai.messages import N_
from ai.schema import unknown
from games.engine.xml_import.elements import Element
from games.engine.xml_import.translation import At, Translation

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


def translate(root: Element, translation: Translation) -> Json:
    shelf = root.allow("BTid", "Bt").find("Bt").allow("Trees").find("Trees").allow("Tree")
    roots = [
        tree for tree in shelf.children if tree.allow("Name", "Child_Nodes", attributes=["Root"]).flag("Root")
    ]
    if len(roots) != 1:
        raise shelf.error(N_('one <Tree> needs Root="YES", and {count} have it', count=len(roots)))
    main = roots[0].find("Name").value or "Root"

    def body(tree: Element) -> At:
        nodes = _children(tree, translation, main)
        if not nodes:
            raise tree.error(N_("this <Tree> has no nodes"))
        return nodes[0] if len(nodes) == 1 else At(tree, {"sequence": nodes})

    subtrees: Json = {}
    for tree in shelf.children:
        if tree is not roots[0]:
            name = tree.find("Name").required().lower()
            if name in (*subtrees, main.lower()):
                raise tree.error(N_("a second tree {name!r}", name=name))
            subtrees[name] = body(tree)
    definition = {"tree": body(roots[0])} | ({"subtrees": subtrees} if subtrees else {})
    root.refuse_unread()
    return definition


def _children(parent: Element, translation: Translation, main: str) -> list[At]:
    nodes = parent.find("Child_Nodes").allow("CN").children
    return [At(node.find("CN_Name"), _node(node, translation, main)) for node in nodes]


def _node(node: Element, translation: Translation, main: str) -> Any:
    sort, label = node.allow("CN_Type", "CN_Name", "Child_Nodes").find("CN_Type"), node.find("CN_Name")
    children = _children(node, translation, main)
    if sort.choice(sort.required(), "node", "tree") == "tree":
        if label.required().lower() == main.lower():
            raise label.error(N_("the root tree {main!r} includes itself", main=main))
        if children:
            raise label.error(N_("a reference to a tree cannot have nodes under it"))
        return {"subtree": label.required()}

    call = re.fullmatch(r"(.*?)\s*\((.*)\)", label.required())  # as in repeat(3)
    written, arguments = (call[1], call[2].split(",")) if call else (label.required(), [])
    name, numbers = written.lower(), [argument.strip() for argument in arguments if argument.strip()]
    if name in _COMPOSITES or name in _DECORATORS:
        return _branch(label, name, numbers, children)
    if children:
        raise label.error(unknown("node", written, [*_COMPOSITES, *_DECORATORS]))
    if name == "wait" and len(numbers) == 1:
        return {"wait": label.number(numbers[0])}
    if numbers:
        raise label.error(N_("{written!r} with arguments is not supported", written=written))
    return _TASKS.get(name) or translation.leaf(label, written, *_COMPOSITES, *_DECORATORS)


def _branch(label: Element, name: str, numbers: list[str], children: list[At]) -> Json:
    if not children or (name == "while" and len(children) < 2):
        raise label.error(
            N_(
                "{name!r} needs {value} under it",
                name=name,
                value="a condition and a node" if name == "while" else "nodes",
            )
        )
    below: Any = children
    if name in _DECORATORS:
        below = children[0] if len(children) == 1 else {"sequence": children}
    if name == "repeat" and len(numbers) == 1:
        below = {"times": label.whole(numbers[0], least=1), "do": below}
    elif name == "random" and numbers:
        below = {"weights": [label.number(weight) for weight in numbers], "do": below}
    elif numbers:
        raise label.error(N_("{name!r} with these arguments is not supported", name=name))
    return {(_COMPOSITES | _DECORATORS)[name]: below}

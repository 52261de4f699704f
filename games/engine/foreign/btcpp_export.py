"""Writes a tree as BehaviorTree.CPP 4 XML, with a model of the game's skills for Groot2's palette."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ai.bt import Tree
from ai.bt.definition import COMPOSITES, SKILL, Sketch
from games.engine.foreign.btcpp_names import OWN_TAGS, PORTS, TAGS, UNLIMITED, to_script


def export_tree(tree: Tree) -> bytes:
    nursery, main = tree.nursery, "Main"
    while main.lower() in nursery.subtrees:
        main += "Tree"
    root = Element("root", BTCPP_format="4", main_tree_to_execute=main)
    for name, sketch in ({main: nursery.root} | nursery.subtrees).items():
        SubElement(root, "BehaviorTree", ID=name).append(_element(sketch))
    model = SubElement(root, "TreeNodesModel")
    for skill in nursery.vocabulary.skills.values():
        SubElement(SubElement(model, "Action", ID=skill.name), "description").text = skill.meaning
    for kind, tag in OWN_TAGS.items():
        declared = SubElement(model, "Control" if kind in COMPOSITES else "Decorator", ID=tag)
        for port in PORTS.get(kind, ()):
            SubElement(declared, "input_port", name=port.name)
    indent(root)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def _element(sketch: Sketch) -> Element:
    if sketch.kind == SKILL:
        return Element(sketch.settings["name"])
    element = Element((TAGS | OWN_TAGS)[sketch.kind])
    if sketch.kind == "subtree":
        element.attrib = {"ID": sketch.settings["name"], "_autoremap": "true"}  # ours share one blackboard
    elif sketch.kind == "set":
        statements = (
            f"{to_script(name)} := {to_script(formula)}" for name, formula in sketch.settings.items()
        )
        element.attrib = {"code": "; ".join(statements)}
    else:
        element.attrib = {port.name: _port_text(sketch, port.setting) for port in PORTS.get(sketch.kind, ())}
    element.extend(_element(child) for child in sketch.children)
    return element


def _port_text(sketch: Sketch, setting: str) -> str:
    value = sketch.settings[setting]
    if setting == "seconds":
        return str(round(value * 1000))
    if setting == "condition":
        return to_script(value)
    if setting == "weights":
        return ";".join(f"{weight:g}" for weight in value)
    if setting == "failures" and value is None:  # as many as put success out of reach
        return str(len(sketch.children) + 1 - (sketch.settings["successes"] or len(sketch.children)))
    return str(UNLIMITED if value is None else value)

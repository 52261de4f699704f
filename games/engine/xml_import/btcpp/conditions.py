"""Turns the pre- and post-conditions of BehaviorTree.CPP, such as `_skipIf`, into nodes of ours."""

from collections.abc import Mapping, Sequence

from games.engine.xml_import.btcpp.nodes import Node
from games.engine.xml_import.btcpp.script_parser import Statement

SKIPS = ("_skipIf", "_while")
PRECONDITIONS = ("_failureIf", "_successIf", *SKIPS)
POSTCONDITIONS = ("_onSuccess", "_onFailure", "_post")


def with_conditions(node: Node, scripts: Mapping[str, Sequence[Statement]], skipped: bool | None) -> Node:
    """Puts the nodes around `node` that carry out its `scripts`.

    We have no status for a skipped node. It returns `skipped`, the result on which its parent goes on.
    """
    element = node.element

    def unless(attribute: str, answer: bool, node: Node) -> Node:
        """Returns `answer` instead of running the node. Only `_while` is tested again while the node runs."""
        if attribute not in scripts:
            return node
        test, reactive = Node(element, "if", code=scripts[attribute]), attribute == "_while"
        if answer == reactive:
            test = Node(element, "inverter", [test])
        return Node(element, "reactive_" * reactive + ("fallback" if answer else "sequence"), [test, node])

    skips = [attribute for attribute in SKIPS if attribute in scripts]
    if skips and (skipped is None or "_failureIf" in scripts or "_successIf" in scripts):
        raise element.error(
            "{skip!r} is supported only in a sequence or a fallback that has a node which is never "
            "skipped, and not beside _failureIf or _successIf",
            skip=skips[0],
        )
    node = unless("_failureIf", False, unless("_successIf", True, node))
    always = scripts.get("_post", ())
    if code := [*scripts.get("_onSuccess", ()), *always]:
        node = Node(element, "sequence", [node, Node(element, "set", code=code)])
    if code := [*scripts.get("_onFailure", ()), *always]:
        afterwards = Node(element, "force_failure", [Node(element, "set", code=code)])
        node = Node(element, "fallback", [node, afterwards])
    return unless("_skipIf", bool(skipped), unless("_while", bool(skipped), node))

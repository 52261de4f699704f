"""Rewrites decision trees as a behaviour tree, with one branch for each channel of skills.

A split becomes a fallback: "if the condition holds do this, and otherwise do that". The smaller side goes
under the condition, so the tree reads as a list of exceptions that ends with the usual thing to do.
A leaf that uses no skill becomes a failure, so it need not be written at all.
"""

from collections.abc import Collection, Sequence
from typing import Any, TypeAlias

from ai.brain import REST, Vocabulary
from ai.distillation.decision_tree import Split, Tree, count_leaves
from ai.parameters import number_text

Node: TypeAlias = Any  # as it is written in a file


def behaviour_tree(trees: Sequence[Tree], vocabulary: Vocabulary, flags: Collection[str]) -> dict[str, Node]:
    """Returns the keys `tree` and `subtrees` of a file. `flags` are the senses that are only 0 or 1."""
    subtrees = {
        channel: _Converter(skills, list(vocabulary.senses), flags).node(tree)
        for (channel, skills), tree in zip(vocabulary.channels.items(), trees, strict=True)
        if tree != REST
    }
    branches: list[Node] = [{"force_success": {"subtree": channel}} for channel in subtrees]
    if any(skill.until for skill in vocabulary.skills.values()):
        # Such a skill can be running, and a sequence would then skip the channels after it.
        return {
            "tree": {"parallel": [{"repeat": each} for each in branches] or [{"wait": 1}]},
            "subtrees": subtrees,
        }
    return {"tree": {"reactive_sequence": branches or [{"wait": 1}]}, "subtrees": subtrees}


class _Converter:
    def __init__(self, skills: Sequence[str], senses: Sequence[str], flags: Collection[str]) -> None:
        self._skills, self._senses, self._flags = skills, senses, flags

    def node(self, tree: Tree) -> Node:
        if not isinstance(tree, Split):
            return self._skills[tree - 1]
        sides = [(self._test(tree, above), side) for above, side in enumerate((tree.below, tree.above))]
        # A side that may fail must not lead on to the other one, so it comes second.
        sides.sort(key=lambda each: (_may_rest(each[1]), count_leaves(each[1])))
        (test, first), (opposite, second) = sides
        if first == REST or second == REST:
            return (
                _guarded(opposite, self.node(second)) if first == REST else _guarded(test, self.node(first))
            )
        otherwise = _guarded(opposite, self.node(second)) if _may_rest(first) else self.node(second)
        return {
            "reactive_fallback": [
                _guarded(test, self.node(first)),
                *_children(otherwise, "reactive_fallback"),
            ]
        }

    def _test(self, split: Split, above: int) -> str:
        sense = self._senses[split.sense]
        if sense in self._flags:
            return sense if above else f"not {sense}"
        return f"{sense} {'>' if above else '<='} {number_text(split.threshold)}"


def _may_rest(tree: Tree) -> bool:
    return _may_rest(tree.below) or _may_rest(tree.above) if isinstance(tree, Split) else tree == REST


def _guarded(test: str, node: Node) -> Node:
    """Conditions that follow one another are joined into one."""
    *checks, action = _children(node, "reactive_sequence")
    return {"reactive_sequence": [{"if": " and ".join([test, *(each["if"] for each in checks)])}, action]}


def _children(node: Node, composite: str) -> list[Node]:
    return list(node[composite]) if isinstance(node, dict) and composite in node else [node]

"""A behaviour tree as a brain."""

import numpy as np

from ai.arrays import Json
from ai.brain import Decision, Situation, Vocabulary
from ai.bt.definition import TreeDefinition, read_node
from ai.bt.node import Node, Tick
from ai.schema import DefinitionError, inside, parse

MAX_NODES = 1000
STATUS_LETTERS = ".SFR"  # idle, success, failure, running


class Tree:
    """A behaviour tree.

    Each decision is one tick, which travels down from the root. Leaves test senses and switch skills
    on; the nodes above them decide, from their children's answers, which leaves the tick reaches.
    Nothing carries over: a decision holds only the skills that were ticked in it.
    """

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._written = parse(TreeDefinition, definition).tree
        self._nodes = [{"label": node.label, "depth": depth} for node, depth in self._grow().walk()]
        if len(self._nodes) > MAX_NODES:
            raise DefinitionError(f"a tree may have at most {MAX_NODES} nodes", ("tree",))

    def build(self, agents: int) -> "TreeBrain":
        return TreeBrain(self._grow(), self.vocabulary, agents)

    def outline(self) -> Json:
        return {"nodes": self._nodes}

    def _grow(self) -> Node:
        with inside("tree"):
            return read_node(self._written, self.vocabulary)


class TreeBrain:
    def __init__(self, root: Node, vocabulary: Vocabulary, agents: int) -> None:
        self.root = root
        self._vocabulary = vocabulary
        nodes = [node for node, _ in root.walk()]
        for number, node in enumerate(nodes):
            node.prepare(number, agents)
        self._trace = np.zeros((len(nodes), agents), np.int8)

    def decide(self, situation: Situation) -> Decision:
        decision = Decision(self._vocabulary, len(situation.awake))
        tick = Tick(situation, decision, np.zeros_like(self._trace))
        self.root.tick(tick, situation.awake)
        np.copyto(self._trace, tick.trace, where=situation.awake)
        return decision

    def thoughts(self, agent: int) -> Json:
        return {"nodes": "".join(STATUS_LETTERS[status] for status in self._trace[:, agent])}

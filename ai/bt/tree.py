"""Runs a behaviour tree as a brain. Each decision is one tick, and holds only the skills used in it."""

import functools
from collections import ChainMap
from typing import cast

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask, choose, reset_arrays
from ai.batch_thoughts import BatchThoughts
from ai.blackboard import Blackboard, clipped
from ai.brain import Decision, Situation, Vocabulary
from ai.bt.builder import TreeBuilder
from ai.bt.lint import lint
from ai.bt.node import RUNNING, SUCCESS, Node, Tick
from ai.schema import LintWarning

STATUS_LETTERS = ".SFR"  # idle, success, failure, running
_LETTER_OF = STATUS_LETTERS.encode().ljust(256)


class Tree:
    """The `BrainFactory` of a behaviour tree."""

    def __init__(self, definition: Json, vocabulary: Vocabulary) -> None:
        self.builder = TreeBuilder(definition, vocabulary)
        self._nodes = [node.describe() | {"depth": depth} for node, depth in self.builder.build().walk()]

    def build(self, agents: int) -> "TreeBrain":
        board = Blackboard(self.builder.entries, agents, clips=not self.builder.btcpp_numbers)
        return TreeBrain(self.builder.build(), self.builder.vocabulary, board, agents)

    def outline(self) -> Json:
        return {"nodes": self._nodes}

    def restart(self, brain: "TreeBrain", agents: Ints) -> None:
        reset_arrays(brain.memories(), self._unused_memories, agents, len(brain.root.running))

    @functools.cached_property
    def _unused_memories(self) -> list[Array]:
        return self.build(1).memories()

    def senses_read(self) -> set[str]:
        return {name for condition in self.builder.conditions.values() for name in condition.reads}

    def lint(self) -> list[LintWarning]:
        return lint(self.builder)


class TreeBrain:
    def __init__(self, root: Node, vocabulary: Vocabulary, board: Blackboard, agents: int) -> None:
        self.root = root
        self.board = board
        self._vocabulary = vocabulary
        self._nodes = nodes = [node for node, _ in root.walk()]
        for number, node in enumerate(nodes):
            node.prepare(number, agents)
        self._trace: Ints = np.zeros((len(nodes), agents), np.int8)
        self._cache: dict[int, Json] = {}  # thoughts, which change only at a decision

    def decide(self, situation: Situation) -> Decision:
        decision, board = Decision(self._vocabulary, len(situation.mask)), self.board
        values = ChainMap(board.values, cast(Json, situation.senses)) if board.values else situation.senses
        tick = Tick(situation, values, board, decision, np.zeros(self._trace.shape, np.int8))
        if situation.team:
            board.fetch(situation.team, situation.mask)
        self.root.tick(tick, situation.mask)
        if situation.team:
            board.publish(situation.team)
        self._trace = choose(situation.mask, tick.trace, self._trace)
        self._cache = {agent: kept for agent, kept in self._cache.items() if not situation.mask[agent]}
        return decision

    def memories(self) -> list[Array]:
        """Lists the arrays that its nodes and its blackboard keep from one tick to the next."""
        kept = [each for node in self._nodes for each in vars(node).values() if isinstance(each, np.ndarray)]
        return [*kept, *self.board.values.values()]

    def parts(self) -> list[tuple[str, int]]:
        return [(node.label, depth) for node, depth in self.root.walk()]

    def active(self) -> Mask:
        """A node that failed does not count as active."""
        active: Mask = (self._trace == SUCCESS) | (self._trace == RUNNING)
        return active

    def batch_thoughts(self) -> BatchThoughts:
        board = self._shown_entries().items()
        return BatchThoughts.of(self._trace, self._thoughts, {("board", name): row for name, row in board})

    def thoughts(self, agent: int) -> Json:
        if agent not in self._cache:
            self._cache[agent] = self._thoughts(agent)
        return self._cache[agent]

    def _thoughts(self, agent: int) -> Json:
        thoughts: Json = {"nodes": self._trace[:, agent].tobytes().translate(_LETTER_OF).decode()}
        if self.board.values:
            board = self._shown_entries().items()
            thoughts["board"] = {name: round(row.item(agent), 3) for name, row in board}
        return thoughts

    def _shown_entries(self) -> dict[str, Floats]:
        """Thoughts are stored as JSON, which has no infinity."""
        rows = self.board.values.items()
        return {name: row if self.board.clips else clipped(row) for name, row in rows}

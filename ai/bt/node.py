"""What every node of a behaviour tree shares.

A tick carries a mask of the agents that reach the node, and the node answers with a status for
each of them. So one walk over the tree serves the whole batch.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask
from ai.blackboard import Blackboard
from ai.brain import Decision, Situation
from ai.conditions import Values

IDLE: Final = 0  # the tick did not reach the node
SUCCESS: Final = 1
FAILURE: Final = 2
RUNNING: Final = 3


@dataclass(frozen=True)
class Tick:
    """One decision on its way through the tree."""

    situation: Situation
    values: Values  # what conditions read: the senses, and the blackboard as it stands
    board: Blackboard
    decision: Decision
    trace: Ints  # [node, agent]: what each node answered


class Node(ABC):
    def __init__(self, kind: str, children: Sequence["Node"] = (), detail: str = "") -> None:
        self.kind = kind
        self.label = f"{kind} {detail}".strip()
        self.children = list(children)

    @property
    def child(self) -> "Node":
        """A decorator's only one."""
        return self.children[0]

    def prepare(self, number: int, agents: int) -> None:
        """Gives the node its row of the trace, and memory for a batch of this size."""
        self.number = number
        self.running: Mask = np.zeros(agents, bool)

    def tick(self, tick: Tick, agents: Mask) -> Ints:
        """Runs the node for `agents`, and returns a status for everyone: IDLE for the rest."""
        status: Ints = tick.trace[self.number]
        if np.count_nonzero(agents):
            np.multiply(self.update(tick, agents), agents, out=status)  # 0 is IDLE
            self.running = (self.running & ~agents) | (status == RUNNING)
        return status

    def halt(self, agents: Mask) -> None:
        """Interrupts the node and its running descendants, so that their next tick starts afresh."""
        interrupted = agents & self.running
        if np.count_nonzero(interrupted):
            self.running = self.running & ~interrupted
            for child in self.children:
                child.halt(interrupted)

    @abstractmethod
    def update(self, tick: Tick, agents: Mask) -> Ints:
        """The node's own logic. Only the entries for `agents` are read from the result."""

    def describe(self) -> Json:
        return {"kind": self.kind, "label": self.label}

    def walk(self, depth: int = 0) -> Iterator[tuple["Node", int]]:
        """This node and all below it with their depths, in reading order."""
        yield self, depth
        for child in self.children:
            yield from child.walk(depth + 1)


class TimedNode(Node):
    """A node with a stopwatch for each agent, which starts whenever the node does."""

    def __init__(self, kind: str, children: Sequence[Node], seconds: float) -> None:
        super().__init__(kind, children, f"{seconds:g}")
        self.seconds = seconds

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.started_at: Floats = np.full(agents, -np.inf)

    def start(self, tick: Tick, agents: Mask) -> None:
        np.copyto(self.started_at, tick.situation.time, where=agents)

    def expired(self, tick: Tick) -> Mask:
        return tick.situation.time - self.started_at >= self.seconds - 1e-9  # 0.1 + 0.2 is not 0.3

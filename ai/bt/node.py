"""The plain behaviour tree: a node, and the two nodes that most trees are made of.

A tree builds behaviour from small parts, so a new behaviour is one new branch. At each decision a *tick*
travels down from the root. Each node that it reaches returns a *status*: success, failure, or running if
it needs more ticks. A leaf tests a condition or uses a skill. The nodes above decide, from the statuses
of their children, where the tick goes next. A *sequence* ticks its children until one fails, and a
*fallback* (or selector) until one succeeds. Both go straight back to a child that was left running.
So, when no child is running, this tree dodges if there is danger, and otherwise attacks:

    fallback: [{sequence: [{if: danger}, dodge]}, attack]

One tree runs a whole batch of agents. A tick carries a *mask*, with a boolean for each agent that says
whether it has reached the node, and the node returns an array of statuses. So one walk serves them all.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

import numpy as np

from ai.arrays import Ints, Json, Mask, choose
from ai.blackboard import Blackboard
from ai.brain import Decision, Situation
from ai.conditions import Values

IDLE: Final = 0  # the tick did not reach the node
SUCCESS: Final = 1
FAILURE: Final = 2
RUNNING: Final = 3


@dataclass(frozen=True)
class Tick:
    """What the nodes read and write during one decision."""

    situation: Situation
    values: Values  # what conditions read: the senses, and the entries of the blackboard
    board: Blackboard  # numbers that the tree keeps from one tick to the next
    decision: Decision
    trace: Ints  # a row for each node, with the status that it returned to each agent


class Node(ABC):
    is_instant = False  # True for a node that never returns RUNNING unless a child does

    def __init__(self, kind: str, children: Iterable["Node"] = (), detail: str = "") -> None:
        self.kind = kind  # its name in a file, such as `sequence`
        self.label = f"{kind} {detail}".strip()  # what the inspector shows
        self.children = list(children)
        # Most branches never run, and are much quicker without the bookkeeping for it.
        self.can_run: bool = not self.is_instant or any(child.can_run for child in self.children)

    @property
    def child(self) -> "Node":
        """A decorator is a node with only this one child."""
        return self.children[0]

    def prepare(self, number: int, agents: int) -> None:
        """Gives the node its row of the trace, and makes its memory for a batch of this size."""
        self.number = number
        self.running: Mask = np.zeros(agents, bool)  # the agents for whom it is running

    def tick(self, tick: Tick, agents: Mask) -> Ints:
        """Runs the node for `agents`, and returns a status for the whole batch, with IDLE for the others."""
        status: Ints = tick.trace[self.number]
        if np.count_nonzero(agents):
            np.multiply(self.update(tick, agents), agents, out=status)  # the others get 0, which is IDLE
            if self.can_run:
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
        """Carries out the node's own logic. Only the entries for `agents` are read from the result."""

    def describe(self) -> Json:
        return {"kind": self.kind, "label": self.label}

    def walk(self, depth: int = 0) -> Iterator[tuple["Node", int]]:
        """Yields this node and all below it, with their depths, in the order of the file."""
        yield self, depth
        for child in self.children:
            yield from child.walk(depth + 1)


class Sequence(Node):
    """Ticks its children in order until one does not succeed. It resumes a child that was left running."""

    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        result: Ints = np.full(len(agents), SUCCESS, np.int8)
        arriving = agents & ~self.running if self.can_run else agents  # these start at the first child
        for child in self.children:
            if child.can_run:
                arriving = arriving | (agents & child.running)
            status = child.tick(tick, arriving)
            result = np.maximum(result, status)  # FAILURE and RUNNING are greater than SUCCESS
            arriving = status == SUCCESS
        return result


class Fallback(Node):
    """Ticks its children in order until one does not fail. It resumes a child that was left running."""

    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        result: Ints = np.full(len(agents), FAILURE, np.int8)
        arriving = agents & ~self.running if self.can_run else agents
        for child in self.children:
            if child.can_run:
                arriving = arriving | (agents & child.running)
            status = child.tick(tick, arriving)
            result = choose(arriving, status, result)  # `choose` is a faster `np.where`
            arriving = status == FAILURE
        return result

"""Composites are nodes with several children. The plain `Sequence` and `Fallback` are in `node.py`."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Ints, Mask, choose
from ai.bt.node import FAILURE, RUNNING, SUCCESS, Node, Tick


class ReactiveSequence(Node):
    """A sequence that starts from its first child at every tick, so an earlier child can interrupt."""

    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return _tick_while(SUCCESS, self.children, tick, agents)


class ReactiveFallback(Node):
    """A fallback that starts from its first child at every tick, so an earlier child can interrupt."""

    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return _tick_while(FAILURE, self.children, tick, agents)


def _tick_while(wanted: int, children: Sequence[Node], tick: Tick, agents: Mask) -> Ints:
    """Ticks the children in order while they return the `wanted` status, and halts the rest."""
    result: Ints = np.full(len(agents), wanted, np.int8)
    arriving = agents
    for child in children:
        if child.can_run:
            child.halt(agents & ~arriving)
        elif not np.count_nonzero(arriving):
            continue
        status = child.tick(tick, arriving)
        result = choose(arriving, status, result)
        arriving = status == wanted
    return result


class SequenceWithMemory(Node):
    """A sequence that keeps its place when it fails or is halted. Only success starts it over.

    If it is `stepwise`, it waits for the next tick after each child that succeeds at once.
    """

    def __init__(self, kind: str, children: Sequence[Node], stepwise: bool) -> None:
        super().__init__(kind, children)
        self.stepwise = stepwise

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.position = np.zeros(agents, int)

    def update(self, tick: Tick, agents: Mask) -> Ints:
        result: Ints = np.full(len(agents), SUCCESS, np.int8)
        for i, child in enumerate(self.children):
            arriving, fresh = agents & (self.position == i), ~child.running
            status = child.tick(tick, arriving)
            result = choose(arriving, status, result)
            self.position += status == SUCCESS
            if self.stepwise and child is not self.children[-1]:
                pausing = fresh & (status == SUCCESS)
                result, agents = choose(pausing, RUNNING, result), agents & ~pausing
        self.position %= len(self.children)
        return result


class Parallel(Node):
    """Ticks each child that has not finished yet, until the outcome is certain, and then halts the rest.

    It succeeds once `successes` children have, and fails once that is no longer possible, or after
    `failures` of them have failed. A *race* needs one success.
    """

    def __init__(
        self, kind: str, children: Sequence[Node], successes: int | None = None, failures: int | None = None
    ) -> None:
        self.successes = successes or len(children)
        self.failures = min(failures or len(children), len(children) - self.successes + 1)
        super().__init__(kind, children, f"{self.successes} of {len(children)}" if kind == "parallel" else "")

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.succeeded, self.failed = np.zeros(agents, int), np.zeros(agents, int)

    def update(self, tick: Tick, agents: Mask) -> Ints:
        starting = agents & ~self.running
        self.succeeded[starting] = self.failed[starting] = 0
        undecided = agents
        for child in self.children:
            status = child.tick(tick, undecided & (starting | child.running))
            self.succeeded += status == SUCCESS
            self.failed += status == FAILURE
            undecided = undecided & (self.succeeded < self.successes) & (self.failed < self.failures)
        for child in self.children:
            child.halt(agents & ~undecided)
        return choose(undecided, RUNNING, choose(self.succeeded >= self.successes, SUCCESS, FAILURE))


class Random(Node):
    """Draws one child by its weight, keeps to it while it runs, and returns its status."""

    def __init__(self, kind: str, children: Sequence[Node], weights: Sequence[float] = ()) -> None:
        super().__init__(kind, children, ":".join(f"{weight:g}" for weight in weights))
        totals = np.cumsum(weights or [1.0] * len(children))
        self._bounds = totals / totals[-1]

    def update(self, tick: Tick, agents: Mask) -> Ints:
        result: Ints = np.full(len(agents), FAILURE, np.int8)
        starting = agents & ~self.running
        drawn = np.searchsorted(self._bounds, tick.situation.rng.uniform(self.number), side="right")
        for i, child in enumerate(self.children):
            arriving = (starting & (drawn == i)) | (agents & child.running)
            result = choose(arriving, child.tick(tick, arriving), result)
        return result

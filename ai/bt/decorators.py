"""Nodes with one child, whose answer or timing they change."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ai.arrays import Ints, Json, Mask, choose
from ai.bt.node import FAILURE, IDLE, RUNNING, SUCCESS, Node, Tick, TimedNode
from ai.conditions import Condition


class Subtree(Node):
    """Gives a branch a name, and answers as the branch does."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return self.child.tick(tick, agents)


class Relabel(Node):
    """Answers `success` or `failure` when its child does: `inverter`, `force_success`, `force_failure`."""

    def __init__(self, kind: str, children: Sequence[Node], success: int, failure: int) -> None:
        super().__init__(kind, children)
        self._answers = np.array([IDLE, success, failure, RUNNING], np.int8)

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return self._answers[self.child.tick(tick, agents)]


class Guard(Node):
    """Ticks its child only while a condition holds. Otherwise it halts the child, and fails."""

    def __init__(self, children: Sequence[Node], condition: Condition) -> None:
        super().__init__("guard", children, condition.text)
        self.condition = condition

    def update(self, tick: Tick, agents: Mask) -> Ints:
        allowed = self.condition.holds(tick.values, agents)
        self.child.halt(agents & ~allowed)
        return choose(allowed, self.child.tick(tick, allowed), FAILURE)

    def describe(self) -> Json:
        return super().describe() | {"condition": self.condition.text}


class Loop(Node):
    """Starts its child afresh at the next tick whenever it answers `again`, up to `times` in all.

    With SUCCESS it is `repeat`, with FAILURE `retry_until_successful`. A skill lasts for a decision,
    so going round twice within one tick would do nothing more. An `eager` loop loses no tick after a child
    that was running: it starts the child again at once.
    """

    def __init__(
        self, kind: str, children: Sequence[Node], again: int, times: int | None, eager: bool
    ) -> None:
        super().__init__(kind, children, str(times or ""))
        self.again = again
        self.eager = eager
        self.times = times or np.inf

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.laps = np.zeros(agents, int)

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.laps[agents & ~self.running] = 0
        resumed = self.child.running
        result = self._lap(tick, agents)
        if self.eager and (restarting := resumed & ~self.child.running & (result == RUNNING)).any():
            second = replace(tick, trace=np.zeros_like(tick.trace))  # a trace holds one answer for each node
            result = choose(restarting, self._lap(second, restarting), result)
            np.copyto(tick.trace, second.trace, where=second.trace != IDLE)
        return result

    def _lap(self, tick: Tick, agents: Mask) -> Ints:
        status = self.child.tick(tick, agents)
        self.laps += status == self.again
        return choose((status == self.again) & (self.laps < self.times), RUNNING, status)


class Every(Node):
    """Starts its child at every nth tick that reaches it, and fails at the others. A running child goes on."""

    def __init__(self, kind: str, children: Sequence[Node], ticks: int) -> None:
        super().__init__(kind, children, str(ticks))
        self.ticks = ticks

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.count = np.zeros(agents, int)

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.count += agents & ~self.running
        due = agents & (self.running | (self.count >= self.ticks))
        self.count[due] = 0
        return choose(due, self.child.tick(tick, due), FAILURE)


class Timeout(TimedNode):
    """Halts its child and fails once the child has run for `seconds`."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.start(tick, agents & ~self.running)
        late = agents & self.running & self.expired(tick)
        self.child.halt(late)
        return choose(late, FAILURE, self.child.tick(tick, agents & ~late))


class Delay(TimedNode):
    """Is running for `seconds`, and only then ticks its child."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.start(tick, agents & ~self.running)
        due = agents & self.expired(tick)
        return choose(due, self.child.tick(tick, due), RUNNING)


class Cooldown(TimedNode):
    """After its child succeeds, fails without asking it for `seconds`."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        ready = agents & self.expired(tick)
        status = self.child.tick(tick, ready)
        self.start(tick, status == SUCCESS)
        return choose(ready, status, FAILURE)

"""Decorators are nodes with one child, whose status or timing they change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask, choose
from ai.bt.node import FAILURE, IDLE, RUNNING, SUCCESS, Node, Tick
from ai.conditions import Condition


class Subtree(Node):
    """Gives a branch a name, and returns its status."""

    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return self.child.tick(tick, agents)


class Inverter(Node):
    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        status = self.child.tick(tick, agents)
        return choose(status == SUCCESS, FAILURE, choose(status == FAILURE, SUCCESS, RUNNING))


class ForceSuccess(Node):
    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return choose(self.child.tick(tick, agents) == RUNNING, RUNNING, SUCCESS)


class ForceFailure(Node):
    is_instant = True

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return choose(self.child.tick(tick, agents) == RUNNING, RUNNING, FAILURE)


class Guard(Node):
    """Ticks its child only while a condition holds. Otherwise it halts the child, and fails."""

    is_instant = True

    def __init__(self, children: Sequence[Node], condition: Condition) -> None:
        super().__init__("guard", children, condition.text)
        self.condition = condition

    def update(self, tick: Tick, agents: Mask) -> Ints:
        allowed = self.condition.holds(tick.values, agents)
        self.child.halt(agents & ~allowed)
        return choose(allowed, self.child.tick(tick, allowed), FAILURE)

    def describe(self) -> Json:
        return super().describe() | {"condition": self.condition.text}


class Repeat(Node):
    """Starts its child again at the next tick whenever it succeeds, up to `times` in all.

    A skill lasts for a whole decision, so running the child twice in one tick would do nothing more.
    But if the node is `eager`, a child that was running starts again in the tick in which it ends.
    """

    repeats_on: ClassVar[int] = SUCCESS

    def __init__(self, kind: str, children: Sequence[Node], times: int | None, eager: bool) -> None:
        super().__init__(kind, children, str(times or ""))
        self.eager = eager
        self.times = times or np.inf

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.count = np.zeros(agents, int)

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.count[agents & ~self.running] = 0
        resumed = self.child.running
        result = self._run_child(tick, agents)
        if self.eager and (restarting := resumed & ~self.child.running & (result == RUNNING)).any():
            second = replace(tick, trace=np.zeros_like(tick.trace))  # a trace holds one status for each node
            result = choose(restarting, self._run_child(second, restarting), result)
            np.copyto(tick.trace, second.trace, where=second.trace != IDLE)
        return result

    def _run_child(self, tick: Tick, agents: Mask) -> Ints:
        status = self.child.tick(tick, agents)
        self.count += status == self.repeats_on
        return choose((status == self.repeats_on) & (self.count < self.times), RUNNING, status)


class RetryUntilSuccessful(Repeat):
    repeats_on = FAILURE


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


class TimedNode(Node):
    """A node with a timer for each agent."""

    def __init__(self, kind: str, children: Sequence[Node], seconds: float) -> None:
        super().__init__(kind, children, f"{seconds:g}")
        self.seconds = seconds

    def prepare(self, number: int, agents: int) -> None:
        super().prepare(number, agents)
        self.started_at: Floats = np.full(agents, -np.inf)

    def start(self, tick: Tick, agents: Mask) -> None:
        np.copyto(self.started_at, tick.situation.time, where=agents)

    def expired(self, tick: Tick) -> Mask:
        return tick.situation.time - self.started_at >= self.seconds - 1e-9  # allows for rounding


class Timeout(TimedNode):
    """Halts its child and fails once the child has run for `seconds`."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.start(tick, agents & ~self.running)
        late = agents & self.running & self.expired(tick)
        self.child.halt(late)
        return choose(late, FAILURE, self.child.tick(tick, agents & ~late))


class Delay(TimedNode):
    """Returns RUNNING for `seconds`, and only then ticks its child."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.start(tick, agents & ~self.running)
        due = agents & self.expired(tick)
        return choose(due, self.child.tick(tick, due), RUNNING)


class Cooldown(TimedNode):
    """After its child succeeds, fails without ticking it for `seconds`."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        ready = agents & self.expired(tick)
        status = self.child.tick(tick, ready)
        self.start(tick, status == SUCCESS)
        return choose(ready, status, FAILURE)

"""Nodes with one child, whose answer or timing they change."""

import numpy as np

from ai.arrays import Ints, Mask
from ai.bt.node import FAILURE, IDLE, RUNNING, SUCCESS, Node, Tick, TimedNode


class Relabel(Node):
    """Answers `success` or `failure` when its child does: `inverter`, `force_success`, `force_failure`."""

    def __init__(self, label: str, child: Node, success: int, failure: int) -> None:
        super().__init__(label, [child])
        self._answers = np.array([IDLE, success, failure, RUNNING])

    def update(self, tick: Tick, agents: Mask) -> Ints:
        return self._answers[self.children[0].tick(tick, agents)]


class Timeout(TimedNode):
    """Halts its child and fails once the child has run for `seconds`."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        self.start(tick, agents & ~self.running)
        late = agents & self.running & self.expired(tick)
        self.children[0].halt(late)
        return np.where(late, FAILURE, self.children[0].tick(tick, agents & ~late))


class Cooldown(TimedNode):
    """After its child succeeds, fails without asking it for `seconds`."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        ready = agents & self.expired(tick)
        status = self.children[0].tick(tick, ready)
        self.start(tick, status == SUCCESS)
        return np.where(ready, status, FAILURE)

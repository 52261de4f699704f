"""Nodes that choose among several children."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Ints, Mask
from ai.bt.node import Node, Tick


class Chain(Node):
    """Ticks its children in order for as long as they answer `go_on`, and answers as the last one did.

    With SUCCESS it is a *sequence* (do all of these), with FAILURE a *fallback* (do the first that
    works). A child that was left running is resumed, and those before it are not asked again.
    """

    def __init__(self, label: str, children: Sequence[Node], go_on: int) -> None:
        super().__init__(label, children)
        self.go_on = go_on

    def update(self, tick: Tick, agents: Mask) -> Ints:
        result = np.full(len(agents), self.go_on)
        arriving = agents & ~self.running
        for child in self.children:
            arriving = arriving | (agents & child.running)
            status = child.tick(tick, arriving)
            np.copyto(result, status, where=arriving)
            arriving = status == self.go_on
        return result


class ReactiveChain(Chain):
    """A chain that starts from its first child at every tick, so an earlier child can cut in."""

    def update(self, tick: Tick, agents: Mask) -> Ints:
        result = np.full(len(agents), self.go_on)
        arriving = agents
        for child in self.children:
            child.halt(agents & ~arriving)
            status = child.tick(tick, arriving)
            np.copyto(result, status, where=arriving)
            arriving = status == self.go_on
        return result

"""Blackboards: named numbers that a brain writes at one decision and reads at a later one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Floats, Ints, Mask

__all__ = ["TeamBoard"]

TEAM = "team."  # the name of a shared entry starts with this
LARGEST = 1e15  # a division by zero, or a value that keeps doubling, stops here


def clipped(values: Floats) -> Floats:
    """Limits the values to ±LARGEST, and turns NaN into 0."""
    return np.where(np.isnan(values), 0.0, np.minimum(np.maximum(values, -LARGEST), LARGEST))


@dataclass(frozen=True)
class TeamBoard:
    """The blackboard that team mates share, even if their brains differ. Every entry starts at 0.

    `entries` holds a value for each of `size` teams, and `teams` says which one each agent of a batch is in.
    """

    teams: Ints
    size: int
    entries: dict[str, Floats] = field(default_factory=dict)

    def read(self, name: str) -> Floats:
        """Returns, for each agent, its own team's value."""
        return self._entry(name)[self.teams]

    def write(self, name: str, values: Floats, agents: Mask) -> None:
        """If several team mates write at once, the last in the batch wins."""
        latest = dict(zip(self.teams[agents].tolist(), values[agents].tolist(), strict=True))
        self._entry(name).put(list(latest), list(latest.values()))

    def _entry(self, name: str) -> Floats:
        if name not in self.entries:
            self.entries[name] = np.zeros(self.size)
        return self.entries[name]


class Blackboard:
    """Holds each agent's own entries, and a copy of its team's.

    The copy is taken before a decision and written back after it. So an agent sees its own writes
    at once and a mate's at its next decision, wherever in the tree either of them is.
    Without `clips`, an agent's own entries keep any value, even an infinite one.
    """

    def __init__(self, names: Sequence[str], agents: int, clips: bool = True) -> None:
        self.clips = clips
        self.values = {name: np.zeros(agents) for name in names}
        self._written = {name: np.zeros(agents, bool) for name in names if name.startswith(TEAM)}

    def write(self, name: str, values: Floats, agents: Mask) -> None:
        shared = name in self._written
        np.copyto(self.values[name], clipped(values) if self.clips or shared else values, where=agents)
        if shared:
            self._written[name] |= agents

    def fetch(self, team: TeamBoard, agents: Mask) -> None:
        for name, written in self._written.items():
            np.copyto(self.values[name], team.read(name), where=agents)
            written[:] = False

    def publish(self, team: TeamBoard) -> None:
        for name, written in self._written.items():
            if np.count_nonzero(written):
                team.write(name, self.values[name], written)

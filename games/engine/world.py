"""A game's rules in motion. Each game fills in `World`, and the match loop knows no more of it than this."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts
from ai.search import Move, Search, State
from games.engine.frame import Snapshot, WorldCommand

FORFEIT = -(2**15)
"""As the first control of a command, in any game: the agent's side gives up the round."""


@dataclass(frozen=True)
class Outcome:
    """How one round ended. A stat that the round could not show is None."""

    winner: int | None  # a team, or None for a draw
    scores: Sequence[float]  # for each agent; higher is better
    agent_stats: Sequence[Mapping[str, float | None]]
    stats: Mapping[str, float | None]
    timed_out: bool = False
    summary: str = ""  # a few words, where the score would say little


class HeatmapGrid(NamedTuple):
    """What a heat map is drawn on: a grid of squares (column, line), or of hexes in axial coordinates."""

    walls: Mask | None = None  # [line, column]
    hexagonal: bool = False


class SearchState(State, Protocol):
    """A state to search that can also say what its moves mean. The move None ends the turn."""

    def commands(self, move: Move) -> Sequence[Sequence[int]]: ...

    def describe(self, move: Move) -> Json:
        """A `label`, and whatever the game's view needs to draw the move."""

    def explain(self, move: Move) -> str:
        """A sentence that says why it is good."""


class World(ABC):
    """A batch of rounds that advance together. Arrays are indexed [row, agent]: one row for each round.

    Only `direct` and `step` may change what happens next: verifying a replay calls them with the recorded
    commands and neither `sense` nor `perform`. No row may affect another, and a finished one stands still.
    """

    @abstractmethod
    def deciding(self) -> Mask:
        """[row, agent]: who must decide before the next step. The others keep their commands."""

    @abstractmethod
    def sense(self) -> Floats:
        """[sense, row, agent], in the vocabulary's order. It need be right for the deciding agents only."""

    @abstractmethod
    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        """Turns `choices` [channel, row, agent] into `commands` [row, agent, control], for `agents`."""

    @abstractmethod
    def step(self, commands: Ints) -> None:
        """Advances every unfinished round by one tick. It obeys FORFEIT; an illegal command does nothing."""

    @abstractmethod
    def clock(self) -> Floats:
        """[row]: what brains' timers count, seconds or turns."""

    @abstractmethod
    def finished(self) -> Mask:
        """[row]"""

    @abstractmethod
    def outcome(self, row: int) -> Outcome: ...

    @abstractmethod
    def snapshot(self, row: int) -> Snapshot: ...

    @abstractmethod
    def state(self, row: int) -> Sequence[Array]:
        """The round's exact state, for its checksum."""

    def apply_world_command(self, row: int, direction: WorldCommand) -> None:
        """Obeys the director, just before a step. A direction that makes no sense does nothing."""
        return

    def thoughts(self, row: int, agent: int) -> Json:
        """What the world adds to a brain's thoughts, such as emotions or the path that a skill follows."""
        return {}

    def batch_thoughts(self, row: int) -> BatchThoughts:
        """The same for every agent at once. A game with a `crowd` is asked this instead, at each decision."""
        return BatchThoughts.of([np.zeros(self.deciding().shape[1])], lambda agent: {})

    def static_observation(self) -> Any:
        """For the game's `cockpit`: what never changes in these rounds, such as the map. It is pickled."""
        return None

    def observe(self, row: int, agent: int) -> Any:
        """For the game's `cockpit`: what a deciding agent may know now. It is pickled."""
        return None

    def search_state(self, row: int, search: Search) -> SearchState:
        """For a game with brains that search: the turn in play, as far as its player may know it."""
        raise NotImplementedError

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid()

    def heatmap_positions(self) -> Ints:
        """For heat maps: (row, agent, column, line) for each body or piece in the unfinished rounds."""
        return np.zeros((0, 4), int)

    def rewards(self) -> Floats:
        """[row, agent]: the reward earned so far, for training. By default it is the final score."""
        rewards = np.zeros(self.deciding().shape)
        for row in np.flatnonzero(self.finished()):
            rewards[row] = self.outcome(int(row)).scores
        return rewards

    def checksum(self, row: int) -> str:
        digest = hashlib.sha256()
        for array in self.state(row):
            # Field by field, since a record's padding bytes are arbitrary.
            for part in [array[name] for name in array.dtype.names] if array.dtype.names else [array]:
                digest.update(part.tobytes())
        return digest.hexdigest()[:16]

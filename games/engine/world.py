"""The running simulation of a game. Each game subclasses `World`, which is all that the match loop sees."""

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


class EpisodeEnds(NamedTuple):
    """Whose part in a round is over, for the learning environments. Each field is indexed [row, agent]."""

    terminated: Mask  # nothing more can happen to it
    truncated: Mask  # time ran out
    won: Mask


class HeatmapGrid(NamedTuple):
    """What a heat map is drawn on: a grid of squares (column, line), or of hexes in axial coordinates."""

    walls: Mask | None = None  # [line, column]
    hexagonal: bool = False


class SearchState(State, Protocol):
    """A state to search that can also say what its moves mean. The move None ends the turn."""

    def commands(self, move: Move) -> Sequence[Sequence[int]]: ...

    def describe(self, move: Move) -> Json:
        """Returns a `label`, and whatever the game's view needs to draw the move."""

    def explain(self, move: Move) -> str:
        """Says in a sentence why the move is good."""


class World(ABC):
    """A batch of rounds that advance together. Arrays are indexed [row, agent]: one row for each round.

    Only `apply_world_command` and `step` may change what happens next, because a replay is verified by
    calling just those two. No row may affect another, and a finished one stands still.
    """

    @abstractmethod
    def deciding(self) -> Mask:
        """Marks who must decide before the next step, as [row, agent]. The others keep their commands."""

    @abstractmethod
    def sense(self) -> Floats:
        """Returns [sense, row, agent], in the vocabulary's order. Only the deciding agents' must be right."""

    @abstractmethod
    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        """Turns `choices` [channel, row, agent] into `commands` [row, agent, control], for `agents`."""

    @abstractmethod
    def step(self, commands: Ints) -> None:
        """Advances every unfinished round by one tick. It obeys FORFEIT; an illegal command does nothing."""

    @abstractmethod
    def clock(self) -> Floats:
        """Returns each round's time in seconds or turns, which is what brains' timers count."""

    @abstractmethod
    def finished(self) -> Mask:
        """Marks the rounds that have ended."""

    @abstractmethod
    def outcome(self, row: int) -> Outcome: ...

    @abstractmethod
    def snapshot(self, row: int) -> Snapshot: ...

    @abstractmethod
    def state(self, row: int) -> Sequence[Array]:
        """Returns the round's exact state, for its checksum."""

    def limit_senses(self, wanted: Mask) -> None:
        """Says that only these senses, [sense, row, agent], will be read. `sense` may then leave out the others.

        Nothing else may change, so the world must still work out whatever its skills use.
        """
        return

    def step_to_decision(self, commands: Ints) -> int:
        """Advances by one tick, or by several if nobody decides in between. It returns how many."""
        self.step(commands)
        return 1

    def restart(self, rows: Ints) -> None:
        """Puts the next rounds that it has not had yet into these rows. See `Training.restarts_rounds`."""
        raise NotImplementedError

    def hold(self, rows: Ints) -> None:
        """Stops these rounds: until they are released they count as finished. A world that can `restart` needs it."""
        raise NotImplementedError

    def release(self, rows: Ints) -> None:
        """Lets rounds that were held go on. It is called between decisions."""
        raise NotImplementedError

    def apply_world_command(self, row: int, command: WorldCommand) -> None:
        """Is called just before a step. A command that makes no sense does nothing."""
        return

    def thoughts(self, row: int, agent: int) -> Json:
        """Returns what the world adds to a brain's thoughts, such as emotions or the path that a skill follows."""
        return {}

    def round_thoughts(self, row: int, agents: int) -> Sequence[Json]:
        """Returns `thoughts` for each agent. Frames are quicker if it is the very same list until they change."""
        return [self.thoughts(row, agent) for agent in range(agents)]

    def batch_thoughts(self, row: int) -> BatchThoughts:
        """Returns `thoughts` for every agent at once. A game with a `crowd` is asked this instead."""
        return BatchThoughts.of([np.zeros(self.deciding().shape[1])], lambda agent: {})

    def static_observation(self) -> Any:
        """Gives the game's `script_api` what never changes in these rounds, such as the map. It is pickled."""
        return None

    def observe(self, row: int, agent: int) -> Any:
        """Gives the game's `script_api` what a deciding agent may know now. It is pickled."""
        return None

    def search_state(self, row: int, search: Search) -> SearchState:
        """Returns a copy of the current turn for a search to try moves on. It holds only what the player may know."""
        raise NotImplementedError

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid()

    def heatmap_positions(self) -> Ints:
        """Returns (row, agent, column, line) for each body or piece in the unfinished rounds."""
        return np.zeros((0, 4), int)

    def rewards(self) -> Floats:
        """Returns the reward earned so far as [row, agent], for training. By default it is the final score."""
        rewards = np.zeros(self.deciding().shape)
        for row in np.flatnonzero(self.finished()):
            rewards[row] = self.outcome(int(row)).scores
        return rewards

    def episode_ends(self, teams: Ints) -> EpisodeEnds:
        """`teams` has each agent's team. By default everybody's episode ends with the round."""
        ends = EpisodeEnds(*np.zeros((3, *self.deciding().shape), bool))
        for row in np.flatnonzero(self.finished()).tolist():
            outcome = self.outcome(row)
            (ends.truncated if outcome.timed_out else ends.terminated)[row] = True
            ends.won[row] = teams == outcome.winner
        return ends

    def checksum(self, row: int) -> str:
        digest = hashlib.sha256()
        for array in self.state(row):
            # Field by field, since a record's padding bytes are arbitrary.
            for part in [array[name] for name in array.dtype.names] if array.dtype.names else [array]:
                digest.update(part.tobytes())
        return digest.hexdigest()[:16]

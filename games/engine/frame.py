"""Frames: all that a view may know. Live play, replays and exports draw the same ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ai.arrays import Array, Json


class Event(NamedTuple):
    """Something that happened in one tick, for sounds, sparks and marks on a timeline."""

    kind: str
    agent: int = -1
    x: float = 0.0
    y: float = 0.0
    value: float = 0.0
    text: str = ""
    by: int = -1  # the agent that caused it, such as the shooter of a hit, if the game says so


class WorldCommand(NamedTuple):
    """A command to the world itself, and not to an agent: it sounds an alarm, closes a door or moves a slider."""

    order: str
    numbers: tuple[int, ...] = ()  # integers, as in every command
    agent: int = -1
    name: str = ""


@dataclass(frozen=True)
class Snapshot:
    """A world's picture of one round.

    `arrays` are plain numeric copies that keep their names, shapes and types for the whole round.
    A replay stores their change from tick to tick, so what stands still is nearly free and values
    rounded to a binary fraction (see `coarse`) are cheap. `notes` is JSON for text that rarely changes.
    """

    arrays: dict[str, Array]
    events: tuple[Event, ...] = ()
    notes: Json = field(default_factory=dict)
    backdrop: Mapping[str, Array] = field(default_factory=dict)  # the same all round, such as generated land


@dataclass(frozen=True)
class Frame:
    round: int
    tick: int  # 0 is the opening position
    wins: tuple[int, ...]  # rounds won so far, for each team
    arrays: dict[str, Array]
    events: tuple[Event, ...]
    notes: Json
    commands: Array  # [agent, control]: those that led to this frame
    senses: Array  # [agent, sense], as of each agent's latest decision
    choices: Array  # [agent, channel], as of each agent's latest decision
    thoughts: Sequence[Json]  # one for each agent; in a crowd, each is made on request
    directions: tuple[WorldCommand, ...] = ()  # the world commands that led to this frame
    backdrop: Mapping[str, Array] = field(default_factory=dict)  # a replay stores it once a round

    def __getitem__(self, name: str) -> Array:
        return self.arrays[name]

    def has_sensed(self, agent: int) -> bool:
        """Until an agent's first decision its senses are all 0, which no real reading is in any game."""
        return bool(self.senses[agent].any())


def coarse(values: Array, steps: int = 64) -> Array:
    """Rounds `values` to steps of 1/`steps`, as 32-bit floats. They look the same, and compress well."""
    rounded: Array = ((values * steps).round() / steps + 0.0).astype("float32")  # + 0.0: no negative zero
    return rounded

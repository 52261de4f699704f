"""Frames: all that a view may know. Live play, replays and exports draw the same ones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np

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


Parts: TypeAlias = Mapping[str, tuple[np.dtype[np.void], tuple[int, ...]]]  # each with its layout and shape


class RecordBuffer:
    """One buffer that holds several record arrays, its `parts`. Each of their fields is an array of a frame.

    A kernel fills the parts, and `copy` copies the buffer, much sooner than numpy could make so many arrays.
    """

    def __init__(self, parts: Parts) -> None:
        self._layout = np.dtype([(part, *kind) for part, kind in parts.items()], align=True)
        self._bytes = np.zeros(self._layout.itemsize, np.uint8)
        self.parts: dict[str, Array] = {part: self._bytes.view(self._layout)[part][0, ...] for part in parts}
        self._part_with = {name: part for part, (kind, _) in parts.items() for name in kind.names or ()}

    def copy(self) -> "RecordFields":
        return RecordFields(self._bytes.tobytes(), self._layout, self._part_with)


class RecordFields(Mapping[str, Array]):
    """A copy of a RecordBuffer. A field becomes an array only when it is read, and a recorder reads none."""

    def __init__(self, data: bytes, layout: np.dtype[np.void], part_with: Mapping[str, str]) -> None:
        self.data, self._layout, self._part_with = data, layout, part_with
        self._read: dict[str, Array] = {}

    def field_in(self, copies: bytes | Array, name: str) -> Array:
        """Picks a field from the bytes of several such copies. The result has a row for each."""
        values: Array = np.frombuffer(copies, self._layout)[self._part_with[name]][name].copy()
        return values

    def __getitem__(self, name: str) -> Array:
        if name not in self._read:
            self._read[name] = self.field_in(self.data, name)[0, ...]
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._part_with

    def __iter__(self) -> Iterator[str]:
        return iter(self._part_with)

    def __len__(self) -> int:
        return len(self._part_with)


@dataclass(frozen=True)
class Snapshot:
    """A world's picture of one round.

    `arrays` are plain numeric copies that keep their names, shapes and types for the whole round.
    A replay stores their change from tick to tick, so what stands still is nearly free and values
    rounded to a binary fraction (see `coarse`) are cheap. `notes` is JSON for text that rarely changes.
    """

    arrays: Mapping[str, Array]
    events: tuple[Event, ...] = ()
    notes: Json = field(default_factory=dict)
    backdrop: Mapping[str, Array] = field(default_factory=dict)  # the same all round, such as generated land


@dataclass(frozen=True)
class Frame:
    round: int
    tick: int  # 0 is the opening position
    wins: tuple[int, ...]  # rounds won so far, for each team
    arrays: Mapping[str, Array]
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

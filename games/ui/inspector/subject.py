"""The inspected agent, as the sections of the panel see it."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from ai.arrays import Json
from games.engine.brains.kind import Part
from games.engine.debug_frame import DebugFrame
from games.engine.frame import WorldCommand
from games.engine.setup import BrainFile
from games.ui.graphics.theme import Colour

T = TypeVar("T")

EXPLAINED = "explained"  # the key in `Subject.cache` of the number of the output that the user has chosen


@dataclass(frozen=True)
class Subject:
    agent: int
    brain: BrainFile
    thoughts: Json
    senses: Sequence[str]  # their names, in a frame's order
    values: dict[str, float]  # all that its conditions may read: senses, blackboards and parameters
    breakpoints: set[Part]
    colours: dict[str, Colour]  # the colours in the history strip, by label
    cache: dict[Any, Any]  # lasts between frames, for this agent and this version of its brain
    look_back: Callable[[int], DebugFrame]  # gives the frame from so many ticks ago, within this round
    max_look_back: int  # ticks
    director: Callable[[WorldCommand], None] | None  # changes the world; None in a replay
    goal_name: Callable[[str], str]  # gives what a player would call a goal
    listed: set[str] = field(default_factory=set)  # the senses that a section has already shown

    @property
    def outline(self) -> Json:
        return self.brain.outline

    @property
    def parameters(self) -> Collection[str]:
        return set(self.outline.get("parameters", ()))

    def cached(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self.cache:
            self.cache[key] = make()
        return cast(T, self.cache[key])

    def toggle_breakpoint(self, part: Part) -> None:
        self.breakpoints.symmetric_difference_update({part})

"""The inspected agent, as the sections of the panel see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ai.arrays import Json
from games.engine.brains.kind import Part
from games.engine.debug_frame import DebugFrame
from games.engine.frame import WorldCommand
from games.engine.setup import BrainFile
from games.ui.graphics.theme import Colour

T = TypeVar("T")


@dataclass(frozen=True)
class Subject:
    agent: int
    brain: BrainFile
    thoughts: Json
    senses: Sequence[str]  # their names, in a frame's order
    values: dict[str, float]  # all that its conditions may read: senses and blackboards
    breakpoints: set[Part]
    colours: Mapping[str, Colour]  # those of the strip of recent states, by label
    kept: dict[Any, Any]
    look_back: Callable[[int], DebugFrame]  # by so many ticks, within this round
    reach: int  # and no more than these
    director: Callable[[WorldCommand], None] | None = None  # None where the world cannot be changed

    @property
    def outline(self) -> Json:
        return self.brain.outline

    def keep(self, make: Callable[[Json], T]) -> T:
        """`make(outline)`, made only once for this agent and this version of its brain."""
        if make not in self.kept:
            self.kept[make] = make(self.outline)
        thing: T = self.kept[make]
        return thing

    def toggle_breakpoint(self, part: Part) -> None:
        self.breakpoints.symmetric_difference_update({part})

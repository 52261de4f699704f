"""The class that a game subclasses so that its maps can be edited in the window.

A *draft* is the contents of a map file, which may break the rules while it is being edited. A draft is never
changed in place, which makes undo and previews easy. All texts are messages, which the screen translates.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pygame import FRect, Vector2

from ai.arrays import Json
from ai.schema import Location
from games.engine.setup import MapFile
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.gui import Gui

Stroke: TypeAlias = Sequence[Vector2]  # where the pointer has been since the press, in the game's world
Figures: TypeAlias = Mapping[str, Sequence[str]]  # by label, either one value or one for each player


@dataclass(frozen=True)
class Tool:
    name: str
    about: str
    icon: Sprite
    icon_size: float = 24  # points for each unit of the sprite


def _paint_eraser(pen: Pen) -> None:
    pen.line((236, 140, 160), [(0, 0), (0.3, -0.3)], 0.5, 0.05)
    pen.polygon(theme.TEXT, [(-0.2, -0.2), (0.2, 0.2), (-0.12, 0.52), (-0.32, 0.52), (-0.58, 0.2)], 0.04)


ERASER_ICON = Sprite(_paint_eraser)


class MapEditor(ABC):
    title: str
    eraser: str  # the tool that the right button uses
    legend: str  # how to read its figures

    def __init__(self, rules: Json) -> None:
        self.rules = rules

    @abstractmethod
    def tools(self) -> Sequence[Tool]: ...

    @abstractmethod
    def blank(self) -> Json:
        """Gives a small map that can be played, to start from."""

    def draft_of(self, map_file: MapFile, players: int, seed: int) -> Json:
        """A game with generated maps makes one here."""
        return map_file.body or self.blank()

    @abstractmethod
    def extent(self, draft: Json) -> FRect:
        """Gives the part of the world to show, with room for the map to grow."""

    @abstractmethod
    def edit(self, draft: Json, tool: str, stroke: Stroke) -> Json:
        """Returns the draft after a whole stroke. `draft` is as it was when the stroke began."""

    @abstractmethod
    def draw(self, canvas: Canvas, camera: Camera, draft: Json) -> None:
        """Draws the map on the whole canvas."""

    @abstractmethod
    def draw_cursor(self, canvas: Canvas, camera: Camera, tool: str, at: Vector2, stroke: Stroke) -> None:
        """Shows where the tool would act. The stroke is empty until the button goes down."""

    @abstractmethod
    def draw_options(self, canvas: Canvas, gui: Gui, tool: str, draft: Json) -> Json:
        """Draws the settings of a tool or of the map, in about 200×270 points, and returns the new draft."""

    @abstractmethod
    def locate(self, draft: Json, location: Location) -> Vector2 | None:
        """Gives the place in the world of the entry that an error names."""

    @abstractmethod
    def figures(self, body: Json) -> Figures:
        """Measures a valid map. It does not run on the window's thread."""

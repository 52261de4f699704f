"""What the inspector draws on the arena for one tank. The path graph is drawn with the ground."""

import functools

import numpy as np
from pygame import Vector2

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.kernels.tiles import TILE, ray
from games.engine.setup import Setup
from games.tanks import maps
from games.tanks.senses import RAY_LENGTH
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour

RAY: Colour = (190, 200, 170)
_OBSTACLE_CODES = [ord(symbol) for symbol in maps.OBSTACLES]


class Overlays:
    def __init__(self, canvas: Canvas, camera: Camera, setup: Setup, frame: Frame, agent: int) -> None:
        self._canvas, self._to_screen = canvas, camera.to_screen
        self._setup, self._frame, self._agent = setup, frame, agent
        self.place = Vector2(frame["position"][agent].tolist())

    @functools.cached_property
    def _solid(self) -> Array:
        return np.isin(self._frame["tiles"], _OBSTACLE_CODES)

    def path(self, colour: Colour) -> None:
        columns = self._frame["tiles"].shape[1]
        tiles = self._frame.thoughts[self._agent].get("path", [])
        points = [
            self._to_screen(Vector2(tile % columns + 0.5, tile // columns + 0.5) * TILE) for tile in tiles
        ]
        self._canvas.line(colour, [self._to_screen(self.place), *points], 2)
        for point in points:
            self._canvas.circle(colour, point, 3)

    def rays(self) -> None:
        """Draws the rays of the `wall_` senses, each with its length from the hull."""
        radius = self._setup.rules["radius"]
        for turn in range(0, 360, 45):
            way = Vector2(1, 0).rotate(float(self._frame["heading"][self._agent]) + turn)
            reach = self._reach(way, RAY_LENGTH + radius)
            self._stretch(RAY, way, 0, reach, 1)
            self._canvas.circle(RAY, self._to_screen(self.place + way * reach), 3)
            if reach > 3 * radius:
                self._label(f"{reach - radius:.1f}", self.place + way * (reach - radius), RAY)

    def sight(self) -> None:
        """Draws the line to the nearest enemy, green as far as it is clear of walls and red beyond."""
        teams, frame = [agent.team for agent in self._setup.agents], self._frame
        gaps = [
            Vector2(frame["position"][other].tolist()) - self.place
            for other, team in enumerate(teams)
            if team != teams[self._agent] and frame["health"][other]
        ]
        if gap := min(gaps, key=Vector2.length, default=None):
            distance, way = gap.length(), gap.normalize()
            clear = self._reach(way, distance)
            self._stretch(theme.BAD, way, clear, distance, 1)
            self._stretch(theme.GOOD, way, 0, clear, 2)
            self._label(f"{distance:.1f} m", self.place + gap / 2, theme.TEXT)

    def _reach(self, way: Vector2, limit: float) -> float:
        return float(ray(self._solid, self.place.x, self.place.y, way.x, way.y, limit))

    def _stretch(self, colour: Colour, way: Vector2, start: float, end: float, width: float) -> None:
        self._canvas.line(colour, [self._to_screen(self.place + way * far) for far in (start, end)], width)

    def _label(self, text: str, place: Vector2, colour: Colour) -> None:
        at, width = self._to_screen(place), self._canvas.text_width(text, theme.SMALL - 2) + 8
        self._canvas.panel((at.x - width / 2, at.y - 8, width, 17), theme.INK, 4)
        self._canvas.text(text, at, theme.SMALL - 2, colour, "center")

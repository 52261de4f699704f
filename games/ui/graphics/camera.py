"""Maps a game's world to the canvas."""

import math
import random

from pygame import FRect, Vector2
from pygame.typing import RectLike

from games.ui.graphics.sprites import Point

ZOOM_STEP = 1.25
MAX_ZOOM_STEPS = 4


class Camera:
    """The view aims it each frame with `fit` or `follow`; the user may zoom and drag on top of that."""

    def __init__(self, shakes: bool = True) -> None:
        self.zoom = 1.0  # points for each unit of the world
        self.shakes = shakes
        self.max_zoom_steps = MAX_ZOOM_STEPS
        self._centre: Vector2 | None = None
        self._screen_centre = Vector2()
        self._zoom_steps = 0
        self._drag = Vector2()
        self._shake_strength = 0.0
        self._shake_offset = Vector2()
        self._random = random.Random(0)

    def fit(self, world: RectLike, screen: RectLike) -> None:
        """Shows all of `world` in `screen`."""
        area, target = FRect(world), FRect(screen)
        zoom = min(target.width / area.width, target.height / area.height)
        self.follow(area.center, zoom, target, math.inf)

    def follow(self, point: Point, zoom: float, screen: RectLike, dt: float) -> None:
        """Eases `point` towards the middle of `screen`."""
        goal = Vector2(point[0], point[1])
        self._centre = goal if self._centre is None else self._centre.lerp(goal, 1 - math.exp(-6 * dt))
        self._screen_centre = Vector2(FRect(screen).center)
        self.zoom = max(zoom, 0.01) * ZOOM_STEP**self._zoom_steps

    def cut(self) -> None:
        """Makes the next `follow` jump instead of easing."""
        self._centre, self._shake_strength = None, 0.0

    def shake(self, amount: float) -> None:
        """`amount` is from 0 to 1."""
        self._shake_strength = min(self._shake_strength + amount, 1.0) if self.shakes else 0.0

    def update(self, dt: float) -> None:
        self._shake_strength = max(self._shake_strength - 2.2 * dt, 0.0)
        if dt:
            self._shake_offset = Vector2(10 * self._shake_strength**2, 0).rotate(self._random.uniform(0, 360))

    def zoom_at(self, point: Point, steps: int) -> None:
        """Keeps what is under `point` where it is. Zooming all the way out undoes any dragging."""
        before = self._zoom_steps
        self._zoom_steps = min(max(before + steps, 0), self.max_zoom_steps)
        offset = (Vector2(point[0], point[1]) - self._screen_centre) / self.zoom
        self._drag += offset * (1 - ZOOM_STEP ** (before - self._zoom_steps))
        self._drag *= bool(self._zoom_steps)

    def drag(self, movement: Vector2) -> None:
        self._drag -= movement / self.zoom

    def to_screen(self, point: Point) -> Vector2:
        offset = Vector2(float(point[0]), float(point[1])) - self._focus
        return offset * self.zoom + self._screen_centre + self._shake_offset

    def to_world(self, point: Point) -> Vector2:
        return (Vector2(point[0], point[1]) - self._screen_centre) / self.zoom + self._focus

    @property
    def _focus(self) -> Vector2:
        return self._drag if self._centre is None else self._centre + self._drag

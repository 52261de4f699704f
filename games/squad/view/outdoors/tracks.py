"""Draws footprints in snow, and rings on water."""

import collections
from typing import NamedTuple

from pygame import Vector2

from games.squad.expedition.land import GroundType, Land
from games.squad.view import props
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite

STEP = 1.1  # metres
LASTS = {GroundType.SNOW: 9.0, GroundType.SHALLOWS: 0.9}  # seconds
MOST = 120
PRINT = Sprite(lambda pen: pen.ellipse((140, 162, 200), (0, 0), 0.26, 0.16), 0.3)


class Footprint(NamedTuple):
    place: Vector2
    ground: GroundType
    made_at: float


class Tracks:
    def __init__(self, land: Land) -> None:
        self._land = land
        self._footprints: collections.deque[Footprint] = collections.deque(maxlen=MOST)
        self._latest: dict[int, tuple[Vector2, int]] = {}  # by agent: its last step, and with which foot

    def note_step(self, agent: int, feet: Vector2, time: float) -> None:
        before, side = self._latest.setdefault(agent, (feet, 1))
        if before.distance_to(feet) < STEP:
            return
        self._latest[agent] = (feet, -side)
        ground = GroundType(int(self._land.ground.flat[self._land.node_at(complex(feet.x, feet.y))]))
        if ground in LASTS:
            sideways = (feet - before).normalize().rotate(90) * 0.22 * side
            self._footprints.append(Footprint(feet + sideways, ground, time))

    def draw(self, canvas: Canvas, camera: Camera, time: float) -> None:
        for place, ground, made_at in self._footprints:
            age, at = abs(time - made_at) / LASTS[ground], camera.to_screen(place)
            if age < 1 and ground == GroundType.SNOW:
                canvas.sprite(PRINT, at, camera.zoom, opacity=0.8 * (1 - age))
            elif age < 1:
                size = camera.zoom * (0.6 + round(6 * age) / 5)
                canvas.sprite(props.ground_ring(theme.WHITE), at, size, opacity=0.6 * (1 - age))

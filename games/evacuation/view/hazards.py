"""What the director and the fire do to the building: doors, crates, rubble, flames, smoke and the alarm's lights."""

import math

import numpy as np
from pygame import Surface

from ai.arrays import Array
from games.engine.frame import Frame
from games.evacuation import records
from games.evacuation.floorplan.plan import PreparedFloor
from games.evacuation.floorplan.shape_schema import Point
from games.evacuation.view import props
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.floor import SHADOW, Floor
from games.evacuation.view.puzzle import fittings
from games.ui.graphics import theme
from games.ui.graphics.shapes import cover

SWING = 5.0  # a door opens or shuts in 1 / SWING seconds
MOST_FLAMES, MOST_PUFFS, MOST_LIGHTS = 260, 70, 24
SMOKE = (128, 126, 134)
FLASHES = 0.9  # flashes a second, well under the rate that troubles people who are sensitive to flashing


class Hazards:
    def __init__(self, floor: Floor, plan: PreparedFloor, painter: fittings.PlanPainter) -> None:
        self._floor, self._plan, self._painter, self._origin = floor, plan, painter, plan.origin
        doors = [door.mean() for door in floor.doors if abs(floor.exits - door.mean()).min() > 1]
        self._lights = np.array([*floor.exits, *doors])[:MOST_LIGHTS]
        self._burning: tuple[int, Array, Array] | None = None
        self._furnished: tuple[object, Surface] | None = None
        self.cut()

    def cut(self) -> None:
        self._shut: Array | None = None
        self._elapsed = 0.0
        self._burning = None

    def animate(self, dt: float) -> None:
        self._elapsed += dt

    def draw_below(
        self, drawer: BatchDrawer, ground: Surface, frame: Frame, time: float, ringing: bool
    ) -> None:
        """Covers the canvas. The doors and crates are kept on a copy of `ground` until something moves."""
        closed, most = frame["door_closed"].astype(float), SWING * self._elapsed
        self._shut = closed if self._shut is None else self._shut + (closed - self._shut).clip(-most, most)
        self._elapsed = 0.0
        shut, crates = self._shut.tolist(), as_points(frame["crates"][frame["crate_down"]]).tolist()
        rubble = self._plan.drawing.rubble_at(frame.tick)
        if self._furnished is None or self._furnished[0] != (ground, shut, crates, rubble):
            self._furnished = (ground, shut, crates, rubble), ground.copy()
            self._furnish(drawer.onto(self._furnished[1]), shut, crates, rubble)
        cover(drawer.surface, self._furnished[1])
        if ringing:
            pulse = round(4 + 4 * math.sin(2 * math.pi * FLASHES * time)) / 8
            _scatter_glow(drawer, props.RED, 4.2, 0.08 + 0.34 * pulse, self._lights)
        self._floor.draw_signs(drawer, shut, frame["exit_closed"].tolist())

    def _furnish(
        self, drawer: BatchDrawer, shut: list[float], crates: list[complex], rubble: list[tuple[Point, ...]]
    ) -> None:
        fittings.draw_rubble(drawer, rubble)
        self._painter.draw(drawer)
        self._floor.draw_doors(drawer, shut)
        for crate in crates:
            drawer.sprite(props.CRATE.shadow, crate + SHADOW, size=records.CRATE)
            drawer.sprite(props.CRATE, crate, size=records.CRATE)

    def draw_above(self, drawer: BatchDrawer, frame: Frame, time: float) -> None:
        if not frame["fire"].any():
            return
        if self._burning is None or self._burning[0] != frame.tick // records.TICKS_PER_DECISION:
            fire = frame["fire"]
            flames = self._sample(fire == records.FLAMES, 0.4, MOST_FLAMES)
            smoke = self._sample(fire > 0, 0.1, MOST_PUFFS)
            self._burning = frame.tick // records.TICKS_PER_DECISION, flames, smoke
        flames, smoke = (places[drawer.sees(places, 2)] for places in self._burning[1:])
        _scatter_glow(drawer, SMOKE, 2.8, 0.4, smoke + 0.3 * np.exp(1j * (0.7 * time + 9 * smoke.real)))
        if len(flames):
            _scatter_glow(drawer, props.FLAME, 2.4, 0.3, flames[:: -(-len(flames) // 40)])
            images = [props.flame(flicker).image(0.48 * drawer.zoom) for flicker in range(4)]
            flickers = (9 * time + 37 * flames.real).astype(int) % 4
            drawer.scatter((images[each] for each in flickers.tolist()), images[0].get_width(), flames - 0.2j)

    def _sample(self, cells: Array, share: float, most: int) -> Array:
        """Picks random places in some of the cells. Each cell always gives the same place, so flames stay put."""
        lines, columns = np.nonzero(cells)
        noise = (0.7549 * columns + 0.5698 * lines) % 1
        chosen = noise <= max(min(share, most / max(len(noise), 1)), noise.min(initial=1))
        scattered = columns + 0.5 + 1j * (lines + 0.5) + 0.4 * np.exp(99j * noise)
        places: Array = self._origin + records.FIRE_CELL * scattered
        return places[chosen]


def _scatter_glow(
    drawer: BatchDrawer, colour: theme.Colour, metres: float, opacity: float, places: Array
) -> None:
    if len(places):
        side = max(round(metres * drawer.zoom), 2)
        drawer.scatter([props.glow(colour, side, opacity)] * len(places), side, places)

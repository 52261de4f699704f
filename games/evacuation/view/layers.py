"""What lies on the floor under the people: scorch, haze, the heat map, trails and a distance field.

They change slowly, so they are painted onto a copy of the floor a few times a second.
"""

import collections
from collections.abc import Iterator

import numpy as np
import shapely
from pygame import Surface
from scipy.ndimage import distance_transform_edt, gaussian_filter

from ai.arrays import Array, Floats
from games.engine.frame import Frame
from games.engine.replay import Replay
from games.evacuation import records
from games.evacuation.floorplan.plan import PreparedFloor, plan_of
from games.evacuation.route_overlay import RouteOverlay
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.floor import Floor
from games.ui.graphics import theme
from games.ui.graphics.emblems import team_colour

HOTTEST = 5.0  # people to the square metre
HEAT_SCALE = np.array(
    [(40, 90, 200), (40, 170, 190), (120, 200, 90), (250, 220, 60), (250, 130, 40), (240, 40, 70)]
)
TRAIL_TICKS, TRAIL_STEPS, MOST_TRAILS, TRAILS_AT_ONCE = 15, 50, 200, 40
REFRESH_TICKS, STALE_TICKS = 6, 50
CONTOUR = 2.0  # metres from one band of the distance field to the next

_BURNT = np.array([(70, 70, 76, 0), (58, 56, 62, 150), (92, 26, 12, 235)], np.uint8)  # by a cell of the fire


def heat_colours(density: Floats) -> Array:
    steps = np.linspace(0, HOTTEST, len(HEAT_SCALE))
    return np.stack([np.interp(density, steps, channel) for channel in HEAT_SCALE.T], axis=-1)


class Layers:
    def __init__(self, plan: PreparedFloor, floor: Floor, routes: RouteOverlay) -> None:
        self._plan, self._floor, self._routes = plan, floor, routes
        self._shape = (plan.shape[0] // 2, plan.shape[1] // 2)
        lines, columns = (np.indices(self._shape) + 0.5) * records.FIRE_CELL
        self._on_ground = shapely.contains_xy(
            plan.ground, plan.origin.real + columns, plan.origin.imag + lines
        )
        self.cut()

    def cut(self) -> None:
        self._steps: collections.deque[Array] = collections.deque(maxlen=TRAIL_STEPS)
        self._worst = np.zeros(self._shape)
        self._shown: Surface | None = None
        self._wanted: object = None
        self._tick, self._finished = 0, True  # of the picture that was begun last
        self._painting: Iterator[None] = iter(())

    def react(self, frame: Frame) -> None:
        if frame.tick % TRAIL_TICKS == 0:
            self._steps.append(as_points(frame["position"]))
            np.maximum.at(self._worst.ravel(), *self._cells(frame))

    def picture(
        self, drawer: BatchDrawer, frame: Frame, heat: bool, trails: bool, field_of: int | None
    ) -> Surface:
        """Returns the floor with its layers. A routine repaint is spread over several frames, so that none stalls."""
        if not (heat or trails or frame["fire"].any() or field_of is not None):
            self._shown = None
            return self._floor.picture(drawer)
        wanted = (drawer.view_key, heat, trails, field_of)
        stale = self._shown is None or self._wanted != wanted or abs(frame.tick - self._tick) > STALE_TICKS
        if stale or (abs(frame.tick - self._tick) >= REFRESH_TICKS and self._finished):
            self._wanted, self._tick, self._finished = wanted, frame.tick, False
            self._painting = self._paint(drawer, frame, heat, trails, field_of)
        for _ in self._painting:
            if not stale:
                break
        return self._shown or self._floor.picture(drawer)

    def draw_worst(self, drawer: BatchDrawer) -> None:
        """Draws the greatest density that each spot has had."""
        drawer.surface.blit(self._floor.picture(drawer))
        self.wash_worst(drawer)
        self._floor.draw_walls(drawer)

    def wash_worst(self, drawer: BatchDrawer) -> None:
        self._wash_heat(drawer, self._worst, self._worst > 0)

    def _paint(
        self, drawer: BatchDrawer, frame: Frame, heat: bool, trails: bool, field_of: int | None
    ) -> Iterator[None]:
        drawer = drawer.onto(self._floor.picture(drawer).copy())
        drawer.wash(_BURNT[frame["fire"]], self._plan.origin, records.FIRE_CELL)
        if field_of is not None and (field := self._routes.field(frame, field_of)) is not None:
            yield
            drawer.wash(_bands(field), self._plan.origin, records.CELL)
        if heat:
            yield
            (cells, density), size = self._cells(frame), self._worst.size
            total, count = (np.bincount(cells, each, size).reshape(self._shape) for each in (density, None))
            self._wash_heat(drawer, total, count)
        if trails:
            yield from self._draw_trails(drawer, frame)
        self._floor.draw_walls(drawer)
        self._shown, self._finished = drawer.surface, True

    def _cells(self, frame: Frame) -> tuple[Array, Floats]:
        """Returns the cell of each person who is inside, and the density there."""
        inside = records.is_inside(frame["status"])
        at = (as_points(frame["position"][inside]) - self._plan.origin) / records.FIRE_CELL
        cells = np.ravel_multi_index((at.imag.astype(int), at.real.astype(int)), self._shape, mode="clip")
        return cells, frame["density"][inside].astype(float)

    def _wash_heat(self, drawer: BatchDrawer, total: Array, count: Array) -> None:
        """Each spot shows the mean over those nearby, and fades out where there is nobody."""
        total, nearby = (gaussian_filter(each.astype(np.float32), 1.5) for each in (total, count))
        opacity = 210 * (nearby * 14).clip(0, 1) * self._on_ground
        colours = np.dstack([heat_colours(total / nearby.clip(1e-9)), opacity])
        drawer.wash(colours.astype(np.uint8), self._plan.origin, records.FIRE_CELL)

    def _draw_trails(self, drawer: BatchDrawer, frame: Frame) -> Iterator[None]:
        """Draws each trail in the colour of its person's exit. In a large crowd, only a sample have trails."""
        every = -(-len(frame["status"]) // MOST_TRAILS)
        trails = np.array([step[::every] for step in (*self._steps, as_points(frame["position"]))]).T
        for number, (trail, way_out) in enumerate(zip(trails, frame["exit"][::every].tolist(), strict=True)):
            if number % TRAILS_AT_ONCE == 0:
                yield
            if len(trail) > 1 and trail[0] != trail[-1]:
                colour = team_colour(way_out) if way_out >= 0 else theme.MUTED
                drawer.line(theme.blend(colour, theme.PANEL, 0.25), trail)


def layers_after(replay: Replay) -> Layers:
    """Returns the layers as they were at the end of a recorded run."""
    plan = plan_of(replay.setup.map.body)
    layers = Layers(plan, Floor(plan.drawing), RouteOverlay(plan))
    for index in range(0, len(replay), TRAIL_TICKS):
        layers.react(replay[index])
    return layers


def _bands(field: Floats) -> Array:
    """Colours a distance field bright near the goal and dim far from it, in bands that show its contours."""
    known = np.isfinite(field)
    if not known.any():
        return np.zeros((*field.shape, 4), np.uint8)
    gaps, nearest = distance_transform_edt(~known, return_indices=True)
    far = field[tuple(nearest)]  # it runs on under the walls, or its rim would be ragged
    share = (far / max(far.max(), 1))[..., None]
    gradient = np.array((120, 240, 220)) * (1 - share) + np.array((120, 60, 200)) * share
    colours = gradient * (1 - 0.5 * np.sin(np.pi * far / CONTOUR) ** 4)[..., None]
    return np.dstack([colours, 140 * (gaps < 2)]).astype(np.uint8)

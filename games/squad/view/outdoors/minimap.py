"""The minimap shows the land round the squad from high above."""

import functools

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.kernels.tiles import TILE
from games.squad.expedition.items import LYING
from games.squad.expedition.land import DONE, GroundType, Land, Prop
from games.squad.rules import FRIENDS, TICKS_PER_DECISION
from games.squad.view import props
from games.squad.view.colours import INKS
from games.squad.view.field import point
from games.squad.view.outdoors import backpack
from games.squad.view.outdoors.ground import COLOURS, slope_light
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Sprite

SIDE = 148  # points
METRES = 400  # across
SKETCH_DETAIL = 12  # pixels to a cell, before the last and cheaper enlargement
DOTS = 20  # stops of the way ahead: enough to reach the edge
CLEARING = 30  # metres round the lair, whose supplies would give it away
PROPS = {
    Prop.TREE: (52, 108, 60),
    Prop.PINE: (34, 80, 64),
    Prop.BOULDER: (112, 108, 108),
    Prop.THICKET: (40, 54, 56),
    Prop.WALL: (190, 76, 60),
}


def chart(land: Land, with_trail: bool) -> Surface:
    """Paints the whole land, with one pixel for each cell."""
    colours = np.array([COLOURS[ground] for ground in GroundType], np.float32)[land.ground]
    for prop, colour in PROPS.items():
        colours[land.prop == prop] = colour
    colours[land.ground == GroundType.CLIFF] *= 0.65
    colours[land.ground == GroundType.TRAIL] = props.MAGIC if with_trail else PROPS[Prop.THICKET]
    if not with_trail:
        colours[land.ground == GroundType.LAIR] = PROPS[Prop.THICKET]
    colours *= np.clip(1 + 0.5 * slope_light(np.maximum(land.height, 0)), 0.6, 1.2)[..., None]
    return pygame.surfarray.make_surface(colours.clip(0, 255).astype(np.uint8).swapaxes(0, 1))


class Minimap:
    def __init__(self, land: Land, trail_found: int) -> None:
        """`trail_found` is the number of objectives after which the trail shows."""
        self._land, self._trail_found = land, trail_found
        self._caches = [point(place) for place in land.supplies[::2]]
        self._charts = {found: chart(land, found) for found in (False, True)}
        self._scaled = functools.lru_cache(2)(self._scale_afresh)
        self._cache_key: object = None
        self._picture, self._middle = Surface((0, 0)), Vector2()

    def draw(self, canvas: Canvas, box: FRect, frame: Frame, middle: Vector2, way: Array) -> None:
        """Nothing on it moves by a pixel between two decisions, so it is painted once for each."""
        canvas.panel(box.inflate(6, 6), theme.PANEL, 6, theme.BORDER)
        area = canvas.pixels(box)
        key = (area.size, (frame.tick - 1) // TICKS_PER_DECISION, int(frame["objective"]))
        if key != self._cache_key or middle.distance_to(self._middle) > TILE:
            self._cache_key, self._middle, self._picture = key, middle, Surface(area.size)
            self._picture.fill(theme.PANEL)
            self._paint(Canvas(self._picture, canvas.scale), frame, middle, way)
        canvas.surface.blit(self._picture, area)

    def sketch(self, screen: Surface, corner: tuple[int, int], scale: float) -> None:
        """Enlarges the chart to `scale` pixels a metre. It stands in for land that is not painted yet."""
        cell, chart = scale * TILE, self._charts[False]
        seen = chart.get_rect().clip(Vector2(corner) // cell, Vector2(screen.size) // cell + (2, 2))
        if seen:
            soft = pygame.transform.smoothscale_by(chart.subsurface(seen), SKETCH_DETAIL)
            enlarged = pygame.transform.scale(soft, Vector2(seen.size) * cell)
            screen.blit(enlarged, Vector2(seen.topleft) * cell - corner)

    def _paint(self, part: Canvas, frame: Frame, middle: Vector2, way: Array) -> None:
        centre, zoom = Vector2(part.rect.center), SIDE / METRES

        def at(place: Vector2) -> Vector2:
            return centre + (place - middle) * zoom

        lair, found = point(self._land.lair), bool(frame["objective"] >= self._trail_found)
        picture = self._scaled(found, zoom * part.scale)
        part.surface.blit(picture, part.pixel(at(Vector2())))
        for stop in way[:DOTS].tolist():
            part.sprite(_dot(theme.WARN), at(point(stop)), 1.3)
        for place, stocked in zip(self._caches, frame["supply_stocked"][::2].tolist(), strict=True):
            may_show = found or place.distance_to(lair) > CLEARING
            if stocked and may_show and place.distance_to(middle) < METRES:
                part.sprite(props.ENERGY, at(place), 4.5)
        for kind, place in backpack.items_in(frame, LYING):
            part.sprite(backpack.ICONS[kind], at(place), 6)
        known = np.flatnonzero(frame["spotted"] & frame["present"] & (frame["energy"] > 0)).tolist()
        for agent in sorted({*known, *FRIENDS}, reverse=True):
            dot = _dot(INKS[agent] if agent in FRIENDS else props.HOSTILE)
            part.sprite(dot, at(Vector2(frame["position"][agent].tolist())), 3.2 if agent in FRIENDS else 2.4)
        if frame["objective"] < DONE:
            marker = at(Vector2(frame["marker"].tolist()))
            if radius := float(frame["marker_radius"]):
                part.circle(theme.WARN, marker, radius * zoom, 1.5)
            part.sprite(props.MARKER, within(part.rect.inflate(-14, -14), marker), 6)

    def _scale_afresh(self, with_trail: bool, pixels_per_metre: float) -> Surface:
        return pygame.transform.smoothscale_by(self._charts[with_trail], pixels_per_metre * TILE)


@functools.cache
def _dot(colour: theme.Colour) -> Sprite:
    return Sprite(lambda pen: pen.circle(colour, (0, 0), 1, 0.45), 1.5)


def within(box: FRect, target: Vector2) -> Vector2:
    """Returns `target`, or, if that is outside the box, the point of the box's edge in that direction."""
    way = target - box.center
    return box.center + way / max(2 * abs(way.x) / box.width, 2 * abs(way.y) / box.height, 1)

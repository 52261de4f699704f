"""Paints the bare ground: layers of colour with soft or ragged edges, and then the light and shade of hills.

A layer has a number for each cell, such as 1 for snow and 0 for none. A spline spreads those numbers over
the pixels, noise roughens them, and the layer is painted wherever the result passes its `level`.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from pygame import Surface

from ai.arrays import Array, Ints
from games.engine.kernels.tiles import TILE
from games.squad.expedition.brush import brush
from games.squad.expedition.land import Biome, GroundType, Land
from games.ui.graphics.theme import INK, Colour

COLOURS: dict[GroundType, Colour] = {
    GroundType.GRASS: (98, 146, 78),
    GroundType.TALL_GRASS: (124, 146, 62),
    GroundType.SCREE: (146, 134, 112),
    GroundType.MOSS: (56, 98, 72),
    GroundType.SNOW: (214, 226, 240),
    GroundType.SHALLOWS: (92, 164, 184),
    GroundType.DEEP: (40, 96, 148),
    GroundType.CLIFF: (104, 94, 98),
    GroundType.TRACK: (178, 150, 102),
    GroundType.TRAIL: (56, 98, 72),  # as moss: it is hidden
    GroundType.BOARDS: (150, 110, 72),
    GroundType.LAIR: (78, 58, 80),
}
SAND, FOAM, SHADOW, SUN = (198, 182, 132), (214, 236, 238), (16, 22, 52), (255, 246, 200)
LEDGE, LEDGE_TOP = 4.0, (150, 140, 132)  # metres of height from one to the next, and its colour
ROCK_LIT, RIM_RELIEF = (170, 162, 156), 4.0
GRAIN, PATCH = 1.1, 4.5  # metres between the bumps of the fine noise, and of the coarse
RELIEF = 1.2  # how strongly a slope is lit or shaded
CONTOUR = 2.0  # metres of height between the steps that make slopes and ridges readable

_NOISE = np.random.default_rng(0).uniform(-1, 1, (97, 97)).astype(np.float32)


class Layer(NamedTuple):
    cells: Array
    colour: Colour
    level: float = 0.5
    blur: float = 0.02  # half the width of its edge, in the same units as `level`
    rough: float = 0.12


class Sampler:
    """Spreads numbers on a lattice over a chunk's pixels, along a Catmull-Rom spline."""

    def __init__(self, corner: tuple[int, int], side: int, spacing: float) -> None:
        """`spacing` is in pixels."""
        self.columns, self._across = _spline(corner[0], side, spacing)
        self.rows, self._down = _spline(corner[1], side, spacing)

    def window(self, lattice: Array, mode: str = "clip") -> Array:
        """Returns the part of the lattice that affects this chunk."""
        part: Array = lattice.take(self.rows, 0, mode=mode).take(self.columns, 1, mode=mode)  # type: ignore[call-overload]
        return part.astype(np.float32)

    def spread(self, window: Array) -> Array:
        pixels: Array = self._down @ window @ self._across.T
        return pixels


@functools.lru_cache(maxsize=96)  # the chunks of a row or a column share theirs
def _spline(start: int, count: int, spacing: float) -> tuple[Ints, Array]:
    """Returns the lattice points near a run of pixels, and their weights as [pixel, point]."""
    places = (start + np.arange(count) + 0.5) / spacing - 0.5
    points = np.arange(np.floor(places[0]) - 1, np.floor(places[-1]) + 3)
    gap = abs(places[:, None] - points).astype(np.float32)
    near, far = (1.5 * gap - 2.5) * gap * gap + 1, ((2.5 - 0.5 * gap) * gap - 4) * gap + 2
    return points.astype(int), np.where(gap < 1, near, far * (gap < 2))


def slope_light(height: Array) -> Array:
    """The result is above 0 on slopes that face the sun, which stands in the north-west."""
    down, across = np.gradient(height, TILE)
    light: Array = 0.6 * across + 0.8 * down
    return light


class GroundPainter:
    def __init__(self, land: Land) -> None:
        def of(*kinds: GroundType) -> Array:
            return np.isin(land.ground, kinds)

        def rounded(cells: Array) -> Array:
            """Blurs the cells, so that a slanting edge has no steps."""
            soft: Array = cells.astype(np.float32)
            for axis in (0, 1):
                soft = soft / 2 + (np.roll(soft, 1, axis) + np.roll(soft, -1, axis)) / 4
            return soft

        water, snow = rounded(of(GroundType.SHALLOWS, GroundType.DEEP)), land.biome == Biome.HEIGHTS
        self._cliffs, self._snow = of(GroundType.CLIFF), snow
        self._bulk = rounded(rounded(self._cliffs))  # near to 1 inside a large cliff, and low in a small one
        self._rim_light = slope_light(rounded(self._cliffs) + self._cliffs)
        self._height = np.maximum(land.height, 0)
        self._light = slope_light(self._height)
        self._soil = (
            Layer(land.biome == Biome.VALLEY, COLOURS[GroundType.SCREE], blur=0.3, rough=0.45),
            Layer(land.biome == Biome.FOREST, COLOURS[GroundType.MOSS], blur=0.45, rough=0.3),
            Layer(of(GroundType.MOSS, GroundType.TRAIL), COLOURS[GroundType.MOSS], blur=0.45, rough=0.3),
            Layer(land.hides & (land.biome != Biome.FOREST), COLOURS[GroundType.TALL_GRASS], 0.5, 0.2),
            Layer(rounded(snow), COLOURS[GroundType.SNOW], blur=0.01, rough=0.3),
            Layer(of(GroundType.LAIR), COLOURS[GroundType.LAIR], 0.4, 0.15, 0.3),
            Layer(rounded(of(GroundType.TRACK)), COLOURS[GroundType.TRACK], 0.27, 0.04, 0.07),
        )
        deep = of(GroundType.DEEP)
        self._waters = (
            Layer(water, SAND, 0.22, 0.05, 0.08),
            Layer(water, FOAM, 0.44, 0.012, 0.04),
            Layer(water, COLOURS[GroundType.SHALLOWS], 0.5, 0.012, 0.06),
            Layer((deep + rounded(deep)) / 2, COLOURS[GroundType.DEEP], 0.42, 0.08, 0.05),
        )

    def paint(self, image: Surface, corner: tuple[int, int], scale: float) -> Iterator[None]:
        """`scale` is in pixels to the metre."""
        cells, grains, patches = (Sampler(corner, image.width, scale * size) for size in (TILE, GRAIN, PATCH))
        grain, patch = (each.spread(each.window(_NOISE, "wrap")) for each in (grains, patches))
        ragged = grain + patch
        image.fill(COLOURS[GroundType.GRASS])
        _blend_layers(image, self._soil, cells, ragged)
        yield
        _blend(image, (*SHADOW, 8), patch + 0.25 * grain, 0.3, 0.35)  # mottling
        steps = cells.spread(cells.window(self._height) / CONTOUR) + 0.05 / CONTOUR * grain
        light = cells.spread(RELIEF * cells.window(self._light) + 0.08) - 0.16 * (steps - np.floor(steps))
        _blend(image, (*SHADOW, 150), light, 0, -1)
        _blend(image, (*SUN, 80), light)
        _blend_layers(image, self._waters, cells, ragged)
        yield
        if cells.window(self._cliffs).any():
            yield from self._paint_cliffs(image, cells, grain, patch)

    def _paint_cliffs(self, image: Surface, cells: Sampler, grain: Array, patch: Array) -> Iterator[None]:
        """Paints ledges along the contours. Each has a dark face and a pale top, which is snow on the heights."""
        rock = cells.spread(cells.window(self._cliffs)) + 0.05 * grain
        _blend(image, (*SHADOW, 110), rock, 0.1, 0.43)
        _blend(image, (*INK, 255), rock, 0.36, 0.385)
        inside = np.clip((rock - 0.41) * 40, 0, 1)
        _blend(image, (*COLOURS[GroundType.CLIFF], 255), inside)
        # Ledges that were cut off at the edge would look like a hole in a picture. So a rock has a lit, rounded rim.
        core = np.clip((cells.spread(cells.window(self._bulk)) - 0.45) * 4, 0, 1)
        rim, light = (
            inside * (1 - core),
            RIM_RELIEF * cells.spread(cells.window(self._rim_light)) + 0.2 * grain,
        )
        _blend(image, (*LEDGE_TOP, 255), rim * np.clip((light + 0.1) * 20, 0, 0.6))
        _blend(image, (*ROCK_LIT, 255), rim * np.clip((light - 0.3) * 20, 0, 1))
        _blend(image, (*SHADOW, 110), rim * np.clip((-light - 0.35) * 20, 0, 1))
        inside *= core
        yield
        ledges = (cells.spread(cells.window(self._height)) + 0.35 * grain + 1.6 * patch) / LEDGE
        ledge = ledges - np.floor(ledges)
        _blend(image, (*SHADOW, 210), inside * (0.62 - ledge + np.float32(0.25) * (grain > 0.25)))
        top = inside * np.clip(np.minimum(ledge - 0.8 + 0.3 * patch, 1 - ledge) * 30, 0, 1)
        _blend(image, (*LEDGE_TOP, 255), top)
        if (snow := cells.window(self._snow)).any():
            _blend(image, (*COLOURS[GroundType.SNOW], 255), top * cells.spread(snow))
        yield


def _blend_layers(image: Surface, layers: tuple[Layer, ...], cells: Sampler, noise: Array) -> None:
    """`noise` lies between -2 and 2."""
    for layer in layers:
        window = cells.window(layer.cells)
        if window.min() == 1:
            image.fill(layer.colour)
        elif window.any():
            low, high = layer.level - layer.blur, layer.level + layer.blur
            _blend(image, (*layer.colour, 255), cells.spread(window), low, high, noise, layer.rough / 2)


def _blend(
    image: Surface,
    colour: Colour,
    amount: Array,
    low: float = 0,
    high: float = 1,
    noise: Array | None = None,
    rough: float = 0,
) -> None:
    """Blends in a colour. It is invisible where `amount` is at `low`, and shows in full from `high` on."""
    pixels = np.asarray(image.get_view("1"))
    settings = np.array([low, high, rough, colour[3] / 255], np.float32)
    noise = amount if noise is None else noise
    brush(pixels, image.map_rgb(colour[:3]), amount.ravel(), noise.ravel(), settings)

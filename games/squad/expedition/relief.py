"""The shape of the land: a designed layout, bent and roughened by seeded noise.

Places here are in cells, as `column + row * 1j`. Only + - * / and square roots are used, so that a seed
gives the same land on every computer.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import kernel
from ai.rng import CounterRng
from ai.steering.vectors import dot, length, unit
from games.engine.kernels.tiles import TILE
from games.squad.expedition.land import SIZE, Biome
from games.squad.rules import Landscape

CELLS: Array = np.arange(SIZE) + 1j * np.arange(SIZE)[:, None]
JITTER = 0.03  # how far a seed moves each place of the layout, as a share of the land's side
BEND = 28.0  # cells by which noise displaces the outlines of lake, forest and mountain

_TURN, _JITTER, _BEND_X, _BEND_Y, _HILLS, _RIDGES, _CRAGS, _EDGES = range(8)


class Landmarks(NamedTuple):
    start: complex
    valley_mouth: complex
    peak: complex
    cabin: complex
    spring: complex
    lake: complex
    outflow: complex
    forest: complex
    lair: complex


# In a unit square. The way leads up the valley, through woodland to the heights, and over the river.
_PLAN = Landmarks(
    start=0.17 + 0.89j,
    valley_mouth=0.25 + 0.62j,
    peak=0.2 + 0.17j,
    cabin=0.22 + 0.2j,
    spring=0.62 + 0.0j,
    lake=0.47 + 0.55j,
    outflow=0.62 + 1.0j,
    forest=0.82 + 0.45j,
    lair=0.82 + 0.52j,
)


class Relief(NamedTuple):
    layout: Landmarks
    height: Floats
    biome: Ints
    steep: Mask


def shape(rng: CounterRng, rules: Landscape) -> Relief:
    layout = _lay_out(rng)
    bent = CELLS + BEND * (noise(rng.fork(_BEND_X), 70, 2) + 1j * noise(rng.fork(_BEND_Y), 70, 2))
    ridges = 1 - 2 * abs(noise(rng.fork(_RIDGES), 19))  # folding noise at zero makes sharp crests
    crags = 1 - 2 * abs(noise(rng.fork(_CRAGS), 48, 3))
    edges = noise(rng.fork(_EDGES), 14, 2)

    to_valley = distance(bent, [layout.start, layout.valley_mouth])
    valley = ramp(to_valley, 75, 40)
    valley_sides = ramp(to_valley, 9, 27) * valley * ramp(distance(bent, [layout.valley_mouth]), 35, 65)
    mountain = ramp(distance(bent, [layout.peak]), 175, 10)
    rim = ramp(np.maximum(abs(bent.real - SIZE / 2), abs(bent.imag - SIZE / 2)), SIZE / 2 - 30, SIZE / 2)
    height = 13 + 17 * noise(rng.fork(_HILLS), 90, 3) + rules.ridges * ridges
    height += mountain * (90 + 42 * crags) + valley_sides * (30 + 18 * crags) + rim * (34 + 14 * crags)
    height += valley * (8 + 7 * crags)

    river = distance(bent, [layout.spring, layout.lake, layout.outflow])
    river += np.minimum(9 * edges, 2.6)  # where it narrows it can be waded
    shore = np.minimum(river - 4, distance(bent, [layout.lake]) - 42 + 5 * edges)  # negative in the water
    height = height * ramp(shore, 0, 34) + np.clip(0.5 * shore, -6, 1)
    for site, radius in ((layout.start, 5), (layout.cabin, 7), (layout.lair, 10)):
        level = max(height[int(site.imag), int(site.real)], 1.0)
        height += (level - height) * ramp(distance(CELLS, [site]), 3 * radius, radius)

    biome = np.full((SIZE, SIZE), Biome.WOODLAND, np.uint8)
    biome[distance(bent, [layout.forest]) + 14 * edges < 125] = Biome.FOREST
    biome[valley + 0.4 * edges > 0.5] = Biome.VALLEY
    biome[(height + 9 * edges > rules.snow_line) & (mountain > 0.2)] = Biome.HEIGHTS
    biome[height < 0] = Biome.WATER
    down, across = np.gradient(height, TILE)
    steep = np.asarray(down * down + across * across > rules.steepest * rules.steepest)
    return Relief(layout, height, biome, steep)


def _lay_out(rng: CounterRng) -> Landmarks:
    """Turns the plan to one of its eight orientations, and moves each place a little."""
    turn, places = int(8 * rng.uniform(_TURN)[0]), np.array(_PLAN) - (0.5 + 0.5j)
    samples = 2 * rng.uniform(_JITTER, np.arange(2 * len(places))) - 1
    places = (places.conj() if turn >= 4 else places) * (1, 1j, -1, -1j)[turn % 4]
    places += JITTER * (samples[::2] + 1j * samples[1::2])
    return Landmarks._make(((places + (0.5 + 0.5j)) * SIZE).round().tolist())


def ramp(values: Floats, zero: float, one: float) -> Floats:
    """Rises smoothly from 0 where `values` is at `zero` to 1 where it is at `one`."""
    share = np.clip((values - zero) / (one - zero), 0, 1)
    smooth: Floats = share * share * (3 - 2 * share)
    return smooth


def distance(places: Array, line: Sequence[complex]) -> Floats:
    """Returns the distance from each of `places` to a point, or to a line through several points."""
    gaps = np.full(places.shape, np.inf)
    for start, end in pairwise(line) if len(line) > 1 else [(line[0], line[0])]:
        _lower_to_segment(gaps, places, start, end)
    return gaps


def noise(rng: CounterRng, period: float, octaves: int = 1) -> Floats:
    """Perlin's gradient noise, mostly within ±0.5. Each further octave is half as long and half as high."""
    field = np.zeros((SIZE, SIZE))
    for octave in range(octaves):
        side = int(SIZE / period * 2**octave) + 2
        slopes = 2 * rng.uniform(octave, np.arange(2 * side * side)).reshape(side, side, 2) - 1
        _add_octave(field, slopes, 2**octave / period, 1 / 2**octave)
    return field


@kernel
def _lower_to_segment(gaps: Floats, places: Array, start: complex, end: complex) -> None:
    way, span = unit(end - start), length(end - start)
    for row in range(SIZE):
        for column in range(SIZE):
            offset = places[row, column] - start
            gap = length(offset - way * min(max(dot(offset, way), 0.0), span))
            gaps[row, column] = min(gaps[row, column], gap)


@kernel
def _add_octave(field: Floats, slopes: Floats, frequency: float, weight: float) -> None:
    """Each corner of a lattice has a random slope. A cell blends the planes of the four corners round it."""
    for row in range(SIZE):
        y, top = row * frequency % 1, math.floor(row * frequency)
        down = y * y * (3 - 2 * y)
        for column in range(SIZE):
            left = math.floor(column * frequency)
            x = column * frequency - left
            across, value = x * x * (3 - 2 * x), 0.0
            for i in range(2):
                for j in range(2):
                    plane = slopes[top + i, left + j, 0] * (x - j) + slopes[top + i, left + j, 1] * (y - i)
                    value += plane * (down if i else 1 - down) * (across if j else 1 - across)
            field[row, column] += weight * value

"""Layer 1: the shape of the island."""

import functools
import itertools
import math
import operator

import rustworkx

from games.hexwar import grid
from games.hexwar.generation.draws import Draws
from games.hexwar.grid import Cell, around, radius_of
from games.hexwar.rules import LandShape

SETTLING = 0.9  # each failed attempt spreads out a little less, which leaves fewer narrow places to widen
_ROW = operator.itemgetter(1)


def max_radius(hexes: int, settings: LandShape) -> int:
    """A solid disc of radius r holds about 3r² hexes."""
    return math.ceil(settings.radius * math.sqrt(hexes / 3))


def lay_out(hexes: int, settings: LandShape, draws: Draws) -> list[Cell]:
    """Makes a connected island on which no single hex blocks many paths. Its cells are in reading order."""
    radius, sprawl = max_radius(hexes, settings), settings.sprawl
    while True:
        land = _walk(round(settings.walked * hexes), radius, sprawl, draws)
        while len(land) < hexes and (chokes := _chokes(land, settings.choke)):
            for choke in chokes:
                bypasses = [cell for cell in around(choke) if _is_shore(cell, land, radius)]
                land.update(draws.shuffled(bypasses)[: min(2, hexes - len(land))])
            if not bypasses:
                break
        _scatter(land, hexes, radius, draws)
        if len(land) == hexes and not _chokes(land, settings.choke):
            return sorted(_lying_flat(sorted(land)), key=operator.itemgetter(1, 0))
        sprawl = max(SETTLING * sprawl, 0.1)


@functools.lru_cache(maxsize=8)
def _disc(radius: int) -> dict[Cell, list[Cell]]:
    """Lists the cells where land may be, each with the six around it."""
    square = itertools.product(range(-radius, radius + 1), repeat=2)
    return {(q, r): around((q, r)) for q, r in square if radius_of((q, r)) <= radius}


def _walk(hexes: int, radius: int, sprawl: float, draws: Draws) -> set[Cell]:
    disc = _disc(radius)
    at, heading = (0, 0), draws.between(0, 5)
    land = {at}
    while len(land) < hexes:
        heading = (heading + draws.between(-1, 1) + (0 if draws.share() < sprawl else 3)) % 6
        if (step := disc[at][heading]) in disc:
            at = step
            land.add(at)
    return land


def _chokes(land: set[Cell], threshold: float) -> list[Cell]:
    """Finds the cut vertices (hexes whose loss would split the land) whose betweenness reaches the threshold."""
    cells = sorted(land)
    graph = grid.graph_of(grid.neighbour_table(cells))
    cuts = sorted(rustworkx.articulation_points(graph))
    if not cuts:
        return []
    traffic = grid.betweenness(graph)
    return [cells[cut] for cut in cuts if traffic[cut] >= threshold]


def _is_shore(cell: Cell, land: set[Cell], radius: int) -> bool:
    """Shore is water that touches two hexes or more, so filling it makes no new cut vertex."""
    disc = _disc(radius)
    return cell not in land and cell in disc and len(land.intersection(disc[cell])) >= 2


def _scatter(land: set[Cell], hexes: int, radius: int, draws: Draws) -> None:
    while len(land) < hexes:
        shore = [cell for cell in sorted(_disc(radius).keys() - land) if _is_shore(cell, land, radius)]
        if not shore:
            return
        land.update(draws.shuffled(shore)[: hexes - len(land)])


def _lying_flat(cells: list[Cell]) -> list[Cell]:
    """Rotates the island about (0, 0) so that it is least tall, since screens are wide."""
    turns = [cells, [(-r, q + r) for q, r in cells], [(-q - r, q) for q, r in cells]]
    return min(turns, key=lambda turned: max(map(_ROW, turned)) - min(map(_ROW, turned)))

"""Layer 1: the shape of the island."""

import math

import numpy as np
import rustworkx

from games.hexwar import grid
from games.hexwar.generation.draws import Draws
from games.hexwar.grid import Cell, around, radius_of
from games.hexwar.rules import LandShape

SETTLING = 0.9  # each failed attempt spreads out a little less, which leaves fewer narrow places to widen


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
            return sorted(_lying_flat(sorted(land)), key=lambda cell: cell[::-1])
        sprawl = max(SETTLING * sprawl, 0.1)


def _walk(hexes: int, radius: int, sprawl: float, draws: Draws) -> set[Cell]:
    at, heading = (0, 0), draws.between(0, 5)
    land = {at}
    while len(land) < hexes:
        heading = (heading + draws.between(-1, 1) + (0 if draws.share() < sprawl else 3)) % 6
        step = (at[0] + grid.DIRECTIONS[heading][0], at[1] + grid.DIRECTIONS[heading][1])
        if radius_of(step) <= radius:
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
    return cell not in land and radius_of(cell) <= radius and len(land.intersection(around(cell))) >= 2


def _scatter(land: set[Cell], hexes: int, radius: int, draws: Draws) -> None:
    while len(land) < hexes:
        water = sorted({other for cell in land for other in around(cell)} - land)
        shore = [cell for cell in water if _is_shore(cell, land, radius)]
        if not shore:
            return
        land.update(draws.shuffled(shore)[: hexes - len(land)])


def _lying_flat(cells: list[Cell]) -> list[Cell]:
    """Rotates the island about (0, 0) so that it is least tall, since screens are wide."""
    turns = [cells, [(-r, q + r) for q, r in cells], [(-q - r, q) for q, r in cells]]
    return min(turns, key=lambda turned: int(np.ptp([r for _, r in turned])))

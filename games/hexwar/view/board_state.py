"""Reads a frame as a position on a board."""

from functools import cached_property
from typing import Self

import numpy as np
from pygame import FRect, Vector2

from ai.arrays import Array, Ints
from games.engine.frame import Event, Frame
from games.hexwar import grid
from games.hexwar.records import HEX, NOBODY


class BoardShape:
    """The shape of the board, which lasts the whole round. Hexes are numbered as in the frames."""

    def __init__(self, cells: Ints) -> None:
        self.cells = cells
        places = [(q, r) for q, r in cells.tolist()]
        self.neighbours = grid.neighbour_table(places)
        self._numbers = {cell: number for number, cell in enumerate(places)}
        self.points = grid.centres(cells)
        self.centres = [Vector2(x, y) for x, y in self.points.tolist()]
        self.back_to_front = sorted(range(len(places)), key=lambda at: places[at][::-1])
        corner, far = self.points.min(axis=0), self.points.max(axis=0)
        self.bounds = FRect(*corner, *(far - corner)).inflate(2.6, 3)

    def hex_at(self, point: Vector2) -> int:
        """Finds the hex under a point of the world, or NOBODY over the sea."""
        gaps = np.hypot(*(self.points - (point.x, point.y)).T)
        return int(gaps.argmin()) if gaps.min() <= 1 else NOBODY

    def hex_of(self, event: Event) -> int:
        return self._numbers.get((int(event.x), int(event.y)), NOBODY)


class BoardState:
    def __init__(self, frame: Frame, earlier: Self | None = None) -> None:
        self.frame = frame
        same_board = earlier and np.array_equal(earlier.shape.cells, frame["cells"])
        self.shape: BoardShape = earlier.shape if earlier and same_board else BoardShape(frame["cells"])
        self.agents: list[int] = frame["agents"].tolist()  # by seat
        self.seat, self.turn = int(frame["seat"]), int(frame["turn"])
        self.over = bool(frame.notes["ending"])
        # The agent that holds each hex. Each agent is a team of one, so this is also the hex's colour.
        self.holders: list[int] = np.array([*self.agents, NOBODY])[frame["owner"]].tolist()

    @cached_property
    def hexes(self) -> Array:
        """The hexes in the form that the kernels take."""
        hexes = np.zeros(len(self.holders), HEX)
        for name in HEX.names or ():
            hexes[name] = self.frame[name]
        return hexes

    @property
    def agent(self) -> int:
        """The agent whose turn it is."""
        return self.agents[self.seat]

    def region_of(self, at: int) -> int:
        return NOBODY if at == NOBODY else int(self.frame["region"][at])

    def hexes_of(self, region: int) -> list[int]:
        return list(np.flatnonzero(self.frame["region"] == region).tolist())

    def piece_on(self, at: int) -> int:
        return int(self.frame["piece"][at])

    def forecast(self, region: int) -> int:
        """Returns the region's treasury after its next income and upkeep. Below 0, its units starve."""
        frame = self.frame
        return int(frame["money"][region] + frame["income"][region] - frame["upkeep"][region])

    def share(self, seat: int) -> float:
        return self.holders.count(self.agents[seat]) / len(self.holders)

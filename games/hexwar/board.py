"""A board as it stands before the first move."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ai.arrays import Array, Ints, Json
from games.hexwar import grid
from games.hexwar.grid import Cell
from games.hexwar.records import CAPITAL, EMPTY, HEX, NOBODY, PIECES


@dataclass(frozen=True, eq=False)
class Board:
    """Each field has one entry for each hex. An owner is a seat, and owner 0 moves first."""

    cells: list[Cell]
    owners: Ints
    pieces: Ints
    money: Ints  # on the capitals

    @property
    def players(self) -> int:
        return int(self.owners.max()) + 1

    @cached_property
    def neighbours(self) -> Ints:
        return grid.neighbour_table(self.cells)

    @cached_property
    def holdings(self) -> list[list[int]]:
        """Groups each owner's connected hexes. A group of two or more is a region."""
        return grid.parts_of(grid.graph_of(self.neighbours, self.owners))

    @cached_property
    def regions(self) -> list[list[int]]:
        return [holding for holding in self.holdings if len(holding) > 1]

    def worth(self, region: list[int], table: list[int]) -> int:
        """Adds up a table of the rules, such as cost or upkeep, over a region's pieces."""
        return sum(table[piece] for piece in self.pieces[region].tolist())

    def hexes(self, blank: Array | None = None) -> Array:
        """Fills in the array that the kernels play on. Call `regions.update_all` on it before play."""
        hexes = np.zeros(len(self.cells), HEX) if blank is None else blank
        hexes["owner"], hexes["piece"], hexes["money"] = self.owners, self.pieces, self.money
        hexes["region"] = np.where(self.pieces == CAPITAL, np.arange(len(hexes)), NOBODY)
        return hexes

    def body(self) -> Json:
        """Returns the contents of the board's map file."""
        hexes: list[Json] = []
        for (q, r), owner, piece, money in zip(self.cells, self.owners, self.pieces, self.money, strict=True):
            hexes.append({"q": q, "r": r, "owner": int(owner)})
            if piece != EMPTY:
                hexes[-1]["piece"] = PIECES[piece]
            if piece == CAPITAL:
                hexes[-1]["money"] = int(money)
        return {"hexes": hexes}

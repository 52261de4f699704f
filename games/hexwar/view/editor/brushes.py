"""What the map editor's tools do to a draft. They move capitals as needed, so that the map stays playable."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from ai.arrays import Json
from games.hexwar import grid
from games.hexwar.board import Board
from games.hexwar.grid import Cell
from games.hexwar.records import CAPITAL, EMPTY, PIECES

Hexes: TypeAlias = dict[Cell, tuple[int, int, int]]  # owner, piece and money


def hexes_of(draft: Json) -> Hexes:
    return {
        (place["q"], place["r"]): (
            place["owner"],
            PIECES.index(place.get("piece", "empty")),
            place.get("money", 0),
        )
        for place in draft["hexes"]
    }


def board_of(hexes: Hexes) -> Board:
    return Board(list(hexes), *np.array(list(hexes.values())).T.copy())


def paint_land(hexes: Hexes, cells: Iterable[Cell], owner: int) -> None:
    """Land that changes hands keeps its piece, unless that is a capital."""
    for cell in cells:
        holder, piece, money = hexes.get(cell, (owner, EMPTY, 0))
        hexes[cell] = (owner, EMPTY, 0) if piece == CAPITAL and holder != owner else (owner, piece, money)


def sink(hexes: Hexes, cells: Iterable[Cell]) -> None:
    for cell in cells:
        if len(hexes) > 1:
            hexes.pop(cell, None)


def place(hexes: Hexes, cells: Iterable[Cell], piece: int, money: int = 0) -> None:
    for cell in hexes.keys() & cells:
        hexes[cell] = (hexes[cell][0], piece, money)


def with_capitals(hexes: Hexes, before: Hexes, money: int, chosen: Cell | None = None) -> Board:
    """Gives each region one capital: the `chosen` one, else the richest, else a new one as far inland as possible.

    A capital that has been painted over moves, with its treasury. A new region gets `money`.
    """
    board = board_of(hexes)
    standing = set(map(board.cells.__getitem__, np.flatnonzero(board.pieces == CAPITAL)))
    homeless = {cell: held for cell, held in before.items() if held[1] == CAPITAL and cell not in standing}
    for holding in board.holdings:
        capitals = [at for at in holding if board.pieces[at] == CAPITAL]
        if capitals:
            seat = max(capitals, key=lambda at: (board.cells[at] == chosen, board.money[at]))
            treasury = board.money[seat]
        else:
            inside = set(holding)
            seat = max(
                holding, key=lambda at: (board.pieces[at] == EMPTY, len(inside & {*board.neighbours[at]}))
            )
            near = {cell for at in holding for cell in (board.cells[at], *grid.around(board.cells[at]))}
            lost = [cell for cell in homeless if cell in near and homeless[cell][0] == board.owners[seat]]
            treasury = homeless.pop(lost[0])[2] if lost and len(holding) > 1 else money
        board.pieces[capitals], board.money[capitals] = EMPTY, 0
        if len(holding) > 1:
            board.pieces[seat], board.money[seat] = CAPITAL, treasury
    return board

"""Runs the four layers in order. Each has its own random stream, so tuning one does not change earlier ones."""

import numpy as np

from ai.rng import CounterRng
from games.hexwar import grid
from games.hexwar.board import Board
from games.hexwar.generation.draws import Draws
from games.hexwar.generation.layout import lay_out
from games.hexwar.generation.money import hand_out_money, remove_knockouts
from games.hexwar.generation.owners import deal_land
from games.hexwar.generation.pieces import place_pieces
from games.hexwar.rules import Rules

_SIZE_STREAM, _LAYOUT_STREAM, _OWNER_STREAM, _PIECE_STREAM, _MONEY_STREAM = range(5)


def generate(rules: Rules, hexes: int, players: int, rng: CounterRng) -> Board:
    settings = rules.generation
    cells = lay_out(hexes, settings.layout, Draws(rng.fork(_LAYOUT_STREAM)))
    owners = deal_land(grid.neighbour_table(cells), players, settings.owners, Draws(rng.fork(_OWNER_STREAM)))
    board = Board(cells, owners, pieces=np.zeros(hexes, np.int64), money=np.zeros(hexes, np.int64))
    place_pieces(board, settings.pieces, Draws(rng.fork(_PIECE_STREAM)))
    hand_out_money(board, settings.money, Draws(rng.fork(_MONEY_STREAM)))
    remove_knockouts(board, rules)
    return board


def generate_sized(rules: Rules, size: str, players: int, rng: CounterRng) -> Board:
    """`size` is small, medium or large."""
    hexes = Draws(rng.fork(_SIZE_STREAM)).between(*getattr(rules.generation.sizes, size))
    return generate(rules, hexes, players, rng)

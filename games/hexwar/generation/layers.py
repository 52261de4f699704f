"""Runs the four layers in order. Each has its own random stream, so tuning one does not change earlier ones."""

import numpy as np

from ai.rng import CounterRng
from games.hexwar.board import Board
from games.hexwar.generation.draws import Draws
from games.hexwar.generation.layout import lay_out
from games.hexwar.generation.money import hand_out_money, remove_knockouts
from games.hexwar.generation.owners import deal_land
from games.hexwar.generation.pieces import place_pieces
from games.hexwar.rules import Rules

_SIZE_STREAM, _LAYOUT_STREAM, _OWNER_STREAM, _PIECE_STREAM, _MONEY_STREAM = range(5)
_STREAMS = np.arange(5)


def generate(rules: Rules, hexes: int, players: int, rng: CounterRng) -> Board:
    settings, keys = rules.generation, rng.fork(_STREAMS).keys
    cells = lay_out(hexes, settings.layout, Draws(keys[_LAYOUT_STREAM]))
    board = Board(cells, *(np.zeros(hexes, np.int64) for _ in ("owners", "pieces", "money")))
    board.owners[:] = deal_land(board.neighbours, players, settings.owners, Draws(keys[_OWNER_STREAM]))
    place_pieces(board, settings.pieces, Draws(keys[_PIECE_STREAM]))
    hand_out_money(board, settings.money, Draws(keys[_MONEY_STREAM]))
    remove_knockouts(board, rules)
    return board


def generate_sized(rules: Rules, size: str, players: int, rng: CounterRng) -> Board:
    """`size` is small, medium or large."""
    hexes = Draws(rng.fork(_SIZE_STREAM).keys[0]).between(*getattr(rules.generation.sizes, size))
    return generate(rules, hexes, players, rng)

"""Runs the four layers in order. Each has dice of its own, so tuning one leaves those before it alone."""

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

_SIZE_DICE, _LAYOUT_DICE, _OWNER_DICE, _PIECE_DICE, _MONEY_DICE = range(5)


def generate(rules: Rules, hexes: int, players: int, rng: CounterRng) -> Board:
    settings = rules.generation
    cells = lay_out(hexes, settings.layout, Draws(rng.fork(_LAYOUT_DICE)))
    owners = deal_land(grid.neighbour_table(cells), players, settings.owners, Draws(rng.fork(_OWNER_DICE)))
    board = Board(cells, owners, pieces=np.zeros(hexes, np.int64), money=np.zeros(hexes, np.int64))
    place_pieces(board, settings.pieces, Draws(rng.fork(_PIECE_DICE)))
    hand_out_money(board, settings.money, Draws(rng.fork(_MONEY_DICE)))
    remove_knockouts(board, rules)
    return board


def generate_sized(rules: Rules, size: str, players: int, rng: CounterRng) -> Board:
    """`size` is small, medium or large."""
    hexes = Draws(rng.fork(_SIZE_DICE)).between(*getattr(rules.generation.sizes, size))
    return generate(rules, hexes, players, rng)

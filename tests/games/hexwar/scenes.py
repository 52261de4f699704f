"""Small boards written as text."""

import functools

import numpy as np

from ai.schema import parse
from games.engine.session.requests import build_setup, load_rules
from games.engine.setup import MapFile, Request
from games.hexwar.battle import Battle
from games.hexwar.board import Board
from games.hexwar.game import Hexwar
from games.hexwar.records import END_TURN, PIECES, Order
from games.hexwar.rules import Rules

GAME = Hexwar()
LETTERS = ".skKTC+^"  # in the order of the piece codes


_standard_rules = functools.cache(lambda: load_rules(GAME))


def rules(**changes):
    """Trees stay put and nobody concedes, unless a test asks."""
    return parse(Rules, _standard_rules() | {"tree_spread": 0, "concede_share": 1} | changes)


def board(*rows):
    """Each word is an owner, a piece's letter and perhaps money, as in 0C12. Word q of row r is hex (q, r)."""
    words = {(q, r): word for r, row in enumerate(rows) for q, word in enumerate(row.split())}
    return Board(
        cells=list(words),
        owners=np.array([int(word[0]) for word in words.values()]),
        pieces=np.array([LETTERS.index(word[1]) for word in words.values()]),
        money=np.array([int(word[2:] or 0) for word in words.values()]),
    )


def battle(*rows, people=(), **changes):
    """Owner 0 is to move, and has had the first turn's income."""
    return Battle(board(*rows), rules(**changes), people=people)


def written(game):
    """The position in the notation of `board`, as one row."""
    words = []
    for place in game.hexes:
        money = place["money"] if PIECES[place["piece"]] == "capital" else ""
        words.append(f"{place['owner'] if place['owner'] >= 0 else '-'}{LETTERS[place['piece']]}{money}")
    return " ".join(words)


def end_turns(game, count):
    for _ in range(count):
        game.obey(Order(END_TURN))


def setup_on(brains, *rows):
    return build_setup(GAME, Request(brains, MapFile("test", board(*rows).body()), seed=1))

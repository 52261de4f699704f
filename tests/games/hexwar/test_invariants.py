"""Random legal play, checked after every order by code that shares nothing with the game's."""

import collections
import random

import numpy as np
import pytest

from ai.rng import CounterRng
from games.hexwar import moves
from games.hexwar.battle import Battle
from games.hexwar.generation import generate
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, END_TURN, MOVE, PIECES, RESIGN, UNDO, UPGRADE, Order
from tests.games.hexwar.geometry import holdings
from tests.games.hexwar.scenes import rules

STRENGTH = {"soldier": 1, "knight": 2, "king": 3, "tower": 2, "capital": 1}
UPKEEP = {"soldier": 2, "knight": 6, "king": 12}
COST = {"soldier": 8, "knight": 16, "king": 24, "tower": 15}
STEPS = {(0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)}


def check(game):
    cells, hexes = game.board.cells, game.hexes
    names, owners = [PIECES[code] for code in hexes["piece"]], hexes["owner"].tolist()
    assert hexes["money"].min() >= 0
    assert all(name == "capital" for name, money in zip(names, hexes["money"], strict=True) if money)
    assert all(names[at] in UPKEEP and owners[at] == game.seat for at in np.flatnonzero(hexes["ready"]))
    landed = set()
    for holding in holdings(cells, hexes["owner"]):
        capitals, owner = [at for at in holding if names[at] == "capital"], owners[holding[0]]
        assert len(capitals) == (len(holding) > 1 and owner >= 0)
        assert set(hexes["region"][holding].tolist()) == set(capitals or [-1])
        for capital in capitals:
            landed.add(owner)
            assert hexes["income"][capital] == sum(names[at] not in ("tree", "grave") for at in holding)
            assert hexes["upkeep"][capital] == sum(UPKEEP.get(names[at], 0) for at in holding)
            assert hexes["size"][capital] == len(holding)
            worth = sum(1 + COST.get(names[at], 0) for at in holding)
            assert hexes["power"][capital] == worth + hexes["money"][capital]
        guards = [(cells[at], STRENGTH[names[at]]) for at in holding if names[at] in STRENGTH]
        for at in holding:
            near = [power for (q, r), power in guards if (q - cells[at][0], r - cells[at][1]) in STEPS]
            assert hexes["defence"][at] == max(near, default=0)
    assert game.ending or landed == set(game.playing)


def everything(game):
    return (
        game.hexes.tobytes(),
        game.history.tobytes(),
        game.cursor,
        game.most_units,
        [*game.playing],
        game.seat,
    )


def random_order(game, chance):
    """None if what was drawn cannot be done."""
    action = chance.choice([MOVE] * 6 + [BUY_SOLDIER, BUY_SOLDIER, BUY_TOWER, UPGRADE])
    source = chance.choice(np.flatnonzero(game.hexes["owner"] == game.seat).tolist())
    targets = np.flatnonzero(moves.legal_targets(*game.position, game.seat, action, source)).tolist()
    abroad = [at for at in targets if game.hexes["owner"][at] != game.seat]
    return Order(action, source, chance.choice(abroad * 4 + targets)) if targets else None


@pytest.mark.parametrize("seed", range(10))
def test_random_legal_play_keeps_every_invariant_and_undo_restores_each_state(seed):
    chance, seen = random.Random(seed), collections.Counter()
    board = generate(rules(), chance.randint(24, 50), 2 + seed % 5, CounterRng.seeded(seed))
    game = Battle(board, rules(tree_spread=0.05), seed)
    trail = []  # the state before each move of this turn
    while not game.ending and game.turn < 20:
        luck, money = chance.random(), game.hexes["money"].sum()
        if luck < 0.025:
            game.obey(Order(RESIGN if luck < 0.0003 else END_TURN))
            trail = []
        elif luck < 0.035 and trail:
            for _ in range(chance.randint(1, len(trail))):
                game.obey(Order(UNDO))
                assert everything(game) == trail.pop()
        elif order := random_order(game, chance):
            trail.append(everything(game))
            game.obey(order)
            assert game.hexes["money"].sum() <= money
        else:
            continue
        seen.update(happening.kind for happening in game.events)
        check(game)
    assert seen["conquer"] >= 5
    assert seen["undo"]


@pytest.mark.parametrize("seed", range(3))
def test_the_list_of_all_moves_has_each_legal_one_once_and_only_capitals_buy(seed):
    chance = random.Random(seed)
    game = Battle(generate(rules(), 24, 2, CounterRng.seeded(seed)), rules(), seed)
    for _ in range(30):
        names = [PIECES[code] for code in game.hexes["piece"]]
        expected = [
            [action, source, target]
            for source, name in enumerate(names)
            for action in ((BUY_SOLDIER, BUY_TOWER) if name == "capital" else (MOVE, UPGRADE))
            for target in range(len(names))
            if moves.is_legal(*game.position, game.seat, action, source, target)
        ]
        assert moves.legal_orders(*game.position, game.seat).T.tolist() == expected
        game.obey(Order(*chance.choice([*expected, [END_TURN]])))

import random
from collections import Counter

from games.hexwar import grid
from games.hexwar.records import CAPITAL, EMPTY, PIECES, TOWER
from games.hexwar.view.editor import brushes as brushes


def row(*owners, **treasuries):
    """Hexes in a line. `q2=9` puts a capital with 9 coins on the third."""
    hexes = {(q, 0): (owner, EMPTY, 0) for q, owner in enumerate(owners)}
    return hexes | {(int(q[1]), 0): (owners[int(q[1])], CAPITAL, coins) for q, coins in treasuries.items()}


def treasuries(before, stroke, chosen=None):
    hexes = dict(before)
    stroke(hexes)
    board = brushes.with_capitals(hexes, before, 10, chosen)
    return {
        q: int(coins)
        for (q, _), piece, coins in zip(hexes, board.pieces, board.money, strict=True)
        if piece == CAPITAL
    }


def test_joined_regions_keep_the_richer_capital():
    assert treasuries(
        row(0, 0, 1, 0, 0, q0=3, q4=7), lambda hexes: brushes.paint_land(hexes, [(2, 0)], 0)
    ) == {4: 7}


def test_a_part_that_is_cut_off_gets_a_capital_and_a_lone_hex_loses_its_own():
    cut = treasuries(row(0, 0, 0, 0, q0=3), lambda hexes: brushes.paint_land(hexes, [(1, 0)], 1))
    assert cut == {2: 10}


def test_a_capital_that_is_built_over_moves_with_its_treasury():
    assert treasuries(row(0, 0, q0=3), lambda hexes: brushes.place(hexes, [(0, 0)], TOWER)) == {1: 3}


def test_the_chosen_capital_wins_though_it_is_poorer():
    assert treasuries(row(0, 0, q0=30), lambda hexes: brushes.place(hexes, [(1, 0)], CAPITAL, 2), (1, 0)) == {
        1: 2
    }


def region_of(cell, hexes):
    region, edge = set(), {cell}
    while edge:
        region |= edge
        edge = {
            near for at in edge for near in grid.around(at) if hexes.get(near, [None])[0] == hexes[cell][0]
        } - region
    return frozenset(region)


def test_any_strokes_leave_one_capital_in_each_region_and_money_nowhere_else():
    chance, hexes = random.Random(1), row(0, 0, q0=5)
    for _ in range(300):
        before, cells = dict(hexes), [(chance.randrange(5), chance.randrange(5)) for _ in range(3)]
        brushes.paint_land(hexes, cells[:2], chance.randrange(3))
        brushes.place(hexes, cells[1:], chance.randrange(len(PIECES)))
        brushes.sink(hexes, cells[2 : chance.randrange(2, 4)])
        hexes = brushes.hexes_of(brushes.with_capitals(hexes, before, 10).body())
        capitals = Counter(region_of(cell, hexes) for cell in hexes if hexes[cell][1] == CAPITAL)
        assert capitals == {region: 1 for cell in hexes if len(region := region_of(cell, hexes)) > 1}
        assert all(piece == CAPITAL for _, piece, money in hexes.values() if money)

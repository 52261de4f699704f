import math

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from ai.dice import Dice
from games.hexwar.generation import generate, generate_sized
from games.hexwar.generation.money import remove_knockouts
from games.hexwar.records import CAPITAL, GRAVE, SOLDIER
from tests.games.hexwar.geometry import adjacency, holdings, traffic_through
from tests.games.hexwar.scenes import board, rules


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("hexes", [20, 21, 47, 130])
def test_generated_boards_keep_every_promise(hexes, players):
    settings = rules().generation
    for seed in range(3):
        made = generate(rules(), hexes, players, Dice.seeded(seed, hexes, players))
        links = adjacency(made.cells)
        assert len(set(made.cells)) == hexes
        assert connected_components(links)[0] == 1
        radius = math.ceil(settings.layout.radius * math.sqrt(hexes / 3))
        assert max(abs(q) + abs(r) + abs(q + r) for q, r in made.cells) <= 2 * radius
        for at in np.flatnonzero(links.sum(axis=1) < 5):  # with five neighbours, a hex cuts nothing
            if connected_components(np.delete(np.delete(links, at, 0), at, 1))[0] > 1:
                assert traffic_through(made.cells, at) < 0.2

        parts = holdings(made.cells, made.owners)
        regions = [part for part in parts if len(part) > 1]
        assert {made.owners[region[0]] for region in regions} == set(range(players))
        assert np.bincount(made.owners).min() >= 0.7 * hexes / players
        assert not any(made.pieces[part].any() for part in parts if len(part) == 1)
        for region in regions:
            pieces, money = made.pieces[region].tolist(), made.money[region].sum()
            assert pieces.count(CAPITAL) == 1
            assert settings.money.range[0] <= money <= settings.money.range[1]
            soldiers = pieces.count(SOLDIER)
            army = soldiers + (money + len(region) - pieces.count(GRAVE) - 2 * soldiers) // 8
            beside = [
                other for other in regions if other is not region and links[np.ix_(region, other)].any()
            ]
            assert all(army < len(other) + 1 for other in beside)


def test_the_knockout_pass_takes_no_more_than_it_must():
    # Two hexes fall to a knight and a soldier, 24 coins, and this region earns 4.
    rich = board("0C40 0. 0. 0s 1. 1C3")
    remove_knockouts(rich, rules())
    assert rich.money.tolist() == [19, 0, 0, 0, 0, 3]
    assert SOLDIER not in rich.pieces


def test_smaller_regions_and_later_seats_get_more_money():
    rows = []
    for seed in range(20):
        made = generate(rules(), 80, 3, Dice.seeded(seed))
        rows += [(len(part), made.owners[part[0]], made.money[part].sum()) for part in made.regions]
    size, seat, money = np.array(rows).T
    assert money[size <= 3].mean() > money[size >= 8].mean() + 1
    assert money[seat == 0].mean() < money[seat == 1].mean() < money[seat == 2].mean()


def test_a_seed_decides_the_board():
    first, again, other = (
        generate_sized(rules(), "small", 3, Dice.seeded(seed)).body() for seed in (1, 1, 2)
    )
    assert first == again != other


def test_it_works_at_ten_times_the_size():
    made = generate(rules(), 1300, 6, Dice.seeded(1))
    assert len(set(made.cells)) == 1300
    assert connected_components(adjacency(made.cells))[0] == 1

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from ai.rng import CounterRng
from benchmarks.checks.hexwar_map_rules import faults
from benchmarks.hexwar_maps import broken_rules
from games.hexwar.generation import generate, generate_sized
from games.hexwar.generation.money import remove_knockouts
from games.hexwar.records import GRAVE, SOLDIER, TREE
from tests.games.hexwar.geometry import adjacency
from tests.games.hexwar.scenes import board, rules


def test_generated_boards_keep_every_rule():
    assert broken_rules(150, seed=1) == {}


@pytest.mark.parametrize(
    ("fault", "row"),
    [
        ("choke", "0C 0. 1C 1."),
        ("radius", "0C 0. 1C 1. 0C 0."),
        ("equal share", "0C 0. 0. 0. 0. 0. 1C 1."),
        ("first region", "0C 0. 1. 0."),
        ("capital", "0. 0. 1C 1."),
        ("pieces", "0C 0T 0T 0T 1C 1."),
        ("money", "0C999 0. 1C 1."),
        ("knockout", "0C22 0. 1C 1."),
    ],
)
def test_the_independent_check_sees_each_fault(fault, row):
    hexes = board(row).body()["hexes"] if fault not in ("first region", "capital") else raw(row)
    assert fault in faults(hexes, len(hexes), 2, rules().model_dump())


def raw(row):
    places = [{"q": q, "r": 0, "owner": int(word[0])} for q, word in enumerate(row.split())]
    return [
        place | {"piece": "capital"} if "C" in word else place
        for place, word in zip(places, row.split(), strict=True)
    ]


def test_a_coin_short_of_a_knockout_is_none_and_a_gap_is_not_connected():
    hexes = board("0C21 0. 1C 1.").body()["hexes"]
    assert "knockout" not in faults(hexes, 4, 2, rules().model_dump())
    assert faults([*hexes, {"q": 9, "r": 9, "owner": 0}], 5, 2, rules().model_dump()) == ["connected"]


def test_a_region_too_rich_in_land_alone_gets_trees():
    vast = board("0C " + "0. " * 29 + "1C 1.")
    remove_knockouts(vast, rules())
    assert [vast.pieces.tolist().count(piece) for piece in (TREE, GRAVE)] == [30 - 23, 0]


def test_the_knockout_pass_takes_no_more_than_it_must():
    # Two hexes fall to a knight and a soldier, 24 coins, and this region earns 4.
    rich = board("0C40 0. 0. 0s 1. 1C3")
    remove_knockouts(rich, rules())
    assert rich.money.tolist() == [19, 0, 0, 0, 0, 3]
    assert SOLDIER not in rich.pieces


def test_smaller_regions_and_later_seats_get_more_money():
    rows = []
    for seed in range(20):
        made = generate(rules(), 80, 3, CounterRng.seeded(seed))
        rows += [(len(part), made.owners[part[0]], made.money[part].sum()) for part in made.regions]
    size, seat, money = np.array(rows).T
    assert money[size <= 3].mean() > money[size >= 8].mean() + 1
    assert money[seat == 0].mean() < money[seat == 1].mean() < money[seat == 2].mean()


def test_a_seed_decides_the_board():
    first, again, other = (
        generate_sized(rules(), "small", 3, CounterRng.seeded(seed)).body() for seed in (1, 1, 2)
    )
    assert first == again != other


def test_it_works_at_ten_times_the_size():
    made = generate(rules(), 1300, 6, CounterRng.seeded(1))
    assert len(set(made.cells)) == 1300
    assert connected_components(adjacency(made.cells))[0] == 1

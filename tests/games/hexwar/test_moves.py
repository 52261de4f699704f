import pytest

from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, IDLE, MOVE, UNDO, UPGRADE, Order
from tests.games.hexwar.scenes import battle, written


def after(row, *orders):
    game = battle(row)
    for order in orders:
        game.obey(Order(*order))
    return written(game)


def test_purchases_cost_what_the_table_says():
    # 30 + 4 income - 8 - 15 - 8
    orders = (BUY_SOLDIER, 0, 1), (BUY_TOWER, 0, 2), (UPGRADE, 1, 1)
    assert after("0C30 0. 0. 0. 1. 1C", *orders) == "0C3 0k 0T 0. 1. 1C0"


@pytest.mark.parametrize(("unit", "merged"), [("s", "0. 0k"), ("k", "0. 0K"), ("K", "0K 0K")])
def test_equal_units_merge_into_the_next_rank(unit, merged):
    assert merged in after(f"0C30 0{unit} 0{unit} 1. 1C", (MOVE, 1, 2))


@pytest.mark.parametrize(
    ("unit", "guard", "falls"),
    [
        ("s", ".", True),
        ("s", "^", True),
        ("s", "s", False),
        ("k", "s", True),
        ("k", "k", False),
        ("k", "T", False),
        ("K", "T", True),
        ("K", "k", True),
        ("K", "K", False),
    ],
)
@pytest.mark.parametrize("defenders", ["1{} 1.", "1. 1{}"])
def test_only_a_stronger_unit_passes_a_guard_on_or_beside_the_hex(unit, guard, falls, defenders):
    position = after(f"0C30 0{unit} {defenders.format(guard)} 1. 1C", (MOVE, 1, 2))
    assert (position.split()[2] == f"0{unit}") == falls


def test_a_capital_stops_soldiers_and_a_third_party_guards_nothing():
    assert after("0C 0s 1. 1C", (MOVE, 1, 2)) == "0C0 0s 1. 1C0"
    assert after("0C 0s 1. 2T 2C 1. 1C", (MOVE, 1, 2)) == "0C0 0. 0s 2T 2C0 1. 1C0"


def test_walking_leaves_a_unit_ready_but_conquering_and_clearing_do_not():
    assert after("0C 0s 0. 1. 1. 1. 1C", (MOVE, 1, 2), (MOVE, 2, 3), (MOVE, 3, 4)) == "0C1 0. 0. 0s 1. 1. 1C0"
    assert after("0C 0s 0^ 1. 1. 1C", (MOVE, 1, 2), (MOVE, 2, 3)) == "0C0 0. 0s 1. 1. 1C0"


def test_neither_merging_nor_upgrading_wakes_a_spent_unit():
    start, conquest = "0C20 0s 0s 1. 1. 1. 1C", (MOVE, 2, 3)
    assert after(start, conquest, (MOVE, 1, 3), (MOVE, 3, 4)) == "0C19 0. 0. 0k 1. 1. 1C0"
    assert after(start, conquest, (UPGRADE, 3, 3), (MOVE, 3, 4)) == "0C11 0s 0. 0k 1. 1. 1C0"


def test_joined_regions_pool_their_money_in_the_larger_ones_capital():
    assert after("0C5 0s 1. 0. 0. 0C7 1. 1C", (MOVE, 1, 2)) == "0. 0. 0s 0. 0. 0C15 1. 1C0"


def test_the_largest_part_of_a_cut_region_keeps_the_money():
    game = battle("1C9 1. 1. 1. 1. 1. 1.", "2. 2C 2. 0s 0C")
    game.obey(Order(MOVE, 10, 3))
    assert written(game).startswith("1C9 1. 1. 0s 1. 1C0 1.")  # of equal parts, the capital's
    game = battle("1C9 1. 1. 1. 1. 1.", "2. 2C 0s 0C")
    game.obey(Order(MOVE, 8, 2))
    assert written(game).startswith("1C0 1. 0s 1. 1C9 1.")


def test_a_captured_capital_loses_its_treasury():
    assert after("0C10 0k 1C50 1. 1.", (MOVE, 1, 2)) == "0C6 0. 0k 1C0 1."


def test_a_capital_left_on_a_lone_hex_goes():
    assert after("1C 1. 0C10 0k 1. 1C50", (MOVE, 3, 4)) == "1C0 1. 0C6 0. 0k 1."


@pytest.mark.parametrize(
    "order",
    [
        (IDLE, 0, 0),
        (99, 1, 2),
        (MOVE, -1, 2),
        (MOVE, 1, 400),
        (MOVE, 1, 0),  # onto the capital
        (MOVE, 0, 2),  # the capital itself
        (MOVE, 1, 4),  # out of reach
        (MOVE, 7, 6),  # someone else's
        (BUY_SOLDIER, 0, 2),  # 7 coins
        (BUY_SOLDIER, 8, 6),
        (BUY_TOWER, 0, 2),
        (UPGRADE, 1, 1),
        (UNDO, 0, 0),
    ],
)
def test_an_illegal_command_does_nothing(order):
    assert after("0C6 0s 0. 1. 1. 1. 1. 1s 1C30", order) == "0C7 0s 0. 1. 1. 1. 1. 1s 1C30"

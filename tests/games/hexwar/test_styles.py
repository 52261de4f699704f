import pytest

from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, END_TURN, HINTED, MOVE, UNDO, Order
from tests.games.hexwar.scenes import battle


def styles_after(rows, *orders):
    game = battle(*rows)
    for order in (*orders, (END_TURN,)):
        game.obey(Order(*order))
    return game.habits[0].styles()


def test_a_turn_of_conquest_measured_by_hand():
    # It starts with 20 coins. Its neighbours' powers are 5 + 3 = 8 and 13 + 3 = 16.
    row = "1C5 1. 1. 0s 0. 0C17 0. 0. 2. 2. 2C13"
    assert styles_after([row], (MOVE, 3, 2), (BUY_SOLDIER, 5, 4)) == pytest.approx(
        {
            "expansion": 1 / 2,  # two hexes were open, and it had two units
            "army_size": 2 / 3,
            "army_type": 1,
            "spending": 8 / 20,
            "compactness": 1 / 2,
            "protection": 0,  # the conquest does not count, and the other end is open
            "boldness": 8 / 16,
        }
    )


def test_a_turn_of_building_shows_only_some_styles():
    assert styles_after(["1C 1. 0. 0. 0C15 0. 0. 2. 2C"], (BUY_TOWER, 4, 3)) == {
        "expansion": None,
        "army_size": 0,
        "army_type": 0,
        "spending": 15 / 20,
        "compactness": None,
        "protection": 1 / 2,
        "boldness": None,
    }


def test_an_undone_move_leaves_no_trace():
    rows = ["0C20 0. 0s 1. 1. 1C", "1. 1. 1. 1."]
    assert styles_after(rows, (MOVE, 2, 3), (BUY_SOLDIER, 0, 1), (UNDO,)) == styles_after(rows, (MOVE, 2, 3))


def test_a_hinted_turn_shows_no_style_unless_the_hinted_move_is_undone():
    rows, own, hinted = ["0C20 0. 0s 1. 1. 1C", "1. 1. 1. 1."], (MOVE, 2, 3), [(HINTED,), (BUY_SOLDIER, 0, 1)]
    assert set(styles_after(rows, own, *hinted).values()) == {None}
    assert set(styles_after(rows, *hinted, own, (UNDO,)).values()) == {None}
    assert styles_after(rows, own, *hinted, (UNDO,)) == styles_after(rows, own)


def test_a_turn_with_more_choices_weighs_more():
    game = battle("0C30 0. 1. 1C")
    game.obey(Order(BUY_SOLDIER, 0, 1))  # of 32 coins: 4 choices
    for _ in range(3):  # then one soldier and 24 coins, also 4; the other side can do nothing
        game.obey(Order(END_TURN))
    assert game.habits[0].styles()["spending"] == pytest.approx((2 * 0.25 + 2 * 0) / 4)
    assert game.habits[0].weights.max() == 4
    assert game.habits[1].weights.max() == 0

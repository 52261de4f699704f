import pytest

from games.hexwar.records import (
    BUY_SOLDIER,
    MOVE,
    NEXT_REGION,
    RESIGN,
    UNDO,
    Order,
)
from tests.games.hexwar.scenes import battle, end_turns, written


def test_a_region_earns_for_clear_hexes_and_then_pays_upkeep():
    assert written(battle("0C20 0s 0k 0K 0T 0^ 0. 1. 1C")).startswith("0C6 ")  # 20 + 6 - 2 - 6 - 12


def test_a_region_that_cannot_pay_loses_its_units_and_their_graves_become_trees():
    game = battle("0C3 0s 0k 0T 1. 1C")
    assert written(game) == "0C0 0+ 0+ 0T 1. 1C0"
    end_turns(game, 1)
    assert written(game) == "0C0 0+ 0+ 0T 1. 1C2"
    end_turns(game, 1)
    assert written(game) == "0C2 0^ 0^ 0T 1. 1C2"


def test_a_region_that_can_just_pay_keeps_its_units_but_a_lone_unit_dies():
    assert written(battle("0C4 0k 1. 1C 0s")) == "0C0 0k 1. 1C0 0+"


def test_trees_spread_one_step_a_turn_to_empty_hexes():
    game = battle("0C 0^ 0. 0. 0T 1. 1C", tree_spread=1)
    assert written(game) == "0C3 0^ 0^ 0. 0T 1. 1C0"


def test_no_move_means_the_next_region_that_can_act_and_then_the_next_player():
    game = battle("0C9 0. 1. 1C 0C 0. 1. 0C 0s")
    visits = []
    while game.seat == 0:
        visits.append(game.region)
        game.obey(Order(NEXT_REGION))
    assert visits == [0, 7]


def test_undo_goes_back_one_step_but_not_past_the_start_of_the_turn():
    game = battle("0C20 0. 0. 1. 1. 1C")
    game.obey(Order(BUY_SOLDIER, 0, 1))
    game.obey(Order(MOVE, 1, 3))
    game.obey(Order(UNDO))
    assert written(game) == "0C15 0s 0. 1. 1. 1C0"
    end_turns(game, 1)
    game.obey(Order(UNDO))
    assert written(game) == "0C15 0s 0. 1. 1. 1C3"


@pytest.mark.parametrize(("people", "ending"), [((), "concede"), ((0,), "concede"), ((1,), "")])
def test_only_computer_players_concede(people, ending):
    game = battle("0C 0. 0. 0. 0. 0s 1. 1. 1. 1C", people=people, concede_share=0.7)
    end_turns(game, 2)
    assert not game.ending
    game.obey(Order(MOVE, 5, 6))
    end_turns(game, 1)
    assert (game.ending, game.leaders) == (ending, [0] if ending else [])


@pytest.mark.parametrize(("row", "leaders"), [("0C 0. 1. 1. 1C", [1]), ("0C 0. 1. 1C", [0, 1])])
def test_the_largest_territory_wins_at_the_turn_limit(row, leaders):
    game = battle(row, turn_limit=3)
    end_turns(game, 5)
    assert not game.ending
    end_turns(game, 1)
    assert (game.ending, game.turn, game.leaders) == ("limit", 3, leaders)


@pytest.mark.parametrize(
    ("row", "people", "turn"),
    [
        ("0C 0. 0. 0. 0. 0. 1. 1. 1C 2. 2. 2C", (), 3),  # half of the board, and twice the next
        ("0C 0. 0. 0. 0. 0. 1. 1. 1C 1. 2. 2C", (), None),  # only one and a half times
        ("0C 0. 0. 0. 0. 1. 1C 2. 2C 3. 3C", (), None),  # far ahead, but with less than half
        ("0C 0. 0. 0. 1. 1C", (1,), None),  # a person fights on
    ],
)
def test_computer_players_concede_to_a_lead_that_lasts(row, people, turn):
    game = battle(row, people=people, concede_share=0.7, hopeless={"lead": 1.7, "turns": 3})
    end_turns(game, 18)
    assert (game.ending, game.turn) == ("concede", turn) if turn else not game.ending


def test_kings_that_block_a_choke_point_end_the_game_long_before_the_limit():
    game = battle("0C900 0. 0K 1K 1. 1. 1C900", deadlock={"hexes": 0, "turns": 5})
    end_turns(game, 9)
    assert not game.ending
    end_turns(game, 1)
    assert (game.ending, game.turn, game.leaders) == ("deadlock", 5, [1])


@pytest.mark.parametrize(("slack", "turn"), [(1, 4), (0, 7)])
def test_only_a_change_beyond_the_slack_puts_off_a_deadlock(slack, turn):
    game = battle("0C 0. 0s 1. 1. 1. 1C", deadlock={"hexes": slack, "turns": 4})
    end_turns(game, 4)
    game.obey(Order(MOVE, 2, 3))  # in turn 3
    end_turns(game, 20)
    assert (game.ending, game.turn) == ("deadlock", turn)


def test_taking_the_last_region_wins_at_once():
    game = battle("0C10 0k 1C 1.")
    game.obey(Order(MOVE, 1, 2))
    assert (game.ending, game.leaders) == ("fall", [0])


def test_undo_brings_back_a_player_who_fell():
    game = battle("0C10 0k 1C 1s 2. 2C")
    game.obey(Order(MOVE, 1, 2))
    assert (written(game), game.playing) == ("0C6 0. 0k -. 2. 2C0", [0, 2])
    game.obey(Order(UNDO))
    end_turns(game, 1)
    assert (written(game), game.seat) == ("0C6 0k 1C0 1s 2. 2C0", 1)


def test_a_resigning_player_leaves_wild_land_and_the_others_play_on():
    game = battle("0C5 0s 0^ 1s 1C 2. 2C", people=(0, 1))
    game.obey(Order(RESIGN))
    game.obey(Order(MOVE, 3, 2))
    assert written(game) == "-. -. 1s 1. 1C0 2. 2C0"
    end_turns(game, 2)
    assert (game.seat, game.turn) == (1, 2)


def test_the_game_ends_when_the_last_person_leaves():
    game = battle("0C 0. 0. 0. 1. 1C 2. 2. 2C", people=(0,))
    game.obey(Order(RESIGN))
    assert (game.ending, game.leaders) == ("resign", [2])

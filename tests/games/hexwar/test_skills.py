import numpy as np
import pytest

from games.engine.match import Match
from games.hexwar.records import NEXT_REGION
from tests.games.hexwar.scenes import GAME, setup_on, written


def use(skill, *rows):
    match = Match(GAME, setup_on(("random", "random"), *rows), range(1), [])
    deciding = match.update_senses()
    match.choices[0, 0, 0] = GAME.vocabulary.slot(skill)[1]
    match.world.perform(match.choices, deciding, match.commands)
    match.advance()
    return match


@pytest.mark.parametrize(
    ("skill", "before", "after"),
    [
        ("expand", "1. 0C 0s 1. 1. 1C", "0s 0C0 0. 1. 1. 1C0"),
        ("attack", "1. 0C 0s 1. 1. 1C", "1. 0C0 0. 0s 1. 1C0"),
        ("attack", "0C9 0k 0s 1. 1. 1C", "0C4 0k 0. 0s 1. 1C0"),  # the weakest that will do
        ("recruit", "0C8 0. 0. 0. 0. 1. 1C", "0C5 0. 0. 0s 0. 1. 1C0"),
        ("recruit", "0C8 0T 1. 1. 1C", "0C2 0T 0s 1. 1C0"),
        ("upgrade", "0C20 0s 0k 1. 1C", "0C7 0s 0K 1. 1C0"),
        ("merge", "0C1 0s 0s 1. 1C", "0C0 0. 0k 1. 1C0"),
        ("fortify", "0C15 0. 0. 0. 1. 1C", "0C4 0. 0T 0. 1. 1C0"),
        ("clear", "0C 0s 0^ 1. 1C", "0C0 0. 0s 1. 1C0"),
        ("guard", "0C 0s 0. 0. 1. 1C", "0C2 0. 0s 0. 1. 1C0"),
    ],
)
def test_each_skill_makes_the_move_that_it_describes(skill, before, after):
    assert written(use(skill, before).world.battles[0]) == after


@pytest.mark.parametrize("skill", GAME.vocabulary.skills)
def test_a_skill_with_nothing_to_do_passes(skill):
    assert use(skill, "0C 0s 1T 1C").commands[0, 0, 0] == NEXT_REGION


def test_senses_measured_by_hand():
    match = use("save", "1. 0C20 0T 0^ 0s 0. 0. 1. 1. 1k 1C4")
    senses = dict(zip(GAME.vocabulary.senses, np.round(match.senses[:, 0, 0], 3).tolist(), strict=True))
    assert senses == {
        "money": 23,
        "income": 5,
        "balance": 3,
        "size": 6,
        "trees": 1,
        "units": 1,
        "towers": 1,
        "ready": 1,
        "strength": 1,
        "upgrade_upkeep": 4,
        "front": 1,
        "unguarded": 1,
        "tower_cover": 1,
        "threat": 2,
        "odds": 0.684,  # 23 + 23 + 6 against 4 + 16 + 4
        "open_land": 2,
        "weakest_defence": 0,
        "prize_defence": 0,
        "regions": 1,
        "territory": 0.545,
        "turn": 1,
        **{
            f"can_{skill}": 1
            for skill in ("expand", "attack", "recruit", "upgrade", "fortify", "clear", "guard")
        },
        "can_merge": 0,
        # The balance on its six hexes, from west to east, is 2.125, 2.75, 1.719, 1.547, 0.656 and 0.094.
        "influence": 1.482,
        "least_influence": 0.094,
    }

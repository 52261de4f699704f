import subprocess
import sys

import numpy as np
import pytest

from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk, play_rounds, summarise
from games.engine.session.series import Series
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.hexwar.adaptation.settings import load_personas
from games.hexwar.records import BUY_SOLDIER, END_TURN, RESIGN, UNDO, Order
from tests.games.hexwar.scenes import GAME, setup_on


def summary(brains, size, rounds, seed=1):
    setup = build_setup(GAME, Request(brains, size, seed))
    return summarise(setup, play_rounds(GAME, setup, rounds))


def test_the_same_seed_gives_the_same_digest():
    first, again, other = (summary(("balanced", "random"), "small", 3, seed)["digest"] for seed in (1, 1, 2))
    assert first == again != other


def test_a_round_does_not_depend_on_its_batch():
    setup = build_setup(GAME, Request(("aggressive", "random", "balanced"), "small", 4))
    together = play_chunk(GAME.reference, setup, range(4), None)
    assert play_chunk(GAME.reference, setup, range(2, 3), None) == [together[2]]
    assert len({result.checksum for result in together}) == 4


def test_a_persons_game_with_undo_replays_and_verifies(tmp_path):
    setup = setup_on(("human", "balanced"), "0C20 0. 0. 1. 1. 1. 1C9")
    orders = iter(
        [Order(BUY_SOLDIER, 0, 3), Order(UNDO), Order(BUY_SOLDIER, 0, 2), Order(END_TURN), Order(RESIGN)]
    )
    series = Series(GAME, setup, lambda agent: next(orders), Recorder(tmp_path / "a.replay", GAME, setup))
    live = [series.frame]
    while not series.over:
        live.append(series.step())
    replay = Replay(tmp_path / "a.replay")
    assert first_difference(GAME, replay) is None
    assert replay.winner == 1
    for played, stored in zip(live, replay, strict=True):
        assert (played.events, played.notes, played.thoughts) == (
            stored.events,
            stored.notes,
            stored.thoughts,
        )
        assert all(np.array_equal(values, stored[name]) for name, values in played.arrays.items())


def test_agents_change_seats_and_keep_their_results():
    setup = setup_on(("balanced", "balanced"), "0C 0. 0. 0. 0. 0. 0. 0. 1. 1C")
    assert [result.outcome.winner for result in play_rounds(GAME, setup, 4)] == [0, 1, 0, 1]


@pytest.mark.parametrize("brain", ["aggressive", "defensive"])
def test_a_stand_in_sits_nearest_its_persona_and_beats_random(brain):
    row = summary((brain, "random", "balanced"), "medium", 12)["brains"][0]
    assert min(load_personas(), key=lambda name: load_personas()[name].distance(row["stats"])) == brain
    assert summary((brain, "random"), "medium", 12)["brains"][0]["wins"] >= 10


def test_the_stand_ins_both_win_games_and_play_far_apart():
    bold, wary = summary(("aggressive", "defensive"), "medium", 40)["brains"]
    assert min(bold["wins"], wary["wins"]) >= 6
    for style in ("expansion", "spending"):
        assert bold["stats"][style] > wary["stats"][style] + 0.15
    assert wary["stats"]["protection"] > bold["stats"]["protection"] + 0.15


def test_moving_first_does_not_decide_the_game():
    result = summary(("balanced", "balanced"), "large", 100)
    assert 35 <= result["seat_wins"][0] <= 65  # three standard errors; the benchmark measures it closely
    assert result["stats"]["turns"] > 7


def test_a_headless_match_imports_neither_pygame_nor_torch():
    script = (
        "import sys; from tests.games.hexwar.scenes import *; from games.engine.session.results import play_rounds;"
        "list(play_rounds(GAME, build_setup(GAME, Request(map='small', seed=1)), 1));"
        "sys.exit('pygame' in sys.modules or 'torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_board_is_made_once_for_rounds_that_are_played_again_and_play_leaves_it_alone():
    setup = build_setup(GAME, Request(("balanced", "fsm"), "small", 9))
    [board] = [battle.board for battle in GAME.create(setup, range(1)).battles]
    before = board.body()
    summarise(setup, play_rounds(GAME, setup, 1))
    again, other = (battle.board for battle in GAME.create(setup, range(2)).battles)
    assert again is board and board.body() == before != other.body()

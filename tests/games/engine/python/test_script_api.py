"""`control`, in each game."""

import re
import runpy
from pathlib import Path

import pytest

import games
from ai.controls import BUTTON, ControlRange
from ai.kernel import Kernel
from ai.search import Budget, Search, alpha_beta, conclude, minimax
from games.app.catalogue import load_game
from games.engine.brains.seating import new_match
from games.engine.python.script_api import AnswerError, read_controls
from games.hexwar.moves import is_legal
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, CAPITAL, MOVE, UPGRADE
from games.hexwar.script_api import HexScriptApi, Move
from games.squad.script_api import SquadScriptApi
from games.tanks.script_api import TankScriptApi
from tests.games.engine.python.matches import opening, play, setup_of

RANGES = {"steer": ControlRange(-1, 1, 100), "fire": BUTTON}


def under_way(game, *brains, ticks, **request):
    match = new_match(load_game(game), setup_of(game, *brains, **request), range(1))
    for _ in range(ticks):
        match.step()
    return match


@pytest.mark.parametrize(
    ("answer", "command"),
    [(None, [0, 0]), ({"Steer": -0.256}, [-26, 0]), ({"steer": float("inf"), "fire": 0.1}, [100, 1])],
)
def test_levers_are_scaled_and_stop_at_their_ends(answer, command):
    assert read_controls(answer, RANGES) == command


@pytest.mark.parametrize(
    "answer", [[1, 0], {"stear": 1}, {"steer": float("nan")}, {"steer": 1j}, {"fire": "no"}]
)
def test_rubbish_is_no_command(answer):
    with pytest.raises(AnswerError):
        read_controls(answer, RANGES)


def test_a_tanks_answer_becomes_its_command(write):
    path = write("def control(view, memory): return dict(throttle=1, steer=-0.5, range=12.3, fire=True)")
    assert opening("tanks", "idle", path).commands[1].tolist() == [100, -50, 0, 123, 1]


def test_a_tanks_view_shows_the_arena_as_it_is():
    match = under_way("tanks", "classic+idle", "classic", ticks=0)
    while not match.world.shells["flying"][0, 2].any():
        match.step()
    world = match.world
    view = TankScriptApi(world.static_observation()).view(world.observe(0, 2), None)
    for field in view.me._fields[:-1]:
        assert getattr(view.me, field) == world.tanks[field][0, 2]
    assert view.me.reload_left == pytest.approx(view.rules.reload, abs=0.02)
    assert (len(view.enemies), view.allies, len(view.kits)) == (2, [], 2)
    assert (view.shells[-1].x, view.shells[-1].team) == (view.me.x, view.me.team)
    assert view.floor.blocked(1, 1) and view.floor.blocked(-9, 999) and not view.floor.blocked(*view.me[:2])
    row, column = view.floor.tile_at(*view.kits[0][:2])
    assert (view.floor.rows[row][column], view.floor.centre_of(row, column)) == ("+", view.kits[0][:2])


def test_a_soldier_sees_only_the_enemies_that_it_has_noticed():
    match = under_way("squad", ticks=0)
    api, counts = SquadScriptApi(match.world.static_observation()), set()
    for _ in range(400):
        view = api.view(match.world.observe(0, 0), None)
        assert bool(view.enemies) == match.world.readings["enemy_known"][0, 0]
        counts.add(len(view.enemies))
        match.step()
    assert len(counts) > 1


def test_a_soldiers_answer_becomes_its_command(write):
    path = write("def control(view, memory): return dict(move_x=1, aim_y=-0.5, call=view.senses.energy)")
    assert opening("squad", path).commands[0].tolist() == [1000, 0, 0, -500, 0, 0, 0, 1, *[0] * 6]


@pytest.fixture
def midgame():
    match = under_way("hexwar", "balanced", "aggressive", ticks=0, map="small")
    while match.world.battles[0].turn < 4:
        match.step()
    api = HexScriptApi(match.world.static_observation())
    return match.world.battles[0], api, api.view(match.world.observe(0, 0), None)


def test_a_hexwar_brain_uses_no_kernel_that_was_not_loaded_before_its_time_began(monkeypatch):
    world, used, call = under_way("hexwar", "balanced", "balanced", ticks=0).world, set(), Kernel.__call__
    monkeypatch.setattr(Kernel, "__call__", lambda kernel, *values: used.add(kernel) or call(kernel, *values))
    api = HexScriptApi(world.static_observation())
    loaded, board = {*used}, api.view(world.observe(0, 0), None).board
    for _ in range(300):
        if board.winners:
            break
        assert board.hexes and board.regions and board.influence(0) and board.key()
        assert isinstance(board.value() + board.value_for(0), float)
        board.apply([*board.promising(), board.legal()[0]][0])
    assert board.turn > 5
    assert {kernel.__name__ for kernel in used - loaded} == set()


def test_the_listed_moves_are_all_the_legal_ones(midgame):
    battle, api, view = midgame
    hexes = range(len(battle.hexes))
    capitals = [at for at in hexes if battle.hexes["piece"][at] == CAPITAL]
    sources = {MOVE: hexes, UPGRADE: hexes, BUY_SOLDIER: capitals, BUY_TOWER: capitals}
    orders = {(action, source, to) for action in sources for source in sources[action] for to in hexes}
    legal = {order for order in orders if is_legal(*battle.position, battle.seat, *order)}
    assert view.moves[0] == Move("end_turn")
    assert {api.command(move) for move in view.moves[1:]} == legal != set()


def test_the_forward_model_follows_the_rules_and_leaves_the_original_alone(midgame):
    battle, api, view = midgame
    before = view.board.hexes
    for move in view.moves[1:]:
        future, real = view.board.clone(), battle.clone()
        future.apply(move)
        real.obey(api.command(move))
        assert future.hexes != before or future.regions != view.board.regions
        assert [place.owner for place in future.hexes] == real.hexes["owner"].tolist()
    later = view.board.clone()
    later.apply(view.moves[0])
    assert (later.seat, view.board.seat, view.board.clone().hexes) == (1, 0, before)
    with pytest.raises(ValueError, match="not a legal move"):
        later.apply(view.moves[1])


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("('move', 0, 10**30)", "it must return one of view.moves"),
        ("view.board.hexs", "unknown position field 'hexs'; did you mean 'hexes'?"),
        (
            "next((move for move in view.moves[::-1] if pointless(view, move)), None)",
            "without ending its turn",
        ),
    ],
)
def test_a_general_forfeits_for_an_illegal_move_or_an_endless_turn(write, answer, words):
    path = write(f"""
        def pointless(view, move):
            target = view.board.hexes[move.target]
            return move.action in ("move", "buy_soldier") and (target.owner, target.piece) == (view.me, "empty")
        def control(view, memory):
            return {answer}
    """)
    [result] = play("hexwar", path, "random")
    assert words in result.forfeits[0].problem


@pytest.mark.parametrize("method", ["beam", "mcts", "alphabeta"])
def test_a_search_plans_the_rest_of_the_turn_on_the_board(midgame, method):
    battle, _, view = midgame
    search = Search(method=method, candidates={"usual": {}, "bold": {"exposed": 0}})
    board = view.board.clone()
    for step in conclude(search.think(view.board, Budget(300))).steps:
        board.apply(step.chosen.move)
    assert board.seat == view.me and board.value() > view.board.value()
    assert [place.owner for place in view.board.hexes] == battle.hexes["owner"].tolist()


def test_alpha_beta_on_the_board_agrees_with_minimax(midgame):
    board, me = midgame[2].board, midgame[2].me
    fast, full = (search(board, 1, lambda later: later.value_for(me)) for search in (alpha_beta, minimax))
    assert (fast.move, fast.value) == (full.move, full.value) and fast.value > board.value()


def test_the_manuals_searching_brain_beats_chance(write):
    manual = (Path(games.__file__).parents[1] / "docs" / "adversarial-search.md").read_text(encoding="utf-8")
    [brain] = [
        code for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL) if "def control" in code
    ]
    [result] = play("hexwar", write(brain), "random", map="small")
    assert not result.forfeits and result.outcome.winner == 0


def test_the_manuals_examples_work(write, tmp_path, monkeypatch, capsys):
    manual = (Path(games.__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    tank, mixed, general, tunable, drawing, ending, tests, cached = examples
    results = play("tanks", write(tank), "idle") + play("hexwar", write(general), "random", map="small")
    for example in (mixed, tunable, drawing, cached):
        results += play("tanks", write(example), "idle", record=tmp_path / f"{len(results)}.mfr")
    assert "drew nothing" not in capsys.readouterr().err
    assert not any(result.forfeits for result in results)
    assert results[0].outcome.winner == 0
    assert results[1].outcome.stats["turns"] > 1

    monkeypatch.chdir(tmp_path)
    runpy.run_path(write(tank + ending), run_name="__main__")
    assert "mine" in capsys.readouterr().out
    names = runpy.run_path(write(tests, "test_mine.py"))
    assert len([test() for name, test in names.items() if name.startswith("test_")]) == 2


@pytest.mark.parametrize(("brain", "arena"), [("steering", "maze"), ("reynolds", "open")])
def test_the_steering_examples_beat_classic(brain, arena):
    results = play("tanks", brain, "classic", rounds=30, map=arena)
    assert not any(result.forfeits for result in results)
    assert sum(result.outcome.winner == 0 for result in results) >= 24


def test_the_lookahead_example_beats_random():
    results = play("hexwar", "lookahead", "random", rounds=6, map="small")
    assert not any(result.forfeits for result in results)
    assert sum(result.outcome.winner == 0 for result in results) >= 5


def test_the_lookahead_example_shows_its_moves_best_first():
    scores = [score for _, score in opening("hexwar", "lookahead", "random").thoughts[0]["moves"]]
    assert scores == sorted(scores, reverse=True) != sorted(scores)

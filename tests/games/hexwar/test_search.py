import itertools
import json
from contextlib import closing

import pytest

from ai.rng import CounterRng
from ai.search import Budget, conclude
from games.app.cli import run
from games.engine.brains.loading import load_brain
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.language import translate
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk, play_rounds
from games.engine.session.series import Series
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.hexwar import moves
from games.hexwar.battle import Battle
from games.hexwar.generation import generate
from games.hexwar.records import CAPITAL, END_TURN, Order
from games.hexwar.search import HexSearch
from games.hexwar.search.macro_moves import unpack
from games.lab.comparison import Comparison, ComparisonRequest, arrange_panes
from tests.games.hexwar.scenes import GAME, battle, rules, setup_on, written
from tests.languages import using_language


def outlook_on(game, search=None):
    return (search or HexSearch()).start_state(game.hexes, game.board.neighbours, game.rules, game.seat)


def plan_for(game, **settings):
    search = HexSearch(**settings)
    return conclude(search.think(outlook_on(game, search), Budget(search.budget)))


def orders_in(plan):
    return [order for step in plan.steps for order in step.state.commands(step.chosen.move)]


@pytest.fixture
def quick(tmp_path):
    path = tmp_path / "quick.yaml"
    path.write_text("kind: search\ngame: hexwar\nbudget: 150\nbreadth: 6\n")
    return str(path)


@pytest.mark.parametrize("seed", range(3))
def test_every_ploy_is_legal_and_leads_where_the_search_expects(seed):
    game, kinds = Battle(generate(rules(), 45, 2, CounterRng.seeded(seed)), rules()), set()
    while not game.ending and game.turn < 6:
        start_state = outlook_on(game)
        for macro in start_state.legal():
            real, imagined = game.clone(), start_state.clone()
            imagined.apply(macro)
            for order in start_state.commands(macro):
                assert moves.is_legal(*real.position, real.seat, *order)
                real.obey(order)
            assert real.hexes.tobytes() == imagined.hexes.tobytes()
            _, _, target, piece, _ = unpack(macro)
            assert real.hexes["piece"][target] in (piece, CAPITAL)  # or a new capital stands there
            kinds.add(start_state.describe(macro)["label"])
        assert start_state.hexes.tobytes() == game.hexes.tobytes()
        for order in [*orders_in(plan_for(game, budget=60, breadth=4)), Order(END_TURN)]:
            game.obey(order)
    assert len(kinds) >= 8


@pytest.mark.parametrize(
    ("row", "label", "after"),
    [
        ("0C7 0. 0s 1. 1s 1. 1C", "upgraded knight takes a hex", "0C0 0. 0. 0k 1s 1. 1C0"),
        ("0C4 0s 0s 1. 1s 1. 1C", "merged knight takes a hex", "0C3 0. 0. 0k 1s 1. 1C0"),
        ("0C22 0. 1T 1. 1C", "new king takes a tower", "0C0 0. 0K 1. 1C0"),
        ("0C6 0. 0^ 1T 1C", "new soldier clears a tree", "0C0 0. 0s 1T 1C0"),
    ],
)
def test_a_ploy_raises_the_unit_that_its_target_needs(row, label, after):
    game = battle(row)
    start_state = outlook_on(game)
    [macro] = [each for each in start_state.legal() if start_state.describe(each)["label"] == label]
    for order in start_state.commands(macro):
        game.obey(order)
    assert written(game) == after


@pytest.mark.parametrize("method", ["beam", "mcts"])
def test_it_finds_the_cut_that_starves_an_army(method):
    game = battle("1k 1. 1. 1. 1. 1. 1. 1. 1. 1C50", "0. 0. 0. 0s 0. 0C")
    [step] = plan_for(game, method=method).steps
    assert step.state.describe(step.chosen.move)["target"] in (2, 3, 4)
    assert "cuts a rival's region and starves a rival's army" in step.state.explain(step.chosen.move)


def test_the_turn_that_it_imagines_next_is_the_real_one():
    game = battle("0C9 0s 0. 1k 1. 1C0 2. 2s 2C4", tree_spread=0)
    imagined = outlook_on(game)
    for seat in (1, 2, 0):
        game.obey(Order(END_TURN))
        imagined = imagined.next_turn()
        assert (imagined.seat, imagined.hexes.tobytes()) == (seat, game.hexes.tobytes())
    assert outlook_on(battle("0C 0. 0s 1.")).next_turn() is None


def test_it_buys_no_army_that_would_starve():
    game = battle("0C22 0. 1T 1. 1. 1. 1. 1C")
    for order in orders_in(plan_for(game)):
        game.obey(order)
    assert "K" not in written(game)


def test_it_cannot_know_where_trees_will_spread():
    board, wooded = generate(rules(), 60, 2, CounterRng.seeded(3)), rules(tree_spread=0.5)
    games = [Battle(board, wooded, key) for key in (1, 2)]
    games[1].hexes = games[0].hexes.copy()  # the same position, with another future
    world, search = (
        GAME.create(build_setup(GAME, Request(("search", "search"), "small", 1)), range(2)),
        HexSearch(),
    )
    world.battles = games
    plans = [
        orders_in(conclude(search.think(world.search_state(row, search), Budget(400)))) for row in (0, 1)
    ]
    assert plans[0] == plans[1] != []
    for game, order in itertools.product(games, [*plans[0], Order(END_TURN)]):
        game.obey(order)
    assert written(games[0]) != written(games[1])


def test_weights_in_a_brain_file_change_its_mind():
    game = battle("0C20 0. 0. 1. 1. 1. 1C")
    assert plan_for(game).steps
    assert not plan_for(game, judgement={"coins": 50}).steps


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("judgement: {lnad: 2}", r":3: .*unknown weight 'lnad'; did you mean 'land'"),
        ("method: baem", "did you mean 'beam'"),
        ("budget: 0", "budget"),
        (
            "method: alphabeta\ncandidates: {bold: {lnad: 2}}",
            r":4: .*unknown weight 'lnad'; did you mean 'land'",
        ),
        ("depth: 2", "it goes with `method: alphabeta`"),
    ],
)
def test_a_mistake_in_a_search_is_named(tmp_path, line, message):
    (tmp_path / "bad.yaml").write_text(f"kind: search\ngame: hexwar\n{line}\n")
    with pytest.raises(InputError, match=message):
        load_brain(GAME, str(tmp_path / "bad.yaml"))


def test_search_beats_balanced_and_the_levels_are_in_order():
    def wins(*brains, size="small", rounds=20):
        results = play_rounds(GAME, build_setup(GAME, Request(brains, size, 5)), rounds)
        return sum(result.outcome.winner == 0 for result in results)

    # More than half, which is all that so few games can show. The benchmark measures them closely.
    assert wins("search", "balanced", size="medium", rounds=10) > 5
    assert wins("normal", "easy") > 10
    assert wins("hard", "normal") > 10


def test_a_round_does_not_depend_on_its_batch(quick):
    setup = build_setup(GAME, Request((quick, "balanced", quick), "small", 4))
    assert (
        play_chunk(GAME.reference, setup, range(2, 3), None)
        == play_chunk(GAME.reference, setup, range(3), None)[2:]
    )


def test_a_window_is_kept_waiting_but_gets_the_same_game_and_its_thoughts(quick, tmp_path, monkeypatch):
    monkeypatch.setattr("games.engine.brains.kinds.search.SLICE", 0.0)
    setup = build_setup(GAME, Request((quick, "balanced"), "small", 2))
    series, waits = Series(GAME, setup, recorder=Recorder(tmp_path / "a.replay", GAME, setup)), 0
    while not series.over:
        waits += series.step() is None
    [result] = play_rounds(GAME, setup, 1)
    assert waits > 50
    assert series.match.world.checksum(0) == result.checksum

    replay = Replay(tmp_path / "a.replay")
    assert first_difference(GAME, replay) is None
    conquests = [frame for frame in replay if [event[:2] for event in frame.events] == [("conquer", 0)]]
    assert conquests
    for frame in conquests:
        thoughts = frame.thoughts[0]["search"]
        assert thoughts["options"][0]["target"] == frame.commands[0][2]
        assert thoughts["options"][0]["label"] == thoughts["plan"][thoughts["step"]]
        assert 0 < thoughts["simulated"] <= 150


def test_it_plans_afresh_when_a_recording_overrules_it():
    match = new_match(GAME, setup_on(("search", "balanced"), "0C30 0. 0. 1. 1. 1. 1. 1. 1. 1C"), range(1))
    match.controllers[0].control(match, match.update_senses())
    planned = match.commands[0, 0].tolist()
    match.commands[0, 0] = 0
    match.advance()
    match.step(wait=True)
    assert match.commands[0, 0].tolist() == planned


def test_it_plays_in_a_tournament(quick, tmp_path, capsys):
    arguments = [
        "hexwar",
        quick,
        "random",
        "tutor",
        "--rounds",
        "2",
        "--map",
        "small",
        "--seed",
        "1",
        "--jobs",
        "1",
    ]
    assert run(["tournament", *arguments, "--out", str(tmp_path / "out"), "--json"]) == 0
    best = json.loads(capsys.readouterr().out)["brains"][0]
    assert (best["name"], best["faults"]) == ("quick", 0)


def test_side_by_side_finds_where_two_searches_part(quick):
    setups = arrange_panes(GAME, ComparisonRequest((quick, "normal"), "balanced", seed=1))
    with closing(Comparison.live(GAME, setups)) as comparison:
        while not comparison.divergences and not comparison.at_end:
            comparison.step()
        [parting] = comparison.divergences
    first, second = (moment.frame for moment in parting.moments.values())
    assert first.commands[parting.agent].tolist() != second.commands[parting.agent].tolist()
    assert first.thoughts[parting.agent]["why"]


def test_every_word_of_a_search_can_be_retold():
    series, said = Series(GAME, build_setup(GAME, Request(("normal", "normal"), "medium", 1))), set()
    while not series.over:
        series.step()
        for thoughts in series.frame.thoughts:
            said |= {thoughts.get("why", ""), *thoughts.get("search", {}).get("plan", ())}
    with using_language("es"):
        left = {word for text in said for word in set(text.split()) & set(translate(text).split())}
    assert len(said) > 20 and {word for word in left if not word.isdigit()} <= {
        "a",
        "capital",
        "capital:",
        "rival",
    }


def test_a_preview_agrees_with_trying_each_move_on_a_copy():
    state = outlook_on(Battle(generate(rules(), 60, 2, CounterRng.seeded(4)), rules()))
    moves, values, keys = state.preview_moves(12)
    futures = [Budget(1).after(state, move) for move in state.legal()[:12]]
    assert moves == state.legal()[:12] and len(moves) == 12
    assert (values, keys) == ([each.value() for each in futures], [each.key() for each in futures])

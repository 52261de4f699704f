from contextlib import ExitStack, closing

import numpy as np
import pytest

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.engine.replay import Replay, library
from games.engine.session.series import Series
from games.engine.session.verify import first_difference
from games.lab.comparison import Comparison, ComparisonRequest, arrange_panes
from games.lab.match_source import RecordedSource
from tests.games.lab.waiters import short_rounds, waiter


@pytest.fixture
def compare():
    with ExitStack() as stack:

        def compare(game, *brains, seed=1, **rest):
            game = load_game(game)
            setups = arrange_panes(game, ComparisonRequest(tuple(map(str, brains)), seed=seed, **rest))
            return stack.enter_context(closing(Comparison.live(game, setups)))

        yield compare


def play(comparison, ticks=10**6):
    while comparison.tick < ticks and not comparison.at_end:
        comparison.step()
    return comparison


def recorded(*comparisons):
    for comparison in comparisons:
        comparison.close()
    sources = [source for comparison in comparisons for source in comparison.sources]
    return [RecordedSource(Replay(source.series.recording)) for source in sources]


@pytest.mark.parametrize(
    ("game", "question", "entrants"),
    [
        ("tanks", ComparisonRequest(), [(name, "orbiter") for name in ("fsm", "bt", "neural")]),
        (
            "squad",
            ComparisonRequest(against="traitor"),
            [("traitor", name, "gang") for name in ("emotional", "stoic")],
        ),
        (
            "hexwar",
            ComparisonRequest(("bt", "fsm"), "random"),
            [(name, "random", "random") for name in ("bt", "fsm")],
        ),
    ],
)
def test_the_panes_share_a_seed_and_differ_in_one_brain(game, question, entrants):
    setups = arrange_panes(load_game(game), question)
    assert [setup.entrants for setup in setups] == entrants
    assert len({setup.seed for setup in setups}) == 1


@pytest.mark.parametrize(
    ("brains", "complaint"),
    [
        (("fsm",), "2 to 4 brains, not 1"),
        (("fsm",) * 5, "2 to 4 brains, not 5"),
        (("fsm", "human"), "a person cannot"),
        (("fsm", "bt+bt"), "not a team"),
        (("fsm", "nueral"), "neural"),
    ],
)
def test_what_cannot_be_compared_is_refused(brains, complaint):
    with pytest.raises(InputError, match=complaint):
        arrange_panes(load_game("tanks"), ComparisonRequest(brains))


def test_panes_diverge_at_the_first_decision_that_differs_and_those_that_agree_stay_together(compare):
    # A decision at 1 s is made from frame 60, and shows in frame 61.
    brains = [waiter("one", 1), waiter("two", 2), waiter("never", 99), waiter("twin", 99)]
    comparison = play(compare("tanks", *brains, against="idle"), 60)
    assert not comparison.divergences
    play(comparison, 200)
    assert [(each.tick, list(each.moments)) for each in comparison.divergences] == [
        (61, [0, 1, 2, 3]),
        (121, [1, 2, 3]),
    ]
    assert all(each.same_senses and each.agent == 0 for each in comparison.divergences)


def test_a_brain_that_uses_no_skills_is_compared_by_its_commands(compare, tmp_path):
    for name, throttle in (("still", 0), ("fast", 1)):
        code = f"def control(tank, memory):\n    return {{'throttle': {throttle}}}\n"
        (tmp_path / f"{name}.py").write_text(code)
    comparison = play(compare("tanks", tmp_path / "still.py", tmp_path / "fast.py", against="idle"), 2)
    assert [each.tick for each in comparison.divergences] == [1]
    assert not any(source.outcomes for source in comparison.sources)


def test_a_brain_that_is_still_thinking_holds_every_pane(compare, monkeypatch):
    comparison = play(compare("tanks", "fsm", "bt"), 5)
    with monkeypatch.context() as patch:
        patch.setattr(comparison.sources[1].series, "step", lambda: None)
        assert not any(comparison.step() for _ in range(3))
        assert comparison.tick == 5
    play(comparison, 7)
    assert [source.series.frame.tick for source in comparison.sources] == [7, 7]


def test_each_pane_is_the_match_that_it_would_be_alone_even_far_back(compare):
    comparison = play(compare("tanks", waiter("one", 1), "idle", against="idle"), 700)
    source = comparison.sources[0]
    with closing(Series(load_game("tanks"), source.setup)) as alone:
        frames = [alone.frame, *(alone.step() for _ in range(700))]
    for tick in (0, 70, 99, 100, 700):  # only the last 600 are in memory
        assert np.array_equal(source.moment(0, tick).frame["heading"], frames[tick]["heading"])
        assert source.moment(0, tick).frame.tick == tick


def test_a_pane_that_ends_early_waits_and_every_recording_verifies(compare):
    comparison = play(compare("tanks", "bt", "idle", against="idle", rules=short_rounds(15, first_to=1)))
    winner, idler = comparison.sources
    assert winner.moment(0, comparison.tick).frame.tick < idler.moment(0, comparison.tick).frame.tick == 900
    assert not comparison.has_next_round
    assert len(library.files()) == 2
    for source in recorded(comparison):
        assert source.replay.complete
        assert first_difference(load_game("tanks"), source.replay) is None


def test_rounds_begin_together_and_recordings_diverge_where_the_live_matches_did(compare):
    live = play(compare("tanks", waiter("one", 1), "idle", against="idle", rules=short_rounds(5)))
    live.next_round()
    play(live, 80)
    assert [source.series.frame.round for source in live.sources] == [1, 1]
    again = Comparison(recorded(live))
    assert (again.length, again.agents, again.unlike) == (300, [0], "")
    again.next_round()
    again.look_ahead(1000)
    assert (again.length, [each.tick for each in again.divergences]) == (80, [61])


def test_recordings_of_different_seeds_are_not_searched(compare):
    sources = recorded(*(play(compare("tanks", "fsm", "neural", seed=seed), 10) for seed in (1, 2)))
    comparison = play(Comparison([sources[0], sources[3]]))
    assert (comparison.unlike, comparison.divergences) == ("These matches have different seeds", [])

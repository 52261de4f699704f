import dataclasses
from contextlib import closing

import numpy as np
import pytest

from games.app.catalogue import game_of, load_game
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.replay import Replay, library
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk
from games.engine.session.takeover import playable_copy, take_over
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from tests.games.recordings import begin, play, record

TANKS = load_game("tanks")
COUNTER = """
open({trace!r}, "a").close()
def decide(senses, memory):
    memory["count"] = memory.get("count", 0) + 1
    return ["chase"] if memory["count"] > 15 else []
"""


def branch(replay, index, **changes):
    """`seat0="bt"` puts that brain in the first seat."""
    game, setup = game_of(replay), replay.setup_at(index)
    brains = [
        load_brain(game, name)
        if (name := changes.get(f"seat{agent}"))
        else playable_copy(game, setup.brain_of(agent)) or setup.brain_of(agent)
        for agent in range(len(setup.agents))
    ]
    return closing(take_over(game, replay, index, brains))


def story(replay, frames):
    return [(replay[i].commands.tolist(), replay[i].senses.tobytes(), replay[i].thoughts) for i in frames]


@pytest.mark.parametrize(
    ("game", "brains", "frames", "index"),
    [
        ("tanks", ("stack", "neural"), 260, 133),
        ("tanks", ("probabilistic", "bt"), 70, 0),
        ("hexwar", ("fsm", "random"), 40, 17),
        ("squad", (), 260, 133),
    ],
)
def test_with_nobody_changed_the_match_goes_on_exactly_as_it_did(game, brains, frames, index):
    original = record(game, *brains, frames=frames)
    with branch(original, index) as series:
        again = play(series, frames - index)
    assert story(again, range(len(again))) == story(original, range(len(original)))
    assert (again.setup.entrants, again.swaps) == (original.setup.entrants, [])


@pytest.mark.parametrize(
    ("game", "brains", "seat", "successor", "entrant"),
    [
        ("tanks", ("fsm", "fsm"), 1, "human", "fsm › human"),
        ("tanks", ("human", "fsm"), 0, "neural", "human › neural"),
        ("hexwar", ("balanced", "balanced"), 0, "random", "balanced › random"),
        ("squad", ("loyal", "emotional"), 0, "human", "loyal › human"),
        ("squad", ("loyal", "emotional", "brute"), 3, "idle", "brute+brute › idle"),
    ],
)
def test_any_seat_changes_hands_alone_and_the_new_replay_verifies(game, brains, seat, successor, entrant):
    original = record(game, *brains, frames=40)
    before = original.path.read_bytes()
    with branch(original, 13, **{f"seat{seat}": successor}) as series:
        series.ask = lambda agent: [7, *[0] * (len(series.game.controls) - 1)]
        new = play(series, 27)

    def names(replay, index):
        return [replay.setup_at(index).brain_of(agent).name for agent in range(len(replay.setup.agents))]

    expected = names(original, 13)
    assert names(new, 13) == expected
    expected[seat] = successor
    assert names(new, 14) == expected
    assert entrant in new.setup.entrants
    assert story(new, range(14)) == story(original, range(14))
    assert story(new, range(14, 30)) != story(original, range(14, 30))
    assert successor != "human" or new[14].commands[seat, 0] == 7
    assert first_difference(series.game, new) is None
    assert original.path.read_bytes() == before


def test_a_later_round_keeps_the_score_and_a_branch_can_branch_again():
    original = record("tanks", "classic", "idle", frames=700, map="open")
    index = original.round_ends[0] + 30
    with branch(original, index, seat1="bt") as series:
        assert series.wins == [1, 0]
        first = play(series, 40)
    with branch(first, index + 20, seat1="fsm") as series:
        second = play(series, 10)
    with branch(second, 5, seat0="fsm") as series:
        third = play(series, 10)
    assert story(second, range(index + 21)) == story(first, range(index + 21))
    assert second.setup.entrants == ("classic", "idle › bt › fsm")
    assert third.setup.entrants == ("classic › fsm", "idle")
    assert first_difference(TANKS, second) is None


def test_a_reload_that_two_seats_shared_reaches_the_one_that_stays():
    with closing(begin("tanks", "idle", "idle")) as series:
        play(series, 10)
        series.swap(0, dataclasses.replace(load_brain(TANKS, "fsm"), name="idle"))
        original = play(series, 30)
    with branch(original, 30, seat0="bt") as series:
        new = play(series, 10)
    assert [new.setup_at(20).brain_of(agent).kind for agent in (0, 1)] == ["fsm", "fsm"]
    assert [new.setup_at(40).brain_of(agent).kind for agent in (0, 1)] == ["bt", "fsm"]


def test_a_recording_of_one_round_out_of_many_can_be_taken_over(tmp_path):
    setup = build_setup(TANKS, Request(("classic", "idle"), "open", 1))
    play_chunk(TANKS.reference, setup, range(37, 38), tmp_path / "one.replay")
    with branch(Replay(tmp_path / "one.replay"), 50, seat1="bt") as series:
        new = play(series, 5)
    assert new[-1].round == 37
    assert first_difference(TANKS, new) is None


def test_python_runs_only_from_the_users_own_copy(tmp_path, home, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))  # so the brain names a file in the home folder
    trace, path = tmp_path / "ran", tmp_path / "counter.py"
    path.write_text(COUNTER.format(trace=str(trace)))
    original = record("tanks", path, "idle", frames=150)
    trace.unlink()
    own = home / "tanks" / "brains" / "renamed.py"
    own.parent.mkdir(parents=True)
    own.with_name("counter.py").write_text("def decide(senses, memory):\n    return []\n")
    assert playable_copy(TANKS, original.setup.brains[0]) is None, "the same name is not enough"
    with pytest.raises(InputError, match="never run"):
        branch(original, 60)
    assert library.recordings() == [original.path]
    with branch(original, 60, seat0="bt") as series:
        assert story(play(series, 5), range(61)) == story(original, range(61))
    assert not trace.exists()

    path.rename(own)
    with branch(original, 60) as series:
        assert story(play(series, 90), range(151)) == story(original, range(151))
    assert np.any(original[150].commands[0]), "by now it has counted to 15, and moves"


def test_changed_rules_or_a_finished_match_are_refused_and_leave_nothing(monkeypatch):
    finished = record("hexwar", "aggressive", "random", frames=2000, map="small")
    with pytest.raises(InputError, match="the match is over"):
        branch(finished, len(finished) - 1)
    duel = record(frames=50)
    monkeypatch.setattr(type(TANKS), "rules_version", 99)
    monkeypatch.setattr("games.tanks.world.TankWorld.step", lambda self, commands: None)
    with pytest.raises(InputError, match=rf"rules have changed \(from version {duel.rules_version} to 99\)"):
        branch(duel, 30)
    assert set(library.folder().iterdir()) == {finished.path, duel.path}

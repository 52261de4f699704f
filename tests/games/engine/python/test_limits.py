"""Time and memory are limited for each round as if it were played alone."""

import pytest

from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.python import limits
from games.engine.python.limits import MEGABYTES_VARIABLE, SECONDS_VARIABLE
from games.engine.python.splitting import STRIKES
from games.engine.replay import Replay
from games.engine.session.results import play_rounds
from games.engine.session.verify import first_difference
from tests.games.engine.python.matches import TANKS, brief, problems, setup_of

TOO_MUCH = "it needed more than 100 MB of memory (MINDFIELD_BRAIN_MEGABYTES sets that limit)"
BRAIN = """
    import random, subprocess, sys, time
    {top}
    def decide(senses, memory):
        calls = memory["calls"] = memory.get("calls", 0) + 1
        {deed}
        return random.choice(["chase", "circle"])
"""


@pytest.fixture(autouse=True)
def tight(monkeypatch):
    monkeypatch.setenv(MEGABYTES_VARIABLE, "100")


@pytest.fixture
def rounds_of(write):
    def rounds_of(rounds, top="", deed="", record=None):
        setup = brief(setup_of("tanks", write(BRAIN.format(top=top, deed=deed)), "classic"))
        return list(play_rounds(TANKS, setup, rounds, record=record))

    return rounds_of


def test_time_in_which_it_does_not_compute_is_not_counted(rounds_of, monkeypatch):
    monkeypatch.setenv(SECONDS_VARIABLE, "0.3")
    monkeypatch.setattr(limits, "CLOCK_FACTOR", 1000)
    assert problems(rounds_of(1, deed="if calls == 2: time.sleep(1)")) == []


def test_one_that_sleeps_meets_the_longer_limit_by_the_clock(rounds_of, monkeypatch, tmp_path):
    monkeypatch.setenv(SECONDS_VARIABLE, "0.1")
    assert problems(rounds_of(1, deed="time.sleep(999)")) == [
        f"{tmp_path / 'mine.py'}:5: it was still waiting after 1.2 s"
    ]


def test_the_time_of_a_process_that_it_starts_is_its_own(rounds_of, monkeypatch):
    monkeypatch.setenv(SECONDS_VARIABLE, "0.3")
    monkeypatch.setattr(limits, "CLOCK_FACTOR", 1000)
    [problem] = problems(rounds_of(1, deed="subprocess.run([sys.executable, '-c', 'while True: pass'])"))
    assert problem.endswith("it was still running after 0.3 s of processor time")


@pytest.mark.parametrize(
    "deed",
    [
        "memory[calls] = b'x' * 30_000_000",
        "len(b'x' * 130_000_000)",  # and it is gone again at once
        "while True: memory[len(memory)] = b'x' * 100_000",
        "bytearray(2**60)",
    ],
)
def test_passing_the_memory_limit_is_a_forfeit(rounds_of, deed):
    [result] = rounds_of(1, deed=deed)
    assert (result.outcome.winner, [fault.problem for fault in result.forfeits]) == (1, [TOO_MUCH])


@pytest.mark.parametrize(
    "hunger", [{"top": "TABLE = b'x' * 30_000_000"}, {"deed": "if calls == 5: memory[0] = b'x' * 30_000_000"}]
)
def test_rounds_that_fit_one_by_one_all_go_as_they_would_with_room_to_spare(rounds_of, hunger, tmp_path):
    assert rounds_of(8, **hunger, record=tmp_path / "a.replay") == rounds_of(8)
    assert first_difference(TANKS, Replay(tmp_path / "a.replay")) is None


def test_only_the_rounds_that_pass_the_limit_are_lost(rounds_of):
    top = "GREEDY = random.random() < 0.2"
    raising = rounds_of(4, top, "if GREEDY and calls == 5: 1 / 0")
    greedy = rounds_of(4, top, "if GREEDY and calls == 5: b'x' * 130_000_000")
    assert 0 < len(problems(raising)) < STRIKES
    assert [(each.checksum, each.faults) for each in greedy] == [
        (each.checksum, each.faults) for each in raising
    ]


def test_one_that_always_passes_it_is_given_up_on(rounds_of):
    results = rounds_of(6, deed="b'x' * 130_000_000")
    assert ["not asked again" in problem for problem in problems(results)] == [False] * 3 + [True] * 3


def test_where_rounds_cannot_be_played_apart_the_message_says_why(write):
    path = write(BRAIN.format(top="TABLE = b'x' * 30_000_000", deed=""))
    match = new_match(TANKS, setup_of("tanks", path, "idle"), range(8))
    with pytest.raises(InputError, match="mine cannot play so many rounds at once: it needed more than 100"):
        match.step(wait=True)
    match.close()

import dataclasses

import numpy as np
import pytest

from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.replay import Replay, records
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.tanks.game import Tanks

GAME = Tanks()


def record(path, forge=lambda frame: frame):
    setup = build_setup(GAME, Request(("orbiter", "classic"), seed=1))
    match, recorder = new_match(GAME, setup, range(1)), Recorder(path, GAME, setup)
    recorder.add(match.frame(), match.world)
    while not match.finished:
        match.step()
        wins = [int(match.finished and match.world.outcome(0).winner == team) for team in range(2)]
        recorder.add(forge(match.frame(wins=wins)), match.world)
    recorder.finish()
    return path


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return record(tmp_path_factory.mktemp("replays") / "whole.replay")


def test_a_file_cut_anywhere_plays_up_to_the_cut_or_is_refused(whole, tmp_path):
    data, cut, lengths = whole.read_bytes(), tmp_path / "cut.replay", []
    for size in range(0, len(data), 499):
        cut.write_bytes(data[:size])
        try:
            replay = Replay(cut)
        except InputError:
            assert not lengths
            continue
        assert not replay.complete
        assert replay[-1].tick == len(replay) - 1
        lengths.append(len(replay))
    assert lengths == sorted(lengths)
    assert lengths[-1] > 240


def test_a_changed_byte_anywhere_is_noticed(whole, tmp_path):
    data, damaged = whole.read_bytes(), tmp_path / "damaged.replay"
    for place in [*range(40), *range(40, len(data), 211), *range(len(data) - 30, len(data))]:
        damaged.write_bytes(data[:place] + bytes([data[place] ^ 0x40]) + data[place + 1 :])
        with pytest.raises(InputError, match=r"damaged\.replay: "):
            Replay(damaged)


def test_a_newer_format_is_refused_by_name(tmp_path):
    (tmp_path / "new.replay").write_bytes(records.SIGNATURE + b"\x07\x00")
    with pytest.raises(InputError, match="format 7"):
        Replay(tmp_path / "new.replay")


@pytest.mark.parametrize(
    ("change", "what"),
    [
        (lambda frame: {"arrays": frame.arrays | {"health": frame["health"] + 1}}, "'health'"),
        (lambda frame: {"commands": frame.commands + np.array([0, 0, 0, 0, 1], np.int16)}, "'reload_ticks'"),
    ],
)
def test_verify_finds_a_forged_frame(tmp_path, change, what):
    def forge(frame):
        return dataclasses.replace(frame, **change(frame)) if frame.tick == 9 else frame

    difference = first_difference(GAME, Replay(record(tmp_path / "forged.replay", forge)))
    assert (difference.tick, difference.what) == (9, what)


def test_verify_finds_a_forged_result(whole):
    replay = Replay(whole)
    replay.outcomes[0] = dataclasses.replace(replay.outcomes[0], winner=None)
    assert first_difference(GAME, replay).what == "the result"


def test_verify_finds_a_forged_score_or_a_round_that_was_never_played(whole, tmp_path):
    ahead = record(tmp_path / "ahead.replay", lambda frame: dataclasses.replace(frame, wins=(4, 0)))
    difference = first_difference(GAME, Replay(ahead))
    assert (difference.tick, difference.what) == (1, "the tally of rounds")

    with whole.open("rb") as file:
        *before, outcome, end = (
            records.pack(one.kind, one.unpack(), one.frames) for one in records.scan(file)
        )
    for ending in ([outcome, outcome, end], [end]):  # well formed, with every CRC right
        (tmp_path / "forged.replay").write_bytes(b"".join([records.preamble(), *before, *ending]))
        assert first_difference(GAME, Replay(tmp_path / "forged.replay"))
    (tmp_path / "same.replay").write_bytes(b"".join([records.preamble(), *before, outcome, end]))
    assert first_difference(GAME, Replay(tmp_path / "same.replay")) is None


def test_frames_can_be_read_in_any_order(whole):
    replay = Replay(whole)
    assert [replay[index].tick for index in (250, 0, 121, 120, 1)] == [250, 0, 121, 120, 1]
    by_frame = [(index, event) for index, frame in enumerate(replay) for event in frame.events]
    assert [found for events in replay.events_by_record() for found in events] == by_frame != []


def test_a_match_caught_up_from_its_recording_goes_on_as_if_never_stopped(tmp_path):
    setup = build_setup(GAME, Request(("human", "fsm"), seed=1))

    def person(agent):
        return (100, 30, -20, 150, 1)

    def play(series, ticks):
        for _ in range(ticks):
            series.next_round() if series.round_over else series.step()

    first = Series(GAME, setup, person, Recorder(tmp_path / "first.replay", GAME, setup))
    play(first, 1000)
    first.flush()
    second = Series(GAME, setup, person)
    second.catch_up(Replay(tmp_path / "first.replay"))
    play(first, 200)
    play(second, 200)
    assert second.wins == first.wins != [0, 0]
    assert second.match.world.checksum(0) == first.match.world.checksum(0)


def test_each_round_keeps_its_own_backdrop_and_stores_it_once(tmp_path):
    setup = build_setup(GAME, Request(("orbiter", "classic"), seed=1))
    recorder = Recorder(tmp_path / "land.replay", GAME, setup)
    for number in range(2):
        match = new_match(GAME, setup, range(number, number + 1))
        for _ in range(100):
            match.step()
            frame = dataclasses.replace(match.frame(), backdrop={"land": np.full(3, number + 7)})
            recorder.add(frame, match.world)
        recorder.flush()
    replay = Replay(recorder.path)
    assert [replay[index].backdrop["land"][0] for index in (199, 0, 100, 99)] == [8, 7, 8, 7]
    with recorder.path.open("rb") as file:
        assert [record.kind for record in records.scan(file)].count(records.BACKDROP) == 2


def test_a_file_that_ends_in_zeros_plays_as_if_it_were_cut_there(whole, tmp_path):
    data, cut, zeroed = whole.read_bytes(), tmp_path / "cut.replay", tmp_path / "zeroed.replay"
    for size in (
        len(data) // 2,
        len(data) - len(records.pack(records.END, b"")),
    ):  # in a record, and before one
        cut.write_bytes(data[:size])
        zeroed.write_bytes(data[:size].ljust(len(data), b"\0"))
        assert (len(Replay(zeroed)), Replay(zeroed).complete) == (len(Replay(cut)), False)
        zeroed.write_bytes(zeroed.read_bytes() + b"more")
        with pytest.raises(InputError, match="damaged"):
            Replay(zeroed)

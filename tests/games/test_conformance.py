"""What must hold for every game in the catalogue."""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import games
from ai.messages import Message
from games.app.catalogue import GAMES, load_game
from games.engine.authoring import listing
from games.engine.authoring.checking import check_file
from games.engine.brains.seating import new_match
from games.engine.files import folders
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.session.series import Series
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.ui.export.screenshots import view_class

pytestmark = pytest.mark.parametrize(
    "game", [load_game(name) for name in GAMES], ids=list(GAMES), scope="module"
)


@pytest.fixture(scope="module")
def recording(game, tmp_path_factory):
    """A whole match as a window would play it: its live frames, and its replay."""
    setup, path = build_setup(game, Request(seed=3)), tmp_path_factory.mktemp("replays") / "match.replay"
    series = Series(game, setup, recorder=Recorder(path, game, setup))
    frames = [series.frame]
    while not series.over:
        frames.append(series.next_round() if series.round_over else series.step())
    return frames, Replay(path)


def test_the_same_seed_gives_the_same_digest(game, brief):
    def digest(seed):
        setup = build_setup(game, Request(seed=seed, rules=brief(game)))
        return summarise(setup, play_rounds(game, setup, 2))["digest"]

    assert digest(1) == digest(1) != digest(2)


def test_a_round_does_not_depend_on_its_batch(game, brief):
    setup = build_setup(game, Request(seed=1, rules=brief(game)))
    together, alone = new_match(game, setup, range(3)), new_match(game, setup, range(1, 2))
    together.play_out()
    alone.play_out()
    assert together.world.checksum(1) == alone.world.checksum(0)
    assert together.world.outcome(1) == alone.world.outcome(0)


def test_a_recording_verifies(game, recording):
    _, replay = recording
    assert replay.complete
    assert first_difference(game, replay) is None


def test_a_recording_does_not_verify_under_another_seed(game, recording):
    replay = Replay(recording[1].path)
    replay.setup = dataclasses.replace(replay.setup, seed=4)
    assert first_difference(game, replay) is not None


def messages_in(value):
    if isinstance(value, Message):
        return [value.id, *messages_in(list(value.values.values()))]
    parts = (
        list(value.items()) if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    )
    return [each for part in parts for each in messages_in(part)]


def test_a_replay_keeps_every_message_translatable(game, recording):
    frames, replay = recording
    for index in range(0, len(frames), 37):
        live, stored = (
            [frame.thoughts[0], frame.thoughts[1], frame.events] for frame in (frames[index], replay[index])
        )
        assert sorted(messages_in(stored)) == sorted(messages_in(live))
    assert messages_in([frames[1].thoughts[0], frames[37].thoughts[0]])


def test_a_replays_frames_equal_the_live_ones(game, recording):
    frames, replay = recording
    assert len(replay) == len(frames) > 20
    for live, stored in zip(frames, replay, strict=True):
        for name in ("round", "tick", "wins", "events", "notes", "thoughts"):
            assert getattr(stored, name) == getattr(live, name)
        assert stored.arrays.keys() == live.arrays.keys()
        pairs = [(live[name], stored[name]) for name in live.arrays]
        pairs += [(getattr(live, name), getattr(stored, name)) for name in ("commands", "senses", "choices")]
        for one, other in pairs:
            assert (one.dtype, one.shape, one.tobytes()) == (other.dtype, other.shape, other.tobytes())


def test_senses_are_numbers_and_brains_have_thoughts(game, recording):
    frames, _ = recording
    assert all(np.isfinite(frame.senses).all() for frame in frames)
    assert all(frames[len(frames) // 2].thoughts)


def test_the_view_has_a_name_for_each_of_an_agents_stats(game, recording):
    stats = {name for each in recording[1].outcomes[-1].agent_stats for name in each}
    assert stats == view_class(game).stat_names.keys()


def test_any_commands_at_all_are_survived(game):
    setup, rng = build_setup(game, Request(seed=1)), np.random.default_rng(0)
    world = game.create(setup, range(4))
    for _ in range(300):
        limit = rng.choice([3, 100, 32767])
        world.step(rng.integers(-limit - 1, limit + 1, (4, len(setup.agents), len(game.controls)), np.int16))
    assert np.isfinite(world.sense()[:, world.deciding()]).all()
    assert all(np.isfinite(values).all() for values in world.snapshot(0).arrays.values())


def test_every_shipped_file_is_sound_and_described(game):
    for folder in ("brains", "maps", "presets"):
        for path in folders.named_files(game.name, folder).values():
            checked = check_file(path, None, list(GAMES), load_game)
            assert (checked.game, list(checked.warnings)) == (game.name, [])
    assert all(item.about for item in listing.brains(game))


def test_a_headless_match_imports_neither_pygame_nor_torch(game, brief):
    brains = ["neural", "bt"] if game.name == "tanks" else []
    script = (
        "import sys; from games.app.cli import run; "
        f"status = run({['match', game.name, *brains, '--rules', brief(game), '--seed', '1', '--json']}); "
        "sys.exit(status or ', '.join({'pygame', 'torch'} & set(sys.modules)) or 0)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(games.__file__).parents[1], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["game"] == game.name

"""What a release's manual shows keeps working, and every file that the release stored still opens."""

import json
import shutil
from pathlib import Path

import pytest

from games.app.catalogue import game_of, load_game
from games.app.screens.live import saved_game
from games.app.screens.playback.watch import Watch
from games.engine.replay import Replay, library
from games.lab.sparring.checkpoint import SparringCheckpoint
from games.lab.sparring.partner import Partner
from tests.released import interface
from tests.released.make import answer, stored

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/promised.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def promised(request, home, tmp_path, monkeypatch):
    """Moves into a copy of a release's files, whose `home` is the user's folder, and returns its promises."""
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    assert (home / "mindfield.db").exists()
    return json.loads((request.param / "promised.json").read_text(encoding="utf-8"))


def with_only_the_keys_of(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_only_the_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [with_only_the_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_there_is_a_release_to_honour():
    assert RELEASES


def test_no_promised_name_argument_flag_sense_skill_or_key_has_gone(promised):
    released, today = map(interface.only_promised, (promised["interface"], interface.describe()))
    assert list(interface.breaks(released, today)) == []
    assert [name for name in interface.SHOWN if name not in today] == []


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        ({"ai.emotion.vary": "model changes leave_out="}, False),
        ({"ai.emotion.vary": "model differences without="}, True),
        ({"ai.emotion.vary": "model changes without"}, True),
        ({}, True),
    ],
)
def test_only_the_names_and_arguments_that_the_manual_shows_are_promised(today, broken):
    released = {"ai.emotion.vary": "model changes without= * hidden=", "ai.emotion.Hidden": ""}
    assert any(interface.breaks(*map(interface.only_promised, (released, today)))) == broken


def test_each_argument_that_is_promised_exists():
    today = interface.describe()
    missing = [
        (name, argument)
        for name, arguments in interface.SHOWN.items()
        for argument in arguments
        if argument not in today[name].replace("=", "").split()
    ]
    assert missing == []
    assert {"method", "candidates"} <= set(interface.SHOWN["ai.search.Search"])  # one from each release


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        ("a b= * c=", []),
        ("a= b= d= * e= c=", []),
        ("a b= c=", []),
        ("b= a * c=", ["f: the order has changed"]),
        ("a b * c=", ["f: b is now needed"]),
        ("a b= * c= d", ["f: d is now needed"]),
        ("a b=", ["f: c has gone"]),
        (None, ["f has gone"]),
    ],
)
def test_only_a_change_that_a_caller_would_notice_is_a_break(today, broken):
    assert list(interface.breaks({"f": "a b= * c="}, {"f": today} if today else {})) == broken


def test_every_file_reads_as_it_did(promised):
    for command, old in promised["answers"].items():
        assert with_only_the_keys_of(old, answer(command)) == old, command
    assert with_only_the_keys_of(promised["stored"], stored()) == promised["stored"]


def test_old_brains_play_old_runs_resume_and_json_keeps_its_keys(promised):
    for command, keys in promised["keys"].items():
        assert set(keys.split()) <= interface.json_keys(answer(command)), command


def test_every_replay_is_drawn_with_its_inspector(promised, bare_robot):
    replays = [Replay(path) for path in library.recordings()]
    assert {replay.setup.game for replay in replays} >= {"tanks", "hexwar", "squad", "evacuation"}
    for replay in replays:
        watch = Watch(bare_robot.window, game_of(replay), replay)
        bare_robot.window.push(watch)
        bare_robot.press("tab")
        opening = bare_robot.picture()
        bare_robot.press("end")
        assert (bare_robot.scene, watch.position) == (watch, len(replay) - 1)
        assert bare_robot.picture() != opening
        bare_robot.window.remove(watch)


def test_the_saved_game_and_the_sparring_go_on(promised):
    saved = Replay(saved_game.find("hexwar"))
    last = saved[-1]
    series = saved_game.resume(load_game("hexwar"))
    series.close()
    assert (series.frame.tick, series.frame["owner"].tolist()) == (last.tick, last["owner"].tolist())

    checkpoint = SparringCheckpoint.load(Partner.of_current_profile(load_game("tanks")))
    assert len(checkpoint.episodes) == len(promised["stored"]["sparring"]["bouts"]) and checkpoint.trainer

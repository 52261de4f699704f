"""Squad's speech, causes and news come from its data files, and reach the window in the player's language."""

import os
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.app.screens.playback.watch import Watch
from games.engine.language import tr
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from tests.languages import using_language

SHOT_LINES = ("Watch it!", "Ow! I'm on your side!", "That was me!")


@pytest.fixture(params=["live", "replay"])
def show(request, robot, tmp_path):
    """Shows a match in Spanish, live or from a recording."""

    def show(*brains):
        if request.param == "live":
            return robot.start("squad", *brains)
        game, path = load_game("squad"), tmp_path / "match.replay"
        setup = build_setup(game, Request(tuple(map(str, brains)), seed=1))
        setup.rules["round_seconds"] = 20
        list(play_rounds(game, setup, 1, record=path))
        Storage().set_setting("hints_seen", ["squad"])
        robot.window.push(Watch(robot.window, game, Replay(path)))
        return robot.reach(Watch)

    with using_language("es"):
        yield show


def ally_with(folder, event):
    """Writes a brain that is like `emotional`, except for one event."""
    path, temperament = folder / "own.yaml", f"{{like: emotional, events: {{{event}}}}}"
    path.write_text(f"kind: goals\ngame: squad\nlike: stoic\ntraits: {{temperament: {temperament}}}\n")
    return path


def read(robot, *choices):
    """Plays on until the screen has shown a phrase from each of the `choices`, for at most 20 seconds."""
    unseen = list(choices)
    for _ in range(100):
        words = " ".join(robot.words())
        unseen = [phrases for phrases in unseen if not any(phrase in words for phrase in phrases)]
        if not unseen:
            break
        robot.frames(2, dt=0.1)
    assert unseen == []


def spanish(*lines, **values):
    translations = [tr(line, **values) for line in lines]
    assert not set(translations) & set(lines)
    return translations


def test_what_an_ally_says_when_it_is_shot_and_why_is_translated(robot, show):
    show("traitor", "emotional")
    read(robot, spanish(*SHOT_LINES), spanish("you shot it"))


def test_what_a_goal_says_is_translated(robot, show):
    show("loyal", "stoic")
    read(robot, spanish("Too many of them!", "On my way!", "Coming, one moment!", "We need ammo."))


def test_a_cause_with_a_number_in_it_is_translated(robot, show, tmp_path):
    show("idle", ally_with(tmp_path, "idle_partner: {after: 2}"))
    read(robot, spanish("you hit nobody for {seconds} s", seconds=2))


def test_a_users_own_lines_stay_as_written(robot, show, tmp_path):
    show(
        "traitor", ally_with(tmp_path, 'friendly_fire: {cause: "you hit my {toe}", says: ["Mind my {toe}!"]}')
    )
    read(robot, ["Mind my {toe}!"], ["you hit my {toe}"])


def test_the_news_of_an_expedition_is_translated_live_and_in_its_replay(robot):
    play = robot.start("squad", "loyal", "stoic", map="expedition")
    world = play.series.match.world
    world.soldiers["position"][0, 0] = world.lands[0].door
    with using_language("es"):
        news = spanish("The cabin. The artefact must be inside.")
        read(robot, news)
        robot.frames(30, dt=0.1)
        robot.window.remove(play)
        [path] = Path(os.environ["MINDFIELD_HOME"]).rglob("*.replay")
        robot.window.push(Watch(robot.window, load_game("squad"), Replay(path)))
        robot.reach(Watch)
        read(robot, news)

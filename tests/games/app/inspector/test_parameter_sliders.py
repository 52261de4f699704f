import shutil

import pygame
import pytest

from games.app.catalogue import load_game
from games.app.screens.lab import open_comparison
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.live.end import enter_in_history
from games.app.screens.live.play import Play, open_watch
from games.app.screens.playback.watch import Watch
from games.engine.brains.loading import load_brain
from games.engine.files import folders
from games.engine.replay import Replay
from games.engine.session.verify import first_difference
from games.lab.comparison import ComparisonRequest
from games.ui.inspector import Inspection

MACHINE = """kind: fsm
parameters:
  range: {value: 1, from: 1, to: 101}  # metres
initial: waiting
states:
  waiting:
    transitions: [{to: aiming, when: distance < range}]
  aiming: {do: [aim]}
"""
PROGRAM = """PARAMETERS = {"range": {"value": 1, "from": 1, "to": 101}}  # metres


def decide(senses, memory):
    return ["aim"] if senses.distance < PARAMETERS["range"] else []
"""
SLIDER = "Parameter range"


@pytest.fixture
def mine(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(MACHINE)
    return path


def open_sliders(robot, brain, *others):
    play = robot.start("tanks", brain, *others or ["idle"])
    robot.press("tab")
    robot.click("Parameters")
    return play


def drag_to_the_end(robot, gui=None):
    """Takes ten frames over it, as a hand would."""
    track = (gui or robot.scene.gui).widgets[SLIDER]
    for step in range(11):
        robot.move_to((track.left + 1 + (track.width - 2) * step / 10, track.centery))
        if step == 0:
            robot.post(pygame.MOUSEBUTTONDOWN, pos=robot._pixel, button=pygame.BUTTON_LEFT)
        robot.frames(1)
    robot.post(pygame.MOUSEBUTTONUP, pos=robot._pixel, button=pygame.BUTTON_LEFT)
    robot.frames(4, dt=0.1)


def value(series):
    return series.latest.brains[0].outline["parameters"]["range"]["value"]


def aims(play):
    return "aim" in play.game.vocabulary.names(play.current.choices[0])


@pytest.mark.parametrize(("name", "text"), [("mine.yaml", MACHINE), ("mine.py", PROGRAM)], ids=["yaml", "py"])
def test_a_drag_changes_play_is_recorded_once_and_saves_only_the_number(bare_robot, tmp_path, name, text):
    robot, path = bare_robot, tmp_path / name
    path.write_text(text)
    play = open_sliders(robot, path)
    robot.until(lambda: play.current.tick > 5, dt=0.1)
    assert not aims(play)
    drag_to_the_end(robot)
    robot.until(lambda: aims(play), dt=0.1)
    assert path.read_text() == text
    assert robot.sees("not saved")
    robot.proofread()

    robot.click("Save to the file")
    robot.frames(6, dt=0.1)
    assert path.read_text() == text.replace(": 1,", ": 101,", 1)
    assert not robot.sees("not saved")
    play.series.flush()
    replay = Replay(play.series.recording)
    assert len(replay.swaps) == 1
    assert first_difference(play.game, replay) is None

    open_watch(robot.window, play.game, replay, Inspection(0, shows_parameters=True))
    watch = robot.reach(Watch)
    robot.press("p", "home")
    assert "101" not in robot.words()
    robot.press("end")
    assert "101" in robot.words()
    assert SLIDER not in watch.gui.widgets


def test_keys_move_a_slider_and_the_files_values_come_back(bare_robot, mine):
    robot = bare_robot
    play = open_sliders(robot, f"{mine}@range=3")
    robot.press("b")
    play.gui.focus_on(SLIDER)
    robot.press("right", "right")
    robot.frames(4, dt=0.1)
    assert value(play.series) == 3 + 2 * 100 / 50
    assert robot.words().count("7") >= 2  # beside the slider, and in the condition
    robot.click("Use the file's values")
    robot.frames(4, dt=0.1)
    assert value(play.series) == 1


def test_a_moved_value_outlives_an_edit_elsewhere_in_the_file(bare_robot, mine):
    play = open_sliders(bare_robot, mine)
    drag_to_the_end(bare_robot)
    mine.write_text(MACHINE.replace("[aim]", "[aim, chase]"))
    bare_robot.until(lambda: bare_robot.sees("Reloaded"), dt=0.1)
    assert value(play.series) == 101


def test_a_file_that_has_gone_is_a_notice_and_the_match_goes_on(bare_robot, mine):
    play = open_sliders(bare_robot, mine)
    drag_to_the_end(bare_robot)
    mine.unlink()
    bare_robot.click("Save to the file")
    assert bare_robot.scene is play
    assert bare_robot.sees("no such file")


def test_a_shipped_brain_is_saved_as_a_copy(bare_robot, tmp_path, home, monkeypatch):
    robot, data = bare_robot, tmp_path / "data"
    load_game("tanks")
    shutil.copytree(folders.DATA / "tanks", data / "tanks")
    shutil.copytree(folders.DATA / "languages", data / "languages")
    (shipped := data / "tanks/brains/sentry.yaml").write_text(MACHINE)
    monkeypatch.setattr(folders, "DATA", data)
    open_sliders(robot, "sentry")
    drag_to_the_end(robot)
    robot.click("Save to the file")
    robot.press("return")
    robot.reach(Play)
    assert shipped.read_text() == MACHINE
    assert (home / "tanks/brains/sentry_copy.yaml").read_text() == MACHINE.replace(": 1,", ": 101,", 1)


@pytest.mark.parametrize("moved", [False, True])
def test_a_match_counts_for_progress_unless_a_slider_was_moved(bare_robot, mine, monkeypatch, moved):
    monkeypatch.setattr("games.tanks.campaign.progress.TankCampaign.record_result", lambda *_: ["It counts"])
    play = open_sliders(bare_robot, mine)
    if moved:
        drag_to_the_end(bare_robot)
    bare_robot.frames(2, dt=0.1)
    play.series.flush()
    [note] = enter_in_history(play.game, Replay(play.series.recording), played=True).notes
    assert ("does not count" in note) if moved else (note == "It counts")


def test_a_slider_in_one_pane_leaves_the_other_alone(bare_robot, mine):
    robot, game = bare_robot, load_game("tanks")
    open_comparison(robot.window, game, ComparisonRequest((str(mine), f"{mine}@range=2"), "idle", seed=1))
    scene = robot.reach(SideBySide)
    gui = scene.panes[1].small_inspector._gui
    robot.click_at(gui.widgets["Parameters"].center)
    drag_to_the_end(robot, gui)
    assert [value(pane.source.series) for pane in scene.panes] == [1, 101]
    assert load_brain(game, str(mine)).source == MACHINE.encode()

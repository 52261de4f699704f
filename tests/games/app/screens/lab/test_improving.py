import pickle
import threading
from dataclasses import replace

import pygame
import pytest

from games.app.background import Job
from games.app.catalogue import load_game
from games.app.screens.home.dropping import open_dropped
from games.app.screens.lab import Lab
from games.app.screens.lab.improve.diagnosis_page import DiagnosisPage
from games.app.screens.lab.improve.tuning_page import TuningPage
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.lab.tournament_page import TournamentPage
from games.app.screens.live.play import Play
from games.app.screens.playback.watch import Watch
from games.engine.errors import InputError
from games.engine.replay.bookmarks import read_bookmark
from games.lab.experiment import prepare
from games.ui.dialogs import Menu, MessageDialog

# It never fires, since no rival is ever that near.
SHY = """kind: bt
parameters:
  range: {value: 1, from: 0, to: 200}  # metres
tree:
  reactive_sequence:
    - aim
    - force_success: {sequence: [{if: visible and distance < range}, fire]}
    - force_success: {sequence: [{if: not visible}, chase]}
"""


@pytest.fixture
def shy(tmp_path):
    (path := tmp_path / "shy.yaml").write_text(SHY)
    return path


@pytest.fixture
def lab(bare_robot, shy, monkeypatch):
    monkeypatch.setattr("games.app.background_experiment.all_cores", lambda: 1)
    monkeypatch.setattr("games.app.background_lab.spare_cores", lambda: 1)
    bare_robot.window.on_drop = open_dropped
    bare_robot.window.push(lab := Lab(bare_robot.window, load_game("tanks")))
    lab.improvement.against, lab.improvement.seed, lab.tournament.seed = "idle", 1, 1
    bare_robot.click("Diagnose")
    bare_robot.click("Path of Brain")
    bare_robot.drop(shy)
    bare_robot.reach(Lab)
    return lab


@pytest.fixture
def at_once(monkeypatch, brief):
    """Does a job's work in this process, with few and short rounds. Its updates still travel as pickles."""
    from games.lab.experiment import Options

    def launch(job, work, *arguments):
        small = {"seconds": None, "rounds": 600, "rules": brief(load_game("tanks"))}
        arguments = [replace(each, **small) if isinstance(each, Options) else each for each in arguments]
        try:
            work(
                lambda **values: job.receive(pickle.loads(pickle.dumps(values))),
                threading.Event(),
                *arguments,
            )
        except InputError as error:
            job.error = str(error)

    monkeypatch.setattr(Job, "launch", launch)


def settle(robot, page_type):
    page = robot.reach(page_type)
    robot.frames(8, dt=0.1)  # until then it takes a press for the second half of a double click
    return page


def test_from_a_diagnosis_to_a_saved_brain_beside_the_old_one(
    bare_robot, lab, shy, home, at_once, monkeypatch
):
    robot, opened = bare_robot, []
    monkeypatch.setattr("games.ui.desktop.open_in_browser", opened.append)
    robot.proofread()
    robot.click("Begin")
    best = settle(robot, DiagnosisPage).job.result.findings[0]
    assert best.gain > 0.5
    assert robot.sees(f"+{100 * best.gain:.0f}") and robot.sees(f"Line {best.line}")
    robot.proofread()
    robot.click("Open report")
    assert [page.is_file() for page in opened] == [True]
    robot.click("Watch 1")
    watch = robot.reach(Watch)
    assert (watch.position, watch.view.inspected) == read_bookmark(watch.replay)[:2]
    robot.press("escape")

    robot.click("Tune its numbers")
    tuned = settle(robot, TuningPage).job.result
    [change] = tuned.changes
    assert change.old == 1 < change.new
    assert {"0.0%", f"{tuned.check.after.merit:.1%}", f"{change.new:g}"} <= set(robot.words())
    robot.proofread()
    robot.press("escape")
    assert "not been saved" in robot.reach(Menu).note
    robot.press("escape")

    robot.click("Compare before and after")
    robot.type("bt")
    robot.press("return")
    assert "already a brain" in robot.reach(MessageDialog).text
    robot.press("escape", "backspace")
    robot.type("old")
    robot.press("return")
    panes = robot.reach(SideBySide).panes
    [saved] = (home / "tanks/brains").iterdir()
    assert [pane.name for pane in panes] == ["shy", saved.stem]
    assert saved.read_text() == SHY.replace("value: 1,", f"value: {change.new:g},")
    assert shy.read_text() == SHY
    assert lab.improvement.brain == saved.stem
    robot.press("escape")
    robot.click("Watch it play")
    play = robot.reach(Play)
    assert (play.series.setup.entrants, play.view.inspected) == ((saved.stem, "idle"), 0)


def test_a_sweep_is_chosen_by_gamepad_and_stop_keeps_the_best(bare_robot, lab):
    robot = bare_robot
    lab.improvement.seconds = 120
    robot.click("Tune")
    lab.gui.focus_on("Search")
    robot.press_pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert robot.sees("Sweep range")
    robot.proofread()
    robot.press_pad(pygame.CONTROLLER_BUTTON_A)
    page = settle(robot, TuningPage)
    robot.proofread()
    wait = threading.Event().wait  # the window would otherwise take the processor from the job
    robot.until(lambda: page.job.total or wait(0.2), dt=0.1)
    robot.press_pad(pygame.CONTROLLER_BUTTON_A)
    assert page.job.stopping
    robot.until(lambda: page.job.result or wait(0.2), dt=0.1)
    result = page.job.result
    assert result.stopped and result.changes[0].new > 1
    assert robot.sees("for each value of range")
    robot.proofread()


def test_a_brain_without_numbers_is_a_dialog_over_the_form(bare_robot, lab, at_once):
    lab.improvement.brain = "idle"
    bare_robot.click("Tune")
    bare_robot.click("Begin")
    assert "no numbers to tune" in bare_robot.reach(MessageDialog).text
    bare_robot.press("escape")
    assert bare_robot.scene is lab


def test_a_cell_opens_a_round_that_the_two_played(bare_robot, lab, at_once):
    robot, lab.tournament.brains, lab.tournament.rounds = bare_robot, ["idle", "bt"], 10
    robot.click("Start")
    assert [row.name for row in robot.reach(TournamentPage).tournament.standings.rows] == ["bt", "idle"]
    robot.click("Cell 2 1")
    watch = robot.reach(Watch)
    setup = watch.replay.setup
    assert setup.team_name(watch.replay.outcomes[0].winner) == "bt"
    assert setup.brain_of(watch.view.inspected).name == "idle"


def test_against_a_rival_it_shows_differences_and_a_cell_opens_both_rounds(bare_robot, lab, shy, at_once):
    robot, form = bare_robot, lab.tournament
    form.brains, form.against, form.rounds = [str(shy), "bt"], "idle", 20
    robot.click("Start")
    [pair] = robot.reach(TournamentPage).tournament.standings.differences
    assert pair.difference == pytest.approx(0.5)  # one wins every round, and the other draws it
    assert {"bt – shy", "+0.50"} <= set(robot.words())
    robot.proofread()
    robot.click("Cell 1 2")
    scene = robot.reach(SideBySide)
    assert [pane.name for pane in scene.panes] == ["bt", "shy"]
    assert not scene.comparison.unlike


def test_in_squad_the_other_brain_is_the_enemy_and_not_the_partner(bare_robot, monkeypatch):
    asked = []
    monkeypatch.setattr(Job, "launch", lambda job, work, *arguments: asked.append(job.options))
    bare_robot.window.push(lab := Lab(bare_robot.window, load_game("squad")))
    bare_robot.click("Diagnose")
    assert bare_robot.sees("Enemies")
    lab.improvement._experiments().diagnose("stoic")
    lab.improvement.against = "brute"
    lab.improvement._experiments().diagnose("stoic")
    lineups = [prepare(options)[1][0].entrants for options in asked]
    assert [(player, enemies) for player, _, enemies in lineups] == [("loyal", "gang"), ("loyal", "brute")]

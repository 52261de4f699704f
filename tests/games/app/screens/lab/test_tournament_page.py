import shutil
from unittest import mock

import pytest

from games.app import background_lab
from games.app.catalogue import load_game
from games.app.screens.lab import Lab
from games.app.screens.lab.tournament_page import TournamentPage
from games.engine.files import folders
from games.lab.tournament import Tournament, run
from games.ui.dialogs import MessageDialog
from tests.games.lab.waiters import waiter

SCRIPT, FORMULA = "<script>alert(1)</script>", "=SUM(A1)"


def play_until_stopped(update, stop, asked):
    """Waits for Stop once it has standings, so that a quick machine cannot finish first."""

    def update_and_wait(**values):
        update(**values)
        if "standings" in values:
            stop.wait()

    background_lab._play(update_and_wait, stop, asked)


@pytest.fixture
def lab(robot, monkeypatch):
    monkeypatch.setattr("games.app.background_lab.spare_cores", lambda: 1)
    robot.click("Lab")
    lab = robot.reach(Lab)
    lab.tournament.rounds, lab.tournament.seed = 20, 1
    return lab


def test_a_dropped_folder_is_played_stopped_resumed_and_reported(robot, lab, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("games.ui.desktop.open_in_browser", opened.append)
    waiter("script", 1, SCRIPT), waiter("formula", 2, FORMULA)
    submissions = shutil.move(folders.home() / "tanks/brains", tmp_path / "class")
    (submissions / "typo.yaml").write_text("kind: fsm\ninitial: a\nstates: {a: {do: [chace]}}\n")
    robot.drop(submissions)
    robot.click("Brain neural")
    robot.click("Brain fsm")
    with mock.patch.object(background_lab, "_play", play_until_stopped):
        robot.click("Start")
        tournament = robot.reach(TournamentPage).tournament
    robot.until(lambda: tournament.standings)
    robot.click("Go on")  # Stop
    robot.until(lambda: not tournament.running)
    assert not tournament.report
    assert robot.sees("Resume")

    robot.press("escape")
    robot.click("Earlier tournaments")
    robot.click(tournament.asked.folder.name)
    resumed = robot.reach(TournamentPage).tournament
    robot.click("Go on")
    robot.until(lambda: not resumed.running)
    words = robot.words()
    assert {SCRIPT, FORMULA, "typo.yaml: left out", "100%", "40–0–0"} <= set(words)  # bt beats sitting ducks
    assert robot.sees("bt comes first")
    assert robot.sees("±")
    robot.proofread(but=[SCRIPT])
    robot.click("Faults")
    assert robot.sees("did you mean 'chase'?")
    robot.proofread()
    robot.click("Go on")
    assert [page.is_file() for page in opened] == [True]


def test_standings_have_intervals_and_duels_before_the_end(tmp_path):
    asked = Tournament(load_game("tanks"), ("bt", "idle"), tmp_path, 40, 1, ("depot", "open"))
    half_way = next(progress for progress in run(asked) if progress.done)
    assert half_way.done == 20
    assert half_way.standings.rows[0].rating_interval
    assert half_way.standings.duels == {("bt", "idle"): (1, 20, True), ("idle", "bt"): (0, 20, True)}


def test_a_folder_with_nothing_to_enter_is_a_dialog_over_the_form(robot, lab, tmp_path):
    lab.tournament.brains = []
    robot.frames()
    assert "Start" not in lab.gui.widgets
    robot.click("Folder")
    robot.type(str(tmp_path / "nowhere"))
    robot.press("return")
    assert "no such folder" in robot.reach(MessageDialog).text
    robot.press("escape", "escape")
    (tmp_path / "empty").mkdir()
    robot.drop(tmp_path / "empty")
    robot.click("Start")
    assert "not 0" in robot.reach(MessageDialog).text
    robot.press("escape")
    assert robot.scene is lab

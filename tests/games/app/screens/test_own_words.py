"""The window translates its own text, and never a user's."""

import time

import pytest

from ai.messages import N_
from games.app.background import Job
from games.app.catalogue import load_game
from games.app.screens.lab import Lab
from games.app.screens.setup.match_setup import MatchSetup
from games.app.screens.train import TrainForm
from games.engine.authoring import listing
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.language import set_language, tr, translate
from games.ui.dialogs import MessageDialog

BRAIN = "kind: fsm\nabout: Play\ninitial: a\nstates: {a: {do: [chase]}}\n"


@pytest.fixture
def tanks(home):
    """The user has a brain whose name and description are both in the Spanish catalogue."""
    folders.write_atomically(home / "tanks/brains/state machine.yaml", BRAIN.encode())
    set_language("es")
    assert tr("state machine") != "state machine" and tr("Play") != "Play"
    return load_game("tanks")


def test_the_set_up_screen_shows_a_users_words_as_they_are(bare_robot, tanks):
    bare_robot.window.push(screen := MatchSetup(bare_robot.window, tanks))
    screen.places[0].brain = "state machine"
    bare_robot.frames()
    assert {"state machine", "Play", tr("Start")} <= set(bare_robot.words())


def test_the_lab_shows_a_users_words_as_they_are(bare_robot, tanks):
    bare_robot.window.push(lab := Lab(bare_robot.window, tanks))
    lab.comparison.brains[0] = "state machine"
    assert bare_robot.sees("state machine: Play")


def test_the_train_screen_shows_a_users_words_as_they_are(bare_robot, tanks):
    bare_robot.window.push(form := TrainForm(bare_robot.window, tanks))
    form.choices.teacher = "state machine"
    assert {"state machine", "Play"} <= set(bare_robot.words())


def test_a_match_shows_a_brains_name_as_it_is(bare_robot, tanks):
    bare_robot.start("tanks", "state machine", "state machine")
    assert bare_robot.sees("state machine vs state machine")


@pytest.mark.parametrize("folder", ["brains", "maps", "presets"])
def test_only_the_description_of_a_file_that_ships_is_translated(tanks, home, folder):
    shipped = next(item for item in getattr(listing, folder)(tanks) if item.about)
    original = folders.shipped("tanks", folder)[shipped.name]
    folders.write_atomically(home / "tanks" / folder / f"copy{original.suffix}", original.read_bytes())
    copy = next(item for item in getattr(listing, folder)(tanks) if item.name == "copy")
    assert translate(shipped.about) != shipped.about == translate(copy.about)


def test_an_error_dialog_is_translated_but_for_the_files_name(robot, tmp_path):
    set_language("es")
    (path := tmp_path / "Play.yaml").write_text(BRAIN.replace("chase", "Start") + "game: tanks")
    robot.drop(path)
    english = robot.reach(MessageDialog).text
    assert translate(english) != english and "Play.yaml" in translate(english)


def failing_work(update, stop):
    update(doing=N_("Starting"))
    raise InputError("{path}: there is no such folder", path="Play")


def test_what_a_background_job_reports_can_still_be_translated():
    set_language("es")
    (job := Job()).launch(failing_work)
    while job.running:
        time.sleep(0.01)
    assert translate(job.doing) == tr("Starting") != "Starting"
    assert translate(job.error) == tr("{path}: there is no such folder", path="Play") != job.error

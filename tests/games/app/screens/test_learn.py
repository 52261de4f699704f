import pygame
import pytest

from games.app.cli import run
from games.app.screens.learn.lesson import Lesson
from games.app.screens.learn.screen import Learn
from games.app.screens.live.play import Play
from games.engine.files import folders
from games.engine.storage.user_data import Storage
from games.lab.exercises.definition import all_exercises
from games.ui.graphics.canvas import Canvas
from games.ui.inspector.page import Column


@pytest.fixture
def learn(robot):
    """The template is the first exercise, since it is the quickest to mark."""
    folder = folders.home() / "exercises" / "turning"
    run(["exercise", "--create", str(folder)])
    definition = folder / "exercise.yaml"
    definition.write_text(definition.read_text().replace("rounds: 50", "rounds: 10") + "number: 0\n")
    robot.click("Learn")
    return robot.reach(Learn)


def test_a_student_opens_the_starter_and_each_save_is_checked(robot, learn, edited):
    assert robot.sees("Subtracting gives a turn of")
    robot.click("Open")
    robot.frames(30)
    (file,) = edited
    assert learn.answer.marking is None

    file.write_text(file.read_text().replace("return 0", "return (wanted - angle + 180) % 360 - 180"))
    robot.until(lambda: learn.answer.marking and not learn.answer.marking.running)
    assert robot.sees("1 / 1")
    assert robot.sees("5 of")
    robot.proofread(but=["turning.py"])
    robot.click("Open")
    assert "% 360" in file.read_text()

    robot.press("escape")
    robot.click("Learn")
    assert robot.reach(Learn).exercise.name == "machine"  # the first that is not finished
    assert robot.sees("5 of")


def test_a_broken_answer_is_told_its_line_and_a_mended_one_can_be_watched(robot, learn):
    Storage().set_setting("hints_seen", ["tanks"])
    (file := folders.home() / "course" / "turning.py").parent.mkdir()
    file.write_text("def control(view, memory):\nreturn 1\n")
    robot.until(lambda: learn.answer.marking and not learn.answer.marking.running)
    assert robot.sees("not valid Python")
    file.unlink()
    robot.click("Watch")
    assert robot.reach(Play).series.setup.entrants == ("turning", "idle")


def test_every_lesson_has_a_title_and_a_picture_and_fits_the_page(robot):
    for exercise in all_exercises():
        lesson, canvas = Lesson(exercise.lesson, exercise.folder), Canvas(pygame.Surface((850, 40)))
        lesson.draw(Column(canvas, robot.scene.gui, (0, 0, 0), 0, 0))
        assert lesson.title
        assert lesson._layout.pictures, exercise.name
        ends = (each.x + canvas.text_width(each.text, each.size, each.face) for each in lesson._layout.words)
        assert max(ends) <= 850 - 32, exercise.name

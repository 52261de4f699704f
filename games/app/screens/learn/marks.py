"""Draws an exercise's questions, each with its points and its feedback so far."""

from games.app.background_marking import BackgroundMarking
from games.engine.language import tr, translate
from games.lab.exercises.definition import Exercise
from games.ui.dialogs import draw_activity
from games.ui.graphics import icons, theme
from games.ui.graphics.theme import GAP
from games.ui.inspector.page import Column

ROW_HEIGHT = 32


def draw_questions(
    page: Column, exercise: Exercise, marking: BackgroundMarking | None, seconds: float
) -> None:
    canvas, marked = page.canvas, marking.marked if marking else {}
    page.y += GAP
    if marking and marking.error:
        page.listing(translate(marking.error).splitlines(), theme.BAD)
    elif not marking:
        page.note(tr("Choose Open starter, and write your answer. It is checked each time that you save it."))
    for number, question in exercise.questions.items():
        row, result = page.row(ROW_HEIGHT), marked.get(number)
        if not result:
            icon, colour = icons.MINUS, theme.DISABLED
        else:
            icon, colour = (
                (icons.TICK, theme.GOOD) if result.points == question.points else (icons.CROSS, theme.BAD)
            )
        canvas.sprite(icon.silhouette(colour), (row.x + 10, row.centery), 8)
        canvas.text(
            f"{number}. {question.title}", (row.x + 30, row.centery), face="bold", width=row.width - 220
        )
        points = f"{result.points:g}" if result else "–"
        canvas.text(
            f"{points} / {question.points:g}",
            row.midright,
            colour=colour if result else theme.MUTED,
            anchor="midright",
            face="bold",
        )
        if marking and marking.running and number == len(marked) + 1:
            draw_activity(canvas, row.move_to(size=(100, 6), midright=(row.right - 80, row.centery)), seconds)
        if result and result.feedback:
            page.listing(result.feedback.splitlines(), theme.TEXT)
            page.y += GAP

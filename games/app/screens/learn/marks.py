"""Draws an exercise's questions with their points, and the feedback on one of them."""

from games.app.background_marking import BackgroundMarking
from games.engine.language import tr, translate
from games.lab.exercises.definition import Exercise
from games.ui.dialogs import draw_activity
from games.ui.graphics import icons, theme
from games.ui.graphics.theme import GAP
from games.ui.inspector.page import Column

ROW_HEIGHT = 34


class Marks:
    """The first question that lost points is unfolded, until the user chooses another."""

    def __init__(self, exercise: Exercise, marking: BackgroundMarking | None = None) -> None:
        self._questions, self._marking = exercise.questions, marking
        self._chosen: int | None = None
        self._time = 0.0

    def draw(self, page: Column) -> None:
        self._time += page.dt
        page.y += GAP
        if not self._marking:
            page.note(
                tr("Choose Open starter, and write your answer. It is checked each time that you save it.")
            )
        elif self._marking.error:
            page.listing(translate(self._marking.error).splitlines(), theme.BAD)
        marked = self._marking.marked if self._marking else {}
        missed = (number for number, each in marked.items() if each.points < self._questions[number].points)
        unfolded = next(missed, 0) if self._chosen is None else self._chosen
        for number in self._questions:
            result = marked.get(number)
            if self._draw_row(page, number, result.points if result else None, number == len(marked) + 1):
                self._chosen = 0 if number == unfolded else number
            if number == unfolded and result and result.feedback:
                if result.mistake:  # it also ends the feedback, but that is often out of sight
                    page.note(result.mistake, theme.WARN)
                    page.y += GAP
                page.listing(result.feedback.splitlines(), theme.TEXT)
                page.y += GAP

    def _draw_row(self, page: Column, number: int, points: float | None, is_next: bool) -> bool:
        canvas, question, row = page.canvas, self._questions[number], page.row(ROW_HEIGHT)
        touch = page.gui.area(canvas, row, key=f"Question {number}")
        page.gui.background(canvas, row.inflate(0, -2), touch, theme.PANEL)
        if points is None:
            icon, colour, earned = icons.MINUS, theme.MUTED, "–"
        else:
            icon, colour = (icons.TICK, theme.GOOD) if points == question.points else (icons.CROSS, theme.BAD)
            earned = f"{points:g}"
        canvas.sprite(icon.silhouette(colour), (row.x + 18, row.centery), 8)
        canvas.text(
            f"{number}. {question.title}", (row.x + 38, row.centery), face="bold", width=row.width - 240
        )
        canvas.text(
            f"{earned} / {question.points:g}",
            (row.right - GAP, row.centery),
            colour=colour,
            anchor="midright",
            face="bold",
        )
        if is_next and self._marking and self._marking.running:
            draw_activity(
                canvas, row.move_to(size=(100, 6), midright=(row.right - 90, row.centery)), self._time
            )
        return touch.chosen

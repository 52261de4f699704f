"""Says what the draft is like, or what is wrong with it. The work is done off the window's thread."""

import math
from concurrent.futures import Future

from ai.arrays import Json
from ai.messages import capitalised
from games.app.screens.editor.drafts import Review, review
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.system.threads import in_background
from games.ui.editor import Figures, MapEditor
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.theme import GAP, SMALL

LINE, LABEL, COLUMN = 24, 104, 48


class MapSummary:
    def __init__(self, game: Game, editor: MapEditor) -> None:
        self.latest: Review | None = None
        self._game, self._editor = game, editor
        self._coming: Future[Review] | None = None
        self._figures: Figures = {}  # of the last valid draft
        self._before: Figures = {}

    def follow(self, draft: Json) -> None:
        if self._coming and self._coming.done():
            self.latest, self._coming = self._coming.result(), None
            if not self.latest.problem:
                self._before, self._figures = self._figures or self.latest.figures, self.latest.figures
        if not self._coming and (self.latest is None or self.latest.draft is not draft):
            self._coming = in_background(lambda: review(self._game, self._editor, draft))

    def mark(self, canvas: Canvas, camera: Camera, seconds: float) -> None:
        """Draws a ring around the place on the map that has a problem."""
        if not (self.latest and self.latest.problem):
            return
        place = self._editor.locate(self.latest.draft, self.latest.problem.location)
        if place is not None:
            radius = 24 + 3 * math.sin(5 * seconds)
            canvas.circle(theme.INK, camera.to_screen(place), radius + 1, 5)
            canvas.circle(theme.BAD, camera.to_screen(place), radius, 3)

    def draw(self, canvas: Canvas) -> None:
        if self.latest is None:
            canvas.text(tr("Looking it over"), (0, 12), colour=theme.MUTED, face="bold")
        elif problem := self.latest.problem:
            canvas.text(tr("Not playable yet"), (0, 12), colour=theme.BAD, face="bold")
            canvas.paragraph(f"{translate(capitalised(problem.message))}.", (0, 32), canvas.width)
        else:
            canvas.text(tr("Ready to play"), (0, 12), colour=theme.GOOD, face="bold")
            self._draw_figures(canvas)

    def _draw_figures(self, canvas: Canvas) -> None:
        y, headed = 44, False
        for label, values in self._figures.items():
            each = min((canvas.width - LABEL) / len(values), COLUMN)
            rights = [canvas.width - each * column for column in reversed(range(len(values)))]
            if len(values) > 1 and not headed:
                canvas.fill(theme.RAISED, (0, y - GAP, canvas.width, 1))
                for seat, right in enumerate(rights):
                    canvas.sprite(emblem(seat), (right - GAP, y + GAP), 7)
                y, headed = y + LINE + GAP, True
            size = SMALL - 2 if len(values) > 4 else SMALL
            before, left = self._before.get(label, ()), canvas.width
            for column, (value, right) in enumerate(zip(values, rights, strict=True)):
                colour = theme.TEXT if value in before[column : column + 1] else theme.WARN
                drawn = canvas.text(translate(value), (right, y), size, colour, "midright")
                left = min(left, drawn.left)
            canvas.text(translate(label), (0, y), SMALL, theme.MUTED, width=left - 4)
            y += LINE
        note = translate(self._editor.legend) + " " + tr("Your last stroke changed those in amber.")
        top = y - GAP
        canvas.paragraph(note, (0, top), canvas.width, SMALL - 1, theme.MUTED, height=canvas.height - top)

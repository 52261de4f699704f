"""The page of a diagnosis: a card for each finding, with its gain and a replay that shows it."""

import functools
import math
from collections.abc import Callable, Mapping
from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app.screens.lab.improve.page import ExperimentPage
from games.app.screens.live.play import open_watch
from games.engine.brains.registry import kind_of
from games.engine.language import tr, translate
from games.engine.replay import Replay
from games.lab.diagnosis import Diagnosis, Finding
from games.lab.experiment.gain_text import gain_figures
from games.ui import desktop
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.plot import draw_interval
from games.ui.graphics.theme import GAP, PAD, ROW, SMALL

CARDS, HEAD = 5, 64  # the cards on a page, and the height of what is above them
GAIN, WATCH = 232, 132  # the widths of a card's first and last parts


class DiagnosisPage(ExperimentPage[Diagnosis]):
    method = N_(
        "It watches the brain play, and then tries many small changes to it, all on the same rounds. "
        "The most promising are confirmed on fresh rounds. Your file is not changed."
    )

    def draw_result(self, canvas: Canvas, result: Diagnosis) -> None:
        width = canvas.width - 140 - PAD
        canvas.text(translate(result.standing), (0, 12), theme.LARGE, face="bold", width=width)
        canvas.text(translate(result.verdict), (0, 40), colour=theme.MUTED, width=width)
        step = (canvas.height - HEAD + GAP) / CARDS
        ends = [end for finding in result.findings for end in finding.gain_ci95 or () if math.isfinite(end)]
        corner = FRect(canvas.width - 140, 22, 140, 30)
        for place, finding in enumerate(self.paged(canvas, corner, result.findings, CARDS)):
            card = FRect(0, HEAD + place * step, canvas.width, step - GAP)
            canvas.panel(card, radius=12)
            self._draw_gain(
                canvas.part((PAD, card.y, GAIN - 2 * PAD, card.height)), result, finding, max(ends, default=1)
            )
            text, room = translate(finding.text), card.width - GAIN - WATCH - 2 * PAD
            top = max((card.height - canvas.paragraph_height(text, room)) / 2, 4)
            canvas.paragraph(text, (GAIN, card.y + top), room, height=card.height - 8)
            button = FRect(card.right - PAD - WATCH, card.centery - ROW / 2, WATCH, ROW)
            self._draw_watch(canvas, button, finding, key=f"Watch {place + 1}")  # English

    def choices(self, result: Diagnosis) -> Mapping[str, Callable[[], None]]:
        brain, name = result.brain, self.options.brain
        choices: dict[str, Callable[[], None]] = {}
        if kind_of(brain).has_text(brain):
            choices[N_("Tune its numbers")] = functools.partial(self.steps.tune, name)
        if kind_of(brain).is_editable(brain):
            choices[N_("Edit file")] = functools.partial(desktop.open_in_editor, Path(brain.files[0]))
        return choices | {N_("Diagnose again"): functools.partial(self.steps.diagnose, name)}

    def _draw_gain(self, canvas: Canvas, result: Diagnosis, finding: Finding, largest: float) -> None:
        middle = canvas.height / 2
        if finding.gain is None or finding.gain_ci95 is None:
            canvas.text(
                tr("An observation"), (0, middle), SMALL, theme.MUTED, face="bold", width=canvas.width
            )
            return
        gain, low, high = gain_figures(finding.gain, *finding.gain_ci95, result.by_wins)
        figure = canvas.text(f"+{gain}", (0, middle - 11), theme.HEADING, theme.GOOD, face="bold")
        left, room = figure.right + GAP, canvas.width - figure.right - GAP
        unit = tr("points of win rate") if result.by_wins else tr("in score")
        canvas.text(unit, (left, middle - 19), SMALL - 2, theme.MUTED, width=room)
        canvas.text(tr("{low} to {high}", low=low, high=high), (left, middle - 3), SMALL - 2, width=room)
        line = FRect(1, middle + 21, canvas.width - 2, 0)
        draw_interval(canvas, line, (0, largest), finding.gain, finding.gain_ci95, theme.GOOD)

    def _draw_watch(self, canvas: Canvas, area: FRect, finding: Finding, key: str) -> None:
        """The replay has a bookmark, so it opens at the moment, with the inspector on the part."""
        report = self.job.report  # the replays are written with it
        if (
            finding.replay
            and self.gui.button(canvas, area, tr("Watch"), key=key, enabled=bool(report))
            and report
        ):
            open_watch(self.window, self.game, Replay(report.parent / finding.replay))

"""What the pages of Diagnose and Tune share: the progress, Stop, and the frame around the result."""

import math
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from pygame import FRect

from ai.messages import N_
from games.app.background_experiment import BackgroundExperiment, Result
from games.app.screens.common import logo
from games.app.screens.common.brain_picker import short_name
from games.app.screens.common.questions import ask
from games.app.screens.train.run_page import DOUBLE_CLICK
from games.engine.language import tr, translate
from games.ui import desktop
from games.ui.dialogs import draw_activity
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN, PAD, ROW, SMALL
from games.ui.gui import button_row
from games.ui.window import Scene, Window

Row = TypeVar("Row")

FOOT = 72
PROGRESS = (680, 260)


class NextSteps(Protocol):
    """The ways on from a result. Each takes a brain's name."""

    def diagnose(self, brain: str) -> None: ...

    def tune(self, brain: str) -> None: ...

    def sweep(self, brain: str, name: str) -> None: ...

    @property
    def choose(self) -> Callable[[str], None]: ...


class ExperimentPage(Scene, Generic[Result]):
    method: str  # it says what is going on, while the user waits

    def __init__(
        self, window: Window, title: str, job: BackgroundExperiment[Result], steps: NextSteps
    ) -> None:
        super().__init__(window)
        self.job, self.steps, self.options, self.game = job, steps, job.options, job.options.game
        self.accent = view_class(self.game).accent
        self._title = title.format(brain=short_name(self.options.brain))
        self._time, self._arrived = 0.0, 0.0
        self._page = 0

    @abstractmethod
    def draw_result(self, canvas: Canvas, result: Result) -> None: ...

    @abstractmethod
    def choices(self, result: Result) -> Mapping[str, Callable[[], None]]:
        """Gives the buttons under the result, the likeliest first."""

    def removed(self) -> None:
        self.job.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        job, running = self.job, self.job.running  # read first, since the result arrives before it ends
        self._time += dt
        if not running:
            if job.result is None:
                self.window.remove(self)
            job.raise_error()
        canvas = logo.centred(canvas)
        body = FRect(MARGIN, logo.TOP, canvas.width - 2 * MARGIN, canvas.height - logo.TOP - MARGIN)
        if (result := job.result) is None:
            self._draw_progress(canvas, body)
        else:
            self._arrived += dt
            self._draw_foot(canvas, FRect(body.x, body.bottom - FOOT, body.width, FOOT), result)
            self.draw_result(canvas.part((*body.topleft, body.width, body.height - FOOT - PAD)), result)
        facts = [tr("against {name}", name=short_name(name)) for name in self.options.against]
        facts += [str(self.options.map), tr("seed {seed}", seed=self.options.seed)]
        corner, left = (canvas.width - MARGIN, MARGIN + ROW / 2), logo.title_end(canvas, self._title)
        canvas.text(
            "  ·  ".join(facts), corner, colour=theme.MUTED, anchor="midright", width=corner[0] - left
        )
        logo.page_head(self, canvas, self._title, self.leave)

    def leave(self) -> None:
        if self.job.result is not None:
            self.window.remove(self)
            return
        choices = {N_("Keep playing"): None, N_("Stop and leave"): lambda: self.window.remove(self)}
        note = N_("What it has found so far is lost. To keep that, press Stop instead.")
        ask(self.window, N_("Leave the experiment?"), note, choices, self.accent)

    def paged(self, canvas: Canvas, area: FRect, items: Sequence[Row], each: int) -> Sequence[Row]:
        """Gives the items on the present page. If there are several pages, it draws their chooser in `area`."""
        if (pages := math.ceil(len(items) / each)) > 1:
            labels = [tr("{page} of {pages}", page=page + 1, pages=pages) for page in range(pages)]
            self._page = self.gui.chooser(canvas, area, "Page", labels, self._page)  # English
        return items[self._page * each :][:each]

    def _draw_progress(self, canvas: Canvas, body: FRect) -> None:
        job, box = self.job, FRect((0, 0), PROGRESS)
        box.center = (body.centerx, body.centery - 40)
        canvas.panel(box, radius=PAD)
        canvas = canvas.part(box.inflate(-2 * MARGIN, -2 * MARGIN))
        doing = tr("Stopping") if job.stopping else translate(job.doing)
        canvas.text(doing, (0, 14), theme.LARGE, face="bold", width=canvas.width - 64)
        bar = FRect(0, 42, canvas.width, 8)
        if job.stopping or not job.total:
            draw_activity(canvas, bar, self._time, self.accent)
        else:
            canvas.bar(bar, job.done / job.total, self.accent)
            canvas.text(f"{job.done / job.total:.0%}", (canvas.width, 16), SMALL, theme.MUTED, "midright")
        canvas.paragraph(tr(self.method), (0, 64), canvas.width, SMALL, theme.MUTED, height=80)
        stop = (canvas.width / 2 - 160, canvas.height - ROW, 320, ROW)
        label = tr("Stop, and keep the best so far")
        if (
            self.gui.button(canvas, stop, label, key="Stop", enabled=not job.stopping)
            and self._time > DOUBLE_CLICK
        ):
            job.ask_to_stop()

    def _draw_foot(self, canvas: Canvas, foot: FRect, result: Result) -> None:
        canvas.panel(foot, radius=PAD)
        choices, report = self.choices(result), self.job.report
        labels = [*map(translate, choices), tr("Open report")]
        *areas, last = button_row(canvas, foot.inflate(-2 * PAD, ROW - FOOT), labels)
        for place, (area, label, act) in enumerate(zip(areas, labels, choices.values(), strict=False)):
            # A press that was meant for Stop must not choose what has just taken its place.
            if (
                self.gui.button(canvas, area, label, None if place else self.accent)
                and self._arrived > DOUBLE_CLICK
            ):
                act()
        if self.gui.button(canvas, last, labels[-1], enabled=bool(report)) and report:
            desktop.open_in_browser(report)

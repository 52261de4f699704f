"""Starts one of the built-in studies, and shows how far it has come."""

import functools

from pygame import FRect

from ai.messages import N_
from games.app.background_lab import BackgroundStudy
from games.app.screens.train.installer import once_installed
from games.engine.authoring import listing
from games.engine.files import folders
from games.engine.language import tr, translate
from games.engine.system import extras
from games.studies import STUDIES, TITLES, TRAINING
from games.ui import desktop
from games.ui.dialogs import Dialog, draw_activity
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, SMALL, Colour
from games.ui.window import Window

ABOUT = N_(
    "Each runs an experiment, and writes a report with tables and plots. A quick one is too short to conclude from."
)
TRAINS, NEEDS_DOWNLOAD = N_("trains networks"), N_("trains networks; needs a large download first")
QUICK, FULL = N_("Quick"), N_("In full")
HEAD, STEP, BUTTON = 84, 68, 104


class Studies(Dialog):
    """A row for each study: its question, and a button for each size of it."""

    def __init__(self, window: Window, accent: Colour) -> None:
        super().__init__(window)
        self._accent = accent
        self._lacking = TRAINING if extras.missing("train") else ()

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 960, 2 * MARGIN + HEAD + len(STUDIES) * STEP + GAP + ROW

    def contents(self, canvas: Canvas) -> None:
        canvas.text(tr("Studies"), (0, 16), theme.HEADING, face="bold")
        canvas.text(tr(ABOUT), (0, 54), colour=theme.MUTED, width=canvas.width)
        for place, name in enumerate(STUDIES):
            self._draw_row(canvas, FRect(0, HEAD + place * STEP, canvas.width, STEP - GAP), name)
        if self.gui.button(canvas, (canvas.width / 2 - 110, canvas.height - ROW, 220, ROW), tr("Close")):
            self.cancel()

    def _draw_row(self, canvas: Canvas, row: FRect, name: str) -> None:
        canvas.panel(row, theme.BACKGROUND)
        title = canvas.text(tr(TITLES[name]), (PAD, row.y + 18), colour=self._accent, face="bold")
        if name in TRAINING:
            note = tr(NEEDS_DOWNLOAD if name in self._lacking else TRAINS)
            canvas.text(note, (title.right + 12, row.y + 19), SMALL - 1, theme.MUTED)
        canvas.text(tr(STUDIES[name]), (PAD, row.y + 41), SMALL, width=row.width - 2 * (BUTTON + PAD) - PAD)
        for place, label in ((2, QUICK), (1, FULL)):
            area = (row.right - place * (BUTTON + GAP) - 2, row.centery - ROW / 2, BUTTON, ROW)
            if not self.gui.button(canvas, area, tr(label), key=f"{label} {name}"):
                continue
            begin = functools.partial(self._begin, name, label == QUICK)
            if name in TRAINING:
                once_installed(self.window, self._accent, begin)
            else:
                begin()

    def _begin(self, name: str, quick: bool) -> None:
        dialog = Studying(self.window, name, quick, self._accent)  # first, so that it takes over the backdrop
        self.cancel()
        self.window.push(dialog)


class Studying(Dialog):
    busy = True

    def __init__(self, window: Window, name: str, quick: bool, accent: Colour) -> None:
        super().__init__(window)
        self._name, self._accent, self._time = name, accent, 0.0
        folder = folders.home() / "studies"
        taken = [path.name.lower() for path in folder.glob("*")]
        self.study = BackgroundStudy(name, quick, folder / listing.free_name(name, taken))

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 620, 2 * MARGIN + 116 + ROW

    def removed(self) -> None:
        self.study.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        super().frame(canvas, dt)
        if self.study.error:
            self.cancel()
            self.study.raise_error()

    def contents(self, canvas: Canvas) -> None:
        study, bar = self.study, FRect(0, 76, canvas.width, 8)
        title = tr("The {name} study", name=tr(TITLES[self._name]).lower())
        canvas.text(title, (0, 14), theme.LARGE, face="bold")
        if report := study.report:
            where = tr("Its report is {path}", path=report)
            canvas.paragraph(where, (0, 40), canvas.width, SMALL, theme.MUTED, height=72)
            choices = {N_("Open report"): lambda: desktop.open_in_browser(report), N_("Close"): self.cancel}
            self.buttons(canvas, choices, self._accent)
            return
        doing = translate(study.doing)
        if study.total:
            doing = tr("{doing}: {done} of {total}", doing=doing, done=study.done, total=study.total)
        canvas.text(doing, (0, 52), colour=theme.MUTED, width=canvas.width)
        draw_activity(canvas, bar, self._time, self._accent)
        self.buttons(canvas, {N_("Cancel"): self.cancel}, self._accent)

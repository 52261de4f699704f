"""Asks what to export and where to, and then exports it."""

import functools
import itertools
import os
import re
from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app import exporting
from games.app.exporting import GIF, PNG
from games.app.screens.common.questions import ask_text
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.language import tr
from games.engine.replay import Replay, descriptions, library
from games.ui.dialogs import Dialog, MessageDialog
from games.ui.export.screenshots import OffscreenView
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW
from games.ui.progress_dialog import ProgressDialog
from games.ui.window import Window

WIDTH, LABEL = 720, 128
PREVIEW = (400, 225)
CLIP_SECONDS = 5  # a GIF starts out with this much on either side of the moment
MAX_PATH_LENGTH = 400


class ExportDialog(Dialog):
    def __init__(self, window: Window, game: Game, replay: Replay, position: int) -> None:
        super().__init__(window)
        self.game, self.replay = game, replay
        self.ending, self._formats = PNG, exporting.formats_of(game)
        self._last = len(replay) - 1
        clip = CLIP_SECONDS * replay.ticks_per_second
        self._spans = {ending: [0, self._last] for ending in self._formats}  # the first frame and the last
        self._spans[PNG] = [position, position]
        self._spans[GIF] = [max(position - clip, 0), min(position + clip, self._last)]
        self._preview = OffscreenView(game, replay)
        self._preview.seek(position)
        title = library.label(replay.path).title if library.holds(replay.path) else ""
        self._stem = folders.home() / "exports" / (re.sub(r"\W+", "-", title).strip("-") or replay.path.stem)
        self.out = self._free_name()
        self.gui.focus_on(tr("Export"))

    def failed(self) -> None:
        if not self.gui.widgets:  # the preview failed, and would fail again
            self.cancel()

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return WIDTH, 2 * MARGIN + 60 + PREVIEW[1] + 3 * (ROW + GAP) + 2 * PAD + ROW - GAP

    def contents(self, canvas: Canvas) -> None:
        accent = self._preview.view.accent
        canvas.text(tr("Export"), (0, 16), theme.HEADING, face="bold")
        preview = FRect((canvas.width - PREVIEW[0], 52), PREVIEW)
        self._preview.draw(canvas.part(preview))
        canvas.round_corners(preview, theme.PANEL)
        self._choose_format(canvas, FRect(0, preview.y, preview.x - PAD, preview.height))
        y, span = preview.bottom + PAD + GAP, self._spans[self.ending]
        if self.ending == PNG:
            span[0] = span[1] = self._slide(canvas, y, tr("Moment"), span[0])
        else:
            span[0] = self._slide(canvas, y, tr("From"), span[0], most=span[1])
            span[1] = self._slide(canvas, y + ROW + GAP, tr("To"), span[1], least=span[0])
        y += 2 * (ROW + GAP)
        canvas.text(tr("Save as"), (0, y + ROW / 2), colour=theme.MUTED, width=LABEL - GAP)
        field = FRect(LABEL, y, canvas.width - LABEL, ROW)
        touch = self.gui.area(canvas, field, tr("Save as"))
        self.gui.background(canvas, field, touch)
        path = _tail(canvas, str(self.out), field.width - 2 * PAD)
        canvas.text(path, (field.x + PAD, field.centery), theme.SMALL)
        if touch.chosen:
            ask_text(self.window, N_("Save as"), str(self.out), MAX_PATH_LENGTH, self._name)
        self.buttons(canvas, {N_("Export"): self._export, N_("Cancel"): self.cancel}, accent)

    def _choose_format(self, canvas: Canvas, area: FRect) -> None:
        width = (area.width - GAP) / 2
        for i, (ending, format) in enumerate(self._formats.items()):
            box = (i % 2 * (width + GAP), area.y + i // 2 * (ROW + GAP), width, ROW)
            lit = self._preview.view.accent if ending == self.ending else None
            if self.gui.button(canvas, box, tr(format.name), lit):
                self.ending = ending
                self.out = self._free_name()
                self._preview.seek(self._spans[ending][0])
        about = tr(self._formats[self.ending].about)
        y = canvas.paragraph(about, (0, box[1] + ROW + PAD), area.width, theme.SMALL, theme.MUTED)
        first, last = self._spans[self.ending]
        if self.ending != PNG:
            length = tr("{seconds:.1f} seconds", seconds=(last - first) / self.replay.ticks_per_second)
            canvas.text(length, (0, y + 20), face="bold")

    def _slide(
        self, canvas: Canvas, y: float, label: str, frame: int, least: int = 0, most: int | None = None
    ) -> int:
        """Draws a slider for a time. The arrow keys move it by a second, and the preview follows."""
        rate, length = self.replay.ticks_per_second, max(self._last, 1)
        canvas.text(label, (0, y + ROW / 2), colour=theme.MUTED)
        time = descriptions.clock(frame / rate)
        canvas.text(time, (LABEL - GAP, y + ROW / 2), anchor="midright", face="bold")
        area, accent = (LABEL, y, canvas.width - LABEL, ROW), self._preview.view.accent
        moved = round(length * self.gui.slider(canvas, area, label, frame / length, rate / length, accent))
        moved = min(max(moved, least), self._last if most is None else most)
        if moved != frame:
            self._preview.seek(moved)
        return moved

    def _free_name(self) -> Path:
        numbers = (f"-{count}" if count > 1 else "" for count in itertools.count(1))
        names = (f"{self._stem}{number}{self.ending}" for number in numbers)
        return Path(next(name for name in names if not os.path.lexists(name)))

    def _name(self, text: str) -> None:
        """Takes a typed name. Without a folder or an ending, it gets the current one."""
        if not Path(text).name:
            raise InputError("give the file a name")
        out = self.out.parent / os.path.expanduser(text)
        out = out if out.suffix else out.with_suffix(self.ending)
        ending = exporting.ending_of(out, self.game)
        _refuse_to_overwrite(out)
        self.out, self.ending, self._stem = out, ending, out.with_suffix("")

    def _export(self) -> None:
        out, (first, last) = self.out, self._spans[self.ending]
        exporting.ending_of(out, self.game)
        _refuse_to_overwrite(out)

        def done(_: None) -> None:
            # The message is made before this dialog closes, so that it takes over the backdrop.
            news = MessageDialog(self.window, N_("Exported"), N_("It is in {path}", path=out))
            self.cancel()
            self.window.push(news)

        write = functools.partial(exporting.export, self.game, self.replay, range(first, last + 1), out)
        title = N_("Writing {name}", name=out.name)
        self.window.push(ProgressDialog(self.window, title, self._preview.view.accent, write, done))


def _refuse_to_overwrite(out: Path) -> None:
    folders.check_output(out)
    if os.path.lexists(out):
        raise InputError("{out} exists; choose another name", out=out)


def _tail(canvas: Canvas, path: str, width: float) -> str:
    """A path is cut at its start, since the end says more."""
    ends = (f"…{path[start:]}" if start else path for start in range(0, len(path), 4))
    return next((end for end in ends if canvas.text_width(end, theme.SMALL) <= width), "…")

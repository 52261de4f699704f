"""Starts one of the built-in studies, and shows how far it has come."""

import functools

from pygame import FRect

from games.app.background_lab import BackgroundStudy
from games.app.screens.train.installer import once_installed
from games.engine import contents, folders
from games.engine.errors import InputError
from games.studies import STUDIES
from games.ui import desktop, theme
from games.ui.canvas import Canvas
from games.ui.dialogs import Dialog, Menu, draw_activity
from games.ui.theme import MARGIN, ROW, SMALL, Colour
from games.ui.window import Window


def offer_studies(window: Window, accent: Colour) -> None:
    def begin(name: str, quick: bool) -> None:
        dialog = Studying(window, name, quick, accent)  # first, so that it takes over the menu's backdrop
        menu.cancel()
        window.push(dialog)

    def choose(name: str, quick: bool) -> None:
        once_installed(window, accent, lambda: begin(name, quick))

    choices = {
        f"{name.title()}, {'quick' if quick else 'in full'}": functools.partial(choose, name, quick)
        for name in STUDIES
        for quick in (True, False)
    }
    questions = " ".join(f"{name.title()}: {question}" for name, question in STUDIES.items())
    note = f"{questions} Each trains many networks. A quick one is too short to conclude from."
    menu: Menu = Menu(window, "Studies", {**choices, "Cancel": lambda: menu.cancel()}, accent, note)
    window.push(menu)


class Studying(Dialog):
    busy = True

    def __init__(self, window: Window, name: str, quick: bool, accent: Colour) -> None:
        super().__init__(window)
        self._name, self._accent, self._time = name, accent, 0.0
        shelf = folders.home() / "studies"
        taken = [path.name.lower() for path in shelf.glob("*")]
        self.study = BackgroundStudy(name, quick, shelf / contents.free_name(name, taken))

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 620, 2 * MARGIN + 116 + ROW

    def removed(self) -> None:
        self.study.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        super().frame(canvas, dt)
        if self.study.error:
            self.cancel()
            raise InputError(self.study.error)

    def contents(self, canvas: Canvas) -> None:
        study, bar = self.study, FRect(0, 76, canvas.width, 8)
        canvas.text(f"The {self._name} study", (0, 14), theme.LARGE, face="bold")
        if report := study.report:
            canvas.paragraph(f"Its report is {report}", (0, 40), canvas.width, SMALL, theme.MUTED)
            choices = {"Open report": lambda: desktop.open_in_browser(report), "Close": self.cancel}
            self.buttons(canvas, choices, self._accent)
            return
        doing = f"{study.doing}: {study.done} of {study.total}" if study.total else study.doing
        canvas.text(doing, (0, 52), colour=theme.MUTED, width=canvas.width)
        draw_activity(canvas, bar, self._time, self._accent)
        self.buttons(canvas, {"Cancel": self.cancel}, self._accent)

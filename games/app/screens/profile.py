"""The Profile screen: who is playing, their progress in each game, and their latest matches."""

import functools

from pygame import FRect

from games.app.catalogue import GAMES, load_game
from games.app.screens import brand
from games.engine.storage import MAX_NAME_LENGTH, Storage
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.stills import Still, view_class
from games.ui.theme import GAP, MARGIN, PAD, ROW
from games.ui.window import Scene, Window

PANEL_HEIGHT = 404
MATCHES_SHOWN = 5


class ProfilePage(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.storage = Storage()
        self._games = [load_game(name) for name in GAMES]
        self._switch_to(self.storage.profile().name)

    def _switch_to(self, name: str) -> None:
        self.profile = self.storage.profile(name, create=True)
        self.storage.set_setting("profile", self.profile.name)
        self._names = self.storage.profile_names()
        self._history = self.storage.history(self.profile, MATCHES_SHOWN)
        self._progress = [
            Still(functools.partial(view_class(game).draw_progress, profile=self.profile))
            for game in self._games
        ]

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = brand.centred(canvas)
        right = canvas.width - MARGIN
        index = self._names.index(self.profile.name)
        chosen = self.gui.chooser(canvas, (right - 468, MARGIN, 300, ROW), "Profile", self._names, index)
        if chosen != index:
            self._switch_to(self._names[chosen])
        if self.gui.button(canvas, (right - 160, MARGIN, 160, ROW), "New profile"):
            from games.ui.prompt import Prompt

            self.window.push(
                Prompt(self.window, "A name for the new profile", "", MAX_NAME_LENGTH, self._switch_to)
            )

        width = (canvas.width - 2 * MARGIN + PAD) / len(self._games)
        for i, (game, progress) in enumerate(zip(self._games, self._progress, strict=True)):
            box = FRect(MARGIN + i * width, brand.TOP, width - PAD, PANEL_HEIGHT)
            canvas.panel(box, radius=PAD)
            canvas.text(
                game.title, (box.x + PAD, box.y + 28), theme.LARGE, view_class(game).accent, face="bold"
            )
            progress.draw(canvas.part((box.x + PAD, box.y + 56, box.width - 2 * PAD, box.height - 56 - PAD)))
        top = brand.TOP + PANEL_HEIGHT + PAD
        self._draw_history(
            canvas, FRect(MARGIN, top, canvas.width - 2 * MARGIN, canvas.height - top - MARGIN)
        )
        brand.page_head(self, canvas, "Profile")

    def _draw_history(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=PAD)
        canvas.text("Latest matches", (box.x + PAD, box.y + 24), face="bold")
        if not self._history:
            canvas.text(
                "None yet. Matches that you finish are listed here.",
                (box.x + PAD, box.y + 54),
                colour=theme.MUTED,
            )
        for i, match in enumerate(self._history):
            cells = (
                (f"{match.played.astimezone():%d %b %Y, %H:%M}", 180),
                (match.game.title(), 110),
                (", ".join(match.entrants), 400),
                (match.map, 190),
                (match.result, 300),
            )
            x = box.x + PAD
            for text, width in cells:
                canvas.text(text, (x, box.y + 54 + i * 24), theme.SMALL, theme.MUTED, width=width - GAP)
                x += width

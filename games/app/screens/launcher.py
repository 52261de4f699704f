"""The first screen: a card for each game, with a live match in it."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import FRect

from games.app.catalogue import GAMES, load_game
from games.app.screens import brand, play, saved_game
from games.app.screens.about import Credits, Guide
from games.app.screens.demo import Demo
from games.app.screens.lab import Lab
from games.app.screens.match_setup import MatchSetup
from games.app.screens.profile import ProfilePage
from games.app.screens.replays import ReplayList
from games.app.screens.settings import Settings
from games.app.screens.train import TrainForm
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import Request
from games.engine.storage import Storage
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.dialogs import COMPILING, SLOW_START, draw_activity, in_background, is_done
from games.ui.theme import GAP, MARGIN, PAD, ROW
from games.ui.window import Scene, Window

CARD_TOP, CARD_HEIGHT, PICTURE_HEIGHT = 132, 484, 224

PAGES: dict[str, Callable[[Window], Scene]] = {
    "Lab": Lab,
    "Train": TrainForm,
    "Replays": ReplayList,
    "Profile": ProfilePage,
    "Settings": Settings,
    "Help": Guide,
    "Credits": Credits,
}


class Launcher(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.demos: dict[str, Demo] = {}
        self._loading: Future[Demo] | None = None
        self._time = 0.0
        self._player = ""
        self._unfinished: set[str] = set()

    def shown(self) -> None:
        try:
            self._player = Storage().profile().name
            self._unfinished = {name for name in GAMES if saved_game.find(name)}
        except InputError:  # reported at the start, and again by whatever needs the folder
            self._player = ""

    def removed(self) -> None:
        for demo in self.demos.values():
            demo.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        self._load_next_demo()
        canvas = brand.centred(canvas)
        canvas.sprite(brand.LOGO, (MARGIN + 32, 68), 36)
        canvas.text("Mindfield", (MARGIN + 80, 54), theme.TITLE, face="bold")
        canvas.text("Play against game AI, and watch it think.", (MARGIN + 82, 94), colour=theme.MUTED)
        if self._player:
            player = canvas.text(self._player, (canvas.width - MARGIN, 94), anchor="midright", face="bold")
            canvas.text("Playing as", (player.left - 6, 94), colour=theme.MUTED, anchor="midright")

        width = (canvas.width - 2 * MARGIN + PAD) / len(GAMES)
        for i, name in enumerate(GAMES):
            self._card(canvas, FRect(MARGIN + i * width, CARD_TOP, width - PAD, CARD_HEIGHT), name, dt)

        width = (canvas.width - 2 * MARGIN + PAD) / (len(PAGES) + 1)
        for i, label in enumerate([*PAGES, "Quit"]):
            if self.gui.button(canvas, (MARGIN + i * width, 636, width - PAD, ROW + GAP), label):
                if label in PAGES:
                    self.window.push(PAGES[label](self.window))
                else:
                    self.window.quit()

    def _load_next_demo(self) -> None:
        """One at a time, since the first start compiles each game's kernels."""
        if self._loading and is_done(self._loading):
            demo = self._loading.result()
            self.demos[demo.game.name], self._loading = demo, None
        waiting = [name for name in GAMES if name not in self.demos]
        if waiting and not self._loading:
            self._loading = in_background(lambda: Demo(load_game(waiting[0])))

    def _card(self, canvas: Canvas, card: FRect, name: str, dt: float) -> None:
        canvas.panel(card, theme.PANEL, PAD, theme.RAISED)
        picture = FRect(card.x + GAP, card.y + GAP, card.width - 2 * GAP, PICTURE_HEIGHT)
        left, width = card.x + PAD + 4, card.width - 2 * PAD - 8
        demo = self.demos.get(name)
        if demo is None:
            canvas.panel(picture, theme.BACKGROUND)
            canvas.text(
                "Getting ready", (picture.centerx, picture.centery - 20), colour=theme.MUTED, anchor="center"
            )
            draw_activity(canvas, FRect(picture.centerx - 80, picture.centery + 4, 160, 6), self._time)
            canvas.text(name.title(), (left, picture.bottom + 32), theme.HEADING, theme.MUTED, face="bold")
            if self._time > SLOW_START:
                canvas.paragraph(COMPILING, (left, picture.bottom + 56), width, colour=theme.MUTED)
            return
        game, accent = demo.game, demo.accent
        demo.advance(dt)
        demo.draw(canvas.part(picture))
        canvas.round_off(picture, theme.PANEL)
        canvas.text(game.title, (left, picture.bottom + 32), theme.HEADING, accent, face="bold")
        canvas.paragraph(game.tagline, (left, picture.bottom + 56), width, colour=theme.MUTED)

        rows = [["Continue"], ["New game", "Set up"]] if name in self._unfinished else [["Play"], ["Set up"]]
        for row, labels in enumerate(rows):
            each, top = (width + GAP) / len(labels), card.bottom - PAD - 4 - 2 * ROW - GAP + row * (ROW + GAP)
            for i, label in enumerate(labels):
                area = (left + i * each, top, each - GAP, ROW)
                if self.gui.button(canvas, area, label, None if row else accent, key=f"{label} {name}"):
                    self._open(game, label)

    def _open(self, game: Game, label: str) -> None:
        if label == "Set up":
            self.window.push(MatchSetup(self.window, game))
        elif label == "Continue":
            play.continue_play(self.window, game)
        else:
            play.open_play(self.window, game, Request())

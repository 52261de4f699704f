"""The first screen: a card for each game, with a live match in it."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import FRect

from ai.messages import N_
from games.app.catalogue import CARDS, TITLES, load_game
from games.app.screens.common import logo
from games.app.screens.common.demo import Demo
from games.app.screens.home.about import Credits, Guide
from games.app.screens.home.demo_loader import DemoLoader
from games.app.screens.home.profile import ProfilePage
from games.app.screens.lab import Lab
from games.app.screens.live import play, saved_game
from games.app.screens.replays.replay_list import ReplayList
from games.app.screens.settings.screen import Settings
from games.app.screens.setup.match_setup import MatchSetup
from games.app.screens.train import TrainForm
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.names import builtin_map
from games.engine.presentation import MapMenu
from games.engine.setup import Request
from games.engine.storage.user_data import Storage, shown_profile
from games.ui.dialogs import COMPILING, SLOW_START, Menu, draw_activity
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, Colour
from games.ui.gui import button_row
from games.ui.window import Scene, Window

CARD_TOP, CARD_HEIGHT, PICTURE_HEIGHT = 132, 484, 224
BUTTONS_HEIGHT = 2 * ROW + GAP

PLAY, SET_UP, CONTINUE, NEW_GAME = N_("Play"), N_("Set up"), N_("Continue"), N_("New game")


def _learn(window: Window) -> Scene:
    from games.app.screens.learn.screen import Learn  # it would add 0.2 s to every start

    return Learn(window)


PAGES: dict[str, Callable[[Window], Scene]] = {
    N_("Learn"): _learn,
    N_("Lab"): Lab,
    N_("Train"): TrainForm,
    N_("Replays"): ReplayList,
    N_("Profile"): ProfilePage,
    N_("Settings"): Settings,
    N_("Help"): Guide,
    N_("Credits"): Credits,
}


class Launcher(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.demos: dict[str, Demo] = {}
        self._loader = DemoLoader()
        self._broken: dict[str, str] = {}  # by game: why its demo cannot run
        self._time = 0.0
        self._player = ""
        self._unfinished: set[str] = set()

    def shown(self) -> None:
        try:
            self._player = shown_profile(Storage().profile().name)
            self._unfinished = {name for name in CARDS if saved_game.find(name)}
        except InputError:  # reported at the start, and again by whatever needs the folder
            self._player = ""

    def removed(self) -> None:
        self._loader.close()
        for demo in self.demos.values():
            demo.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        self._load_next_demo()
        canvas = logo.centred(canvas)
        canvas.sprite(logo.LOGO, (MARGIN + 32, 68), 36)
        canvas.text(logo.NAME, (MARGIN + 80, 54), theme.TITLE, face="bold")
        canvas.text(tr("Play against game AI, and watch it think."), (MARGIN + 82, 94), colour=theme.MUTED)
        if self._player:
            player = canvas.text(
                translate(self._player), (canvas.width - MARGIN, 94), anchor="midright", face="bold"
            )
            canvas.text(tr("Playing as"), (player.left - 6, 94), colour=theme.MUTED, anchor="midright")

        width = (canvas.width - 2 * MARGIN + PAD) / len(CARDS)
        for i, name in enumerate(CARDS):
            self._card(canvas, FRect(MARGIN + i * width, CARD_TOP, width - PAD, CARD_HEIGHT), name, dt)

        width = (canvas.width - 2 * MARGIN + PAD) / (len(PAGES) + 1)
        for i, label in enumerate([*PAGES, N_("Quit")]):
            if self.gui.button(canvas, (MARGIN + i * width, 636, width - PAD, ROW + GAP), tr(label)):
                if label in PAGES:
                    self.window.push(PAGES[label](self.window))
                else:
                    self.window.quit()

    def _load_next_demo(self) -> None:
        if loaded := self._loader.update(
            [name for name in CARDS if name not in (*self.demos, *self._broken)]
        ):
            name, demo = loaded
            with self._errors_on_card(name):
                self.demos[name] = demo.result()

    @contextmanager
    def _errors_on_card(self, name: str) -> Iterator[None]:
        """A mistake in one game's data files goes on its card, and leaves the others playable."""
        try:
            yield
        except InputError as error:
            self._broken[name] = str(error)
            if demo := self.demos.pop(name, None):
                demo.close()

    def _card(self, canvas: Canvas, card: FRect, name: str, dt: float) -> None:
        canvas.panel(card, theme.PANEL, PAD, theme.RAISED)
        picture = FRect(card.x + GAP, card.y + GAP, card.width - 2 * GAP, PICTURE_HEIGHT)
        body = canvas.part((card.x + 20, picture.bottom, card.width - 40, card.bottom - picture.bottom - 20))
        if name in self.demos:
            with self._errors_on_card(name):
                self.demos[name].advance(dt)
        if demo := self.demos.get(name):
            demo.draw(canvas.part(picture))
            canvas.round_corners(picture, theme.PANEL)
            _describe(body, demo.game.presentation.title, demo.accent, demo.game.presentation.tagline)
            self._buttons(body, demo)
        elif name in self._broken:
            canvas.panel(picture, theme.BACKGROUND)
            box = picture.inflate(-2 * PAD, -2 * PAD)
            error = translate(self._broken[name])
            canvas.paragraph(error, box.topleft, box.width, theme.SMALL, theme.BAD, height=box.height)
            _describe(body, TITLES[name], theme.MUTED, N_("Mend that file, and then try again."))
            button = (0, body.height - ROW, body.width, ROW)
            if self.gui.button(body, button, tr("Try again"), key=f"Try again {name}"):
                del self._broken[name]
        else:
            x, y = picture.center
            canvas.panel(picture, theme.BACKGROUND)
            canvas.text(tr("Getting ready"), (x, y - 20), colour=theme.MUTED, anchor="center")
            draw_activity(canvas, FRect(x - 80, y + 4, 160, 6), self._time)
            _describe(body, TITLES[name], theme.MUTED, COMPILING if self._time > SLOW_START else "")

    def _buttons(self, canvas: Canvas, demo: Demo) -> None:
        game = demo.game
        rows = [[CONTINUE], [NEW_GAME, SET_UP]] if game.name in self._unfinished else [[PLAY], [SET_UP]]
        if menu := game.presentation.map_menu:
            rows[0].append(menu.label)
        for row, labels in enumerate(rows):
            line = (0, canvas.height - BUTTONS_HEIGHT + row * (ROW + GAP), canvas.width, ROW)
            words, accent = [tr(label) for label in labels], None if row else demo.accent
            for label, word, area in zip(labels, words, button_row(canvas, line, words), strict=True):
                if self.gui.button(canvas, area, word, accent, key=f"{label} {game.name}"):
                    self._open(game, label)

    def _open(self, game: Game, label: str) -> None:
        if label == SET_UP:
            self.window.push(MatchSetup(self.window, game))
        elif label == CONTINUE:
            play.continue_play(self.window, game)
        elif (menu := game.presentation.map_menu) and label == menu.label:
            self._open_map_menu(load_game(menu.mode or game.name), menu)
        else:
            play.open_game(self.window, game)

    def _open_map_menu(self, game: Game, offer: MapMenu) -> None:
        def choose(name: str | None) -> None:
            self.window.remove(menu)
            if name:
                play.open_play(self.window, game, Request(map=builtin_map(game, name)))
            else:
                self._open(game, SET_UP)

        maps = {**offer.maps, **({SET_UP: None} if offer.mode else {})}
        choices: dict[str, Callable[[], None]] = {
            label: functools.partial(choose, name) for label, name in maps.items()
        }
        choices[N_("Back")] = lambda: self.window.remove(menu)
        menu: Menu = Menu(self.window, offer.label, choices, view_class(game).accent, offer.note)
        self.window.push(menu)


def _describe(canvas: Canvas, title: str, colour: Colour, text: str) -> None:
    canvas.text(translate(title), (0, 30), theme.HEADING, colour, face="bold", width=canvas.width)
    room = canvas.height - 52 - BUTTONS_HEIGHT - 2
    canvas.paragraph(translate(text), (0, 52), canvas.width, colour=theme.MUTED, height=room)

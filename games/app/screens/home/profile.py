"""The Profile screen: who is playing, and a tab for their progress in each game."""

import functools
from collections.abc import Mapping

from pygame import FRect

from ai.messages import N_
from games.app.catalogue import GAMES, load_game
from games.app.screens.common import logo
from games.app.screens.common.questions import ask, ask_text
from games.app.screens.live.play import open_play
from games.engine.errors import InputError
from games.engine.language import tr, translate
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.engine.storage.user_data import DEFAULT_PROFILE, MAX_NAME_LENGTH, Storage, shown_profile
from games.ui.export.screenshots import CachedPicture, view_class
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext, card
from games.ui.window import Scene, Window

TAB, PAGE_TAB = 128, (168, 32)
PROGRESS_WIDTH = 488
MATCHES_SHOWN, MATCH_HEIGHT = 10, 50


class ProfilePage(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.storage = Storage()
        self._games = {game.presentation.title: game for game in map(load_game, GAMES)}
        self._switch_to(self.storage.profile().name)
        latest = [match.game for match in self.storage.history(self.profile, 1) if match.game in GAMES]
        self.game, self._title = load_game([*latest, *GAMES][0]), ""

    def shown(self) -> None:
        """A match may have been played from here."""
        if self.storage.history(self.profile, 1) != self._latest:
            self._switch_to(self.profile.name)

    def _switch_to(self, name: str) -> None:
        self.profile = self.storage.profile(name, create=True)
        self.storage.set_setting("profile", self.profile.name)
        self._names, self._latest = self.storage.profile_names(), self.storage.history(self.profile, 1)
        self._pages: dict[str, Mapping[str, Page]] = {}  # by game, made when first seen

    def _rename(self, name: str) -> None:
        self._switch_to(self.profile.renamed(name).name)

    def _open_pages(self) -> Mapping[str, Page]:
        context = PageContext(self.window, self.game, self.profile, self._play)
        try:
            return view_class(self.game).profile_pages(context) or {"": ProgressPage(context)}
        except InputError as error:
            return {"": ProgressPage(context, str(error))}

    def _play(self, request: Request) -> None:
        open_play(self.window, self.game, Request(), build_setup(self.game, request), briefed=True)

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        tabs, accent = (220, MARGIN, TAB * len(self._games), ROW), view_class(self.game).accent
        title = self.gui.tabs(canvas, tabs, list(self._games), self.game.presentation.title, accent)
        self.game = self._games[title]
        self._choose_profile(canvas)
        logo.page_head(self, canvas, N_("Profile"))

        if self.game.name not in self._pages:
            self._pages[self.game.name] = self._open_pages()
        pages, top = self._pages[self.game.name], logo.TOP
        self._title = self._title if self._title in pages else next(iter(pages))
        if len(pages) > 1:
            tabs = (MARGIN, top - GAP, PAGE_TAB[0] * len(pages), PAGE_TAB[1])
            title = self.gui.tabs(canvas, tabs, list(pages), self._title, theme.ACCENT)
            if title != self._title:
                self._title = title
                pages[title].shown()
            top += PAGE_TAB[1]
        area = (MARGIN, top, canvas.width - 2 * MARGIN, canvas.height - top - MARGIN)
        pages[self._title].draw(canvas.part(area), self.gui)

    def _choose_profile(self, canvas: Canvas) -> None:
        right, index = canvas.width - MARGIN, self._names.index(self.profile.name)
        names = [translate(shown_profile(name)) for name in self._names]
        chosen = self.gui.chooser(canvas, (right - 484, MARGIN, 240, ROW), N_("Profile"), names, index)
        if chosen != index:
            self._switch_to(self._names[chosen])
        if self.gui.button(canvas, (right - 236, MARGIN, ROW, ROW), tr("Rename"), icon=icons.PENCIL):
            title = N_("Another name for this profile")
            ask_text(self.window, title, self.profile.name, MAX_NAME_LENGTH, self._rename)
        if self.gui.button(canvas, (right - 188, MARGIN, ROW, ROW), tr("Delete"), icon=icons.BIN):
            self._offer_to_delete()
        if self.gui.button(canvas, (right - 140, MARGIN, 140, ROW), tr("New profile")):
            ask_text(self.window, N_("A name for the new profile"), "", MAX_NAME_LENGTH, self._switch_to)

    def _offer_to_delete(self) -> None:
        def delete() -> None:
            self.profile.delete()
            self._switch_to([*self.storage.profile_names(), DEFAULT_PROFILE][0])

        choices = {N_("Keep the profile"): None, N_("Delete it"): delete}
        note = N_(
            "{name} will lose all progress, saved games and sparring partners, for good. Every replay is kept.",
            name=shown_profile(self.profile.name),
        )
        ask(self.window, N_("Delete this profile?"), note, choices, view_class(self.game).accent)


class ProgressPage(Page):
    """Shows a person's progress and latest matches, in a game that has no pages of its own."""

    def __init__(self, context: PageContext, fault: str = "") -> None:
        draw_progress = view_class(context.game).draw_progress
        self._progress = CachedPicture(functools.partial(draw_progress, profile=context.profile))
        self._matches = context.profile.storage.history(context.profile, MATCHES_SHOWN, context.game.name)
        self._fault = fault

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        progress = card(canvas, (0, 0, PROGRESS_WIDTH, canvas.height), tr("Progress"))
        if self._fault:
            progress.paragraph(translate(self._fault), (0, 0), progress.width, colour=theme.BAD)
        else:
            self._progress.draw(progress)
        left = PROGRESS_WIDTH + PAD
        self._draw_matches(card(canvas, (left, 0, canvas.width - left, canvas.height), tr("Latest matches")))

    def _draw_matches(self, canvas: Canvas) -> None:
        if not self._matches:
            canvas.text(tr("None yet. Matches that you finish are listed here."), (0, 12), colour=theme.MUTED)
        for i, match in enumerate(self._matches):
            row = FRect(0, i * MATCH_HEIGHT, canvas.width, MATCH_HEIGHT)
            canvas.fill(theme.RAISED, (*row.topleft, row.width, 1))
            canvas.text(translate(match.result), (0, row.y + 16), width=row.width - 170)
            when = f"{match.played.astimezone():%Y-%m-%d  %H:%M}"
            canvas.text(when, (row.right, row.y + 16), theme.SMALL, theme.MUTED, "midright")
            details = f"{', '.join(match.entrants)}  ·  {match.map}"
            canvas.text(details, (0, row.y + 36), theme.SMALL, theme.MUTED, width=row.width)

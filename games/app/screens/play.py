"""A live match: starting or continuing one, pausing it, recording it and reaching its end."""

import contextlib
import gc
import os
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import FRect

from games.app.screens.end import EndScreen
from games.app.screens.game_help import GameHelp
from games.app.screens.settings import Settings
from games.app.screens.stage import Stage
from games.engine import wording
from games.engine.arrange import arrange, fresh_seed
from games.engine.controllers import Command
from games.engine.errors import InputError
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.replay import Recorder, Replay, shelf
from games.engine.series import Series
from games.engine.setup import Request, Setup
from games.engine.storage import Storage
from games.ui import actions, theme
from games.ui.canvas import LINE_SPACING, Canvas
from games.ui.dialogs import Menu, Waiting
from games.ui.stills import view_class
from games.ui.theme import GAP, PAD
from games.ui.window import Window

GET_READY = 1.2  # seconds before a round in which a person has to be quick
AFTERMATH = 1.6  # seconds after a round
BRIEFING, MIN_BRIEFING = 9.0, 2.0  # seconds; it goes early once the player acts
WARM_UP_TICKS = 30


def plan_match(game: Game, request: Request) -> Setup:
    request = replace(request, seed=fresh_seed()) if request.seed is None else request
    return arrange(game, game.propose(Storage().profile(), request))


def warm_up(game: Game, setup: Setup) -> None:
    """Plays a moment out of sight, so that kernels compile now and not in the first frame."""
    series = Series(game, setup, lambda agent: [0] * len(game.controls))
    for _ in range(WARM_UP_TICKS):
        if not series.round_over:
            series.step()
    # Numba leaves so many objects behind that a full garbage collection would stall a frame for 0.1 s.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def open_play(
    window: Window, game: Game, request: Request, setup: Setup | None = None, restart: bool = False
) -> None:
    """Starts the match that the game proposes for `request`, or else exactly `setup`."""

    def prepare() -> Setup:
        chosen = setup or plan_match(game, request)
        warm_up(game, chosen)
        return chosen

    def begin(chosen: Setup) -> None:
        window.push(Play(window, game, request, RecordedSeries(game, chosen)))

    def confirm(chosen: Setup) -> None:
        if restart or not chosen.humans or not unfinished_match(game.name):
            begin(chosen)
            return

        def replace_it() -> None:
            window.remove(menu)
            begin(chosen)

        choices = {"Keep the saved game": lambda: window.remove(menu), "Start a new one": replace_it}
        note = (
            "You have an unfinished game. If you start another, you can watch that one but not continue it."
        )
        menu: Menu = Menu(window, "Start afresh?", choices, view_class(game).accent, note)
        window.push(menu)

    window.push(Waiting(window, f"Starting {game.title}", prepare, confirm))


def continue_play(window: Window, game: Game) -> None:
    """Plays an unfinished recording again into a new one, which then takes its place."""

    def catch_up() -> RecordedSeries:
        old = unfinished_match(game.name)
        if old is None:
            raise InputError("the unfinished game is no longer there")
        replay = Replay(old)
        series = RecordedSeries(game, replay.setup)
        try:
            series.catch_up(replay)
        except InputError:
            series.recording.unlink()
            raise
        _note_unfinished(game.name, series.recording)
        old.unlink()
        return series

    window.push(
        Waiting(
            window,
            f"Continuing {game.title}",
            catch_up,
            lambda series: window.push(Play(window, game, Request(), series)),
        )
    )


def unfinished_match(game: str) -> Path | None:
    name = Storage().setting(_unfinished_key(game))
    return shelf.folder() / name if name and os.path.exists(shelf.folder() / name) else None


def _note_unfinished(game: str, path: Path | None) -> None:
    Storage().set_setting(_unfinished_key(game), path and path.name)


def _unfinished_key(game: str) -> str:
    return f"unfinished.{Storage().profile().id}.{game}"


class RecordedSeries(Series):
    """Every match in a window goes to the user's replays."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.recording = shelf.new_path(game.name)
        super().__init__(game, setup, recorder=Recorder(self.recording, game, setup))


class Play(Stage):
    def __init__(self, window: Window, game: Game, request: Request, series: RecordedSeries) -> None:
        setup, vocabulary = series.setup, game.vocabulary
        names = (list(vocabulary.senses), vocabulary.channels)
        super().__init__(window, game, setup, game.ticks_per_second, names, live=bool(setup.humans))
        self.request = request
        self.series = series
        self.series.ask = self._ask
        self._age, self._briefing_ends = 0.0, BRIEFING
        self._continuable = self.live and game.turn_based
        if self._continuable:
            _note_unfinished(game.name, series.recording)
        self._needs_hint = self.live and game.name not in Storage().setting("hints_seen", [])
        self._ending: tuple[Replay, list[str]] | None = None
        self._begin_round()
        self._wrap_up_if_over()

    @property
    def current(self) -> Frame:
        return self.series.frame

    def tick(self) -> bool:
        if self._countdown > 0 or self.series.round_over or not self.series.step():
            return False
        self.view.react(self.current)
        self._wrap_up_if_over()
        return True

    def removed(self) -> None:
        with contextlib.suppress(InputError):  # the replay is a moment shorter; there is nobody left to tell
            self.series.flush()

    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        setup = self.series.setup
        menu = FRect(area.right - 112, area.y, 112, area.height)
        summary = f"{wording.versus(setup)}  ·  {setup.map.name}  ·  seed {setup.seed}"
        canvas.text(summary, area.midleft, theme.SMALL, theme.MUTED, width=menu.left - area.left - GAP)
        if self.gui.button(canvas, menu, "Menu (Esc)", key="Menu"):
            self._pause()

    def draw_over(self, canvas: Canvas, dt: float) -> None:
        self._age += dt
        if self.live and not self.series.round_over:
            self.view.interact(canvas, self.gui, self.current)
        lost_focus = any(event.type == pygame.WINDOWFOCUSLOST for event in self.input.events)
        if self._needs_hint:
            self._needs_hint = False
            Storage().set_setting("hints_seen", [*Storage().setting("hints_seen", []), self.game.name])
            self._help()
        elif self.input.pressed(actions.HELP):
            self._help()
        elif self.input.pressed(actions.PAUSE) or (lost_focus and self.live and not self.game.turn_based):
            self._pause()
        else:
            self._draw_briefing(canvas)
            self._between_rounds(canvas, dt)

    def _ask(self, agent: int) -> Command | None:
        return self.view.command(agent, self.current)

    def _begin_round(self) -> None:
        self._countdown = GET_READY if self.live and not self.game.turn_based else 0.0
        self._aftermath = AFTERMATH
        self.view.cut()
        self.view.react(self.current)

    def _wrap_up_if_over(self) -> None:
        """At once, so that leaving before the end screen loses nothing."""
        if not self.series.over:
            return
        replay, storage = Replay(self.series.recording), Storage()
        profile = storage.profile() if self.live else None
        storage.add_match(replay.setup, wording.result(replay), replay.path, profile)
        if self._continuable:
            _note_unfinished(self.game.name, None)
        self._ending = (replay, self.game.debrief(profile, replay) if profile else [])

    def _between_rounds(self, canvas: Canvas, dt: float) -> None:
        series = self.series
        if self._countdown > 0:
            self._countdown -= dt
            several = self.game.first_to(series.setup) > 1
            _banner(canvas, f"Round {self.current.round + 1}" if several else "Get ready")
        if not series.round_over or self.frozen:
            return
        self._aftermath -= dt * max(self.speed, 1)
        if self._aftermath > 0:
            if not series.over:
                winner = series.outcomes[-1].winner
                _banner(canvas, "A draw" if winner is None else f"Round to {self.view.team_name(winner)}")
        elif self._ending:
            self.window.remove(self)
            self.window.push(EndScreen(self.window, self.game, self.view, *self._ending, again=self._again))
        else:
            series.next_round()
            self._begin_round()

    def _draw_briefing(self, canvas: Canvas) -> None:
        briefing = self.series.setup.briefing
        if not briefing or self._age > self._briefing_ends:
            return
        lines = [line for text in briefing for line in canvas.wrap(text, 640, theme.SMALL)]
        step = theme.SMALL * LINE_SPACING
        box = FRect(
            0,
            0,
            max(canvas.text_width(line, theme.SMALL) for line in lines) + 2 * PAD,
            len(lines) * step + PAD,
        )
        box.midtop = (canvas.width / 2, 68)
        canvas.panel(box, theme.fade(theme.PANEL, 0.92), border=self.view.accent)
        for i, line in enumerate(lines):
            canvas.text(line, (box.centerx, box.y + GAP + (i + 0.5) * step), theme.SMALL, anchor="center")
        if self.input.anything_pressed:
            self._briefing_ends = MIN_BRIEFING

    def _help(self) -> None:
        self.window.push(GameHelp(self.window, self.game))

    def _again(self) -> None:
        open_play(self.window, self.game, self.request)

    def _restart(self) -> None:
        self.window.remove(self)
        open_play(self.window, self.game, self.request, self.series.setup, restart=True)

    def _pause(self) -> None:
        choices = {
            "Resume": lambda: self.window.remove(menu),
            "Restart": self._restart,
            "How to play": self._help,
            "Settings": lambda: self.window.push(Settings(self.window)),
            "Save and leave" if self._continuable else "Leave": lambda: self.window.remove(self),
        }
        note = " ".join(self.series.setup.briefing) or wording.versus(self.series.setup)
        menu: Menu = Menu(self.window, "Paused", choices, self.view.accent, note)
        self.window.push(menu)


def _banner(canvas: Canvas, text: str) -> None:
    box = FRect(0, 0, min(canvas.text_width(text, theme.HEADING, "bold") + 64, canvas.width - 64), 64)
    box.center = (canvas.width / 2, canvas.height * 0.32)
    canvas.panel(box, theme.fade(theme.INK, 0.8), PAD)
    canvas.text(text, box.center, theme.HEADING, anchor="center", face="bold", width=box.width - PAD)

"""A live match: its rounds, its recording, and what interrupts it."""

import contextlib
from abc import abstractmethod

import pygame
from pygame import FRect

from games.app.screens.live import saved_game
from games.app.screens.live.announcements import Announcer
from games.app.screens.live.end import Ending, enter_in_history
from games.app.screens.live.sparring_news import SparringNews
from games.app.screens.match.live_parameters import LiveParameters
from games.app.screens.match.match_screen import MatchScreen, describe_match
from games.app.screens.match.reloader import Reloader
from games.app.screens.settings.screen import hints_seen
from games.engine.campaign import mission_of
from games.engine.controllers import Command
from games.engine.debug_frame import DebugFrame
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.ui import actions
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP
from games.ui.inspector import Inspection
from games.ui.window import Window

_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)


class LiveMatch(MatchScreen):
    def __init__(
        self,
        window: Window,
        game: Game,
        request: Request,
        series: RecordedSeries,
        inspection: Inspection | None = None,
        briefed: bool = False,
    ) -> None:
        setup, vocabulary = series.setup, game.vocabulary
        names, live = (list(vocabulary.senses), vocabulary.channels), bool(series.latest.humans)
        super().__init__(window, game, setup, game.ticks_per_second, names, inspection, live)
        self.view.change_setup(series.latest)
        self.request = request
        self.series = series
        self.series.ask = self._ask
        self.view.director = series.apply_world_command
        self._reloader = Reloader(series, self.notices)
        self.inspector.editor = self._parameters = LiveParameters(
            window, series, self._reloader, self.notices
        )
        self.sparring = SparringNews(series, self.notices)
        self._announcer = Announcer(series, self.view, briefed)
        # A lesson leaves the saved game and the profile alone.
        self._is_lesson = progression_of(game).is_lesson(setup)
        self._continuable = self.live and game.turn_based and not self._is_lesson
        if self._continuable:
            saved_game.note(series)
        self._played = (self.live or game.presentation.directed) and not self._is_lesson
        self._mission = mission_of(game, setup)
        # A mission that opens the inspector leaves the person time to read it.
        has_a_mind_to_read = self._mission is not None and self._mission.inspected is not None
        waits = has_a_mind_to_read or self.view.waits_for_player
        self._announcer.waits_for_player = self.live and waits and setup.taken_over is None
        self._needs_hint = self._played and not self.view.replan_label and game.name not in hints_seen()
        self._ending: Ending | None = None
        self._finished, self._least_speed = False, 0.0
        self._begin_round()
        self._wrap_up_if_over()

    @abstractmethod
    def _pause(self) -> None: ...

    @abstractmethod
    def _help(self, first_time: bool = False) -> None: ...

    @abstractmethod
    def _finish(self, ending: Ending) -> None:
        """The last round is over, and its end has been seen."""

    def look_back(self, ticks: int) -> DebugFrame:
        return self.series.recent[-1 - ticks]

    def tick(self) -> bool:
        if self._announcer.holds_the_start or self.series.round_over or not self.series.step():
            return False
        self.view.react(self.current)
        if (speed := self.view.least_speed(self.current)) > self._least_speed:
            self._least_speed, self.clock.speed = speed, max(self.clock.speed, speed)
        self.debugger.stop_at_a_new_fault(self.look_back(0))
        self._wrap_up_if_over()
        return True

    def removed(self) -> None:
        self.series.close()
        if not self._finished:  # else the last round is learnt from while the end screen shows
            self.sparring.close()
        with contextlib.suppress(InputError):  # the replay is a moment shorter; there is nobody left to tell
            self.series.flush()

    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        menu = FRect(area.right - 120, area.y, 120, area.height)
        summary = describe_match(self.view)
        canvas.text(summary, area.midleft, theme.SMALL, theme.MUTED, width=menu.left - area.left - GAP)
        label = tr("Menu ({key})", key=self.input.control_name(actions.PAUSE))
        if self.gui.button(canvas, menu, label, key="Menu"):
            self._pause()

    def draw_over(self, canvas: Canvas, dt: float) -> None:
        self.sparring.update()
        swapped = self._parameters.update(dt) | self._reloader.update(dt)
        if swapped and self._continuable and not self.series.over:
            saved_game.note(self.series)
        if self.live and not self.series.round_over and not self.gui.navigable:
            self.view.interact(canvas, self.gui, self.current)
        if self._needs_hint and self.view.is_whole:  # the help keeps this picture as its backdrop
            self._needs_hint = False
            Storage().set_setting("hints_seen", [*hints_seen(), self.game.name])
            self._help(first_time=True)
        elif self.input.pressed(actions.HELP):
            self._help()
        elif self.input.pressed(actions.PAUSE) or self._is_interrupted():
            self._pause()
        else:
            self._announce(canvas, dt)

    def _ask(self, agent: int) -> Command | None:
        return self.view.command(agent, self.current)

    def _begin_round(self) -> None:
        self._announcer.begin_round()
        self.view.cut()
        self.view.react(self.current)

    def _wrap_up_if_over(self) -> None:
        """Stores the result at once, so that leaving before the end screen loses nothing."""
        if not self.series.over:
            return
        if self._continuable:
            saved_game.forget(self.game.name)
        counts = self._played or self._mission is not None  # a brain of the user's may earn medals too
        self._ending = enter_in_history(self.game, Replay(self.series.recording), counts)

    def _is_interrupted(self) -> bool:
        """Says whether the window has lost the focus, or a gamepad, while a person plays in real time."""
        in_danger = self._played and not self.game.turn_based and not self.clock.frozen
        return in_danger and any(event.type in _INTERRUPTIONS for event in self.input.events)

    def _drives_or_fires(self, field: Canvas) -> bool:
        keys = self.input.direction(actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT)
        on_a_button = self.input.held(actions.CLICK) and not field.rect.collidepoint(
            self.input.pointer(field)
        )
        fires = self.input.held(actions.PRIMARY) and not on_a_button
        return not self.clock.frozen and bool(keys or self.input.pad().left_stick or fires)

    def _announce(self, canvas: Canvas, dt: float) -> None:
        if self._announcer.waits_for_player and self._drives_or_fires(canvas):
            self._announcer.start()
        if not self.notices:
            self._announcer.brief(canvas, self.input.anything_pressed)
        self._announcer.before_round(canvas, dt)
        resting = self.series.round_over and not self.clock.frozen
        if resting and self._announcer.after_round(canvas, dt * max(self.clock.speed, 1)):
            self._move_on()

    def _move_on(self) -> None:
        if self._ending is None:
            self.series.next_round()
            self._begin_round()
            self.debugger.check_breakpoints(None, self.look_back(0))
            return
        self._finished = True
        self._finish(self._ending)

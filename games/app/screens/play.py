"""A live match: starting or continuing one, pausing it, recording it and reaching its end."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from games.app.screens import saved_game, starting
from games.app.screens.announcements import Announcer
from games.app.screens.end import Ending, EndScreen, Sequel, enter_in_history
from games.app.screens.game_help import GameHelp
from games.app.screens.reloader import Reloader
from games.app.screens.settings import Settings, hints_seen
from games.app.screens.sparring_news import SparringNews
from games.app.screens.stage import Stage
from games.engine import wording
from games.engine.controllers import Command
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import phrase, retell, tr
from games.engine.moment import Moment
from games.engine.replay import Replay
from games.engine.series import RecordedSeries
from games.engine.setup import BrainFile, Request, Setup
from games.engine.storage import Storage
from games.ui import actions, theme
from games.ui.canvas import Canvas
from games.ui.dialogs import Menu, Waiting
from games.ui.inspector import Inspection
from games.ui.notices import BRIEFLY, Notice
from games.ui.theme import GAP
from games.ui.window import Window

OTHER_RULES = phrase("Recorded under rules version {then}; playing on under {now}")

_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)


def open_play(
    window: Window,
    game: Game,
    request: Request,
    setup: Setup | None = None,
    inspection: Inspection | None = None,
    restart: bool = False,
    make_room: Callable[[], None] = lambda: None,
    briefed: bool = False,
) -> None:
    """Starts the match that the game proposes for `request`, or else exactly `setup`.

    `make_room` closes screens. It is called only once the match is ready, so that an error loses nothing.
    Unless the person has been `briefed`, the game may first show why it proposes this match.
    """

    def begin(chosen: Setup, briefed: bool) -> None:
        play = Play(window, game, request, RecordedSeries(game, chosen), inspection, briefed)
        make_room()
        window.push(play)

    starting.start(window, game, request, setup, begin, restart, briefed)


def open_take_over(
    window: Window,
    game: Game,
    replay: Replay,
    index: int,
    brains: Sequence[BrainFile],
    inspection: Inspection,
    make_room: Callable[[], None] = lambda: None,
    restart: bool = False,
) -> None:
    """Plays on from a frame of a replay, with `brains[agent]` in each seat."""

    def begin(series: RecordedSeries) -> None:
        play = Play(window, game, Request(), series, inspection)
        if replay.rules_version != game.rules_version:
            title = OTHER_RULES.format(then=replay.rules_version, now=game.rules_version)
            play.notices["rules"] = Notice(title, theme.WARN, seconds=2 * BRIEFLY)
        make_room()
        window.push(play)

    starting.start_from(window, game, replay, index, brains, begin, restart)


def continue_play(window: Window, game: Game) -> None:
    def begin(series: RecordedSeries) -> None:
        window.push(Play(window, game, Request(), series))

    label = phrase("Continuing {game}").format(game=game.title)
    window.push(Waiting(window, label, lambda: saved_game.resume(game), begin))


class Play(Stage):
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
        names = (list(vocabulary.senses), vocabulary.channels)
        super().__init__(
            window, game, setup, game.ticks_per_second, names, inspection, live=bool(series.latest.humans)
        )
        self.view.recast(series.latest)
        self.request = request
        self.series = series
        self.series.ask = self._ask
        self.view.director = series.direct
        self._reloader = Reloader(series, self.notices)
        self.sparring = SparringNews(series, self.notices)
        self._announcer = Announcer(series, self.view, briefed)
        self._is_lesson = game.is_lesson(setup)  # it leaves the saved game and the profile alone
        self._continuable = self.live and game.turn_based and not self._is_lesson
        if self._continuable:
            saved_game.note(series)
        self._played = (self.live or game.directed) and not self._is_lesson
        self._needs_hint = self._played and game.name not in hints_seen()
        self._ending: Ending | None = None
        self._end_screen: EndScreen | None = None
        self._begin_round()
        self._wrap_up_if_over()

    def look_back(self, ticks: int) -> Moment:
        return self.series.recent[-1 - ticks]

    def tick(self) -> bool:
        if self._announcer.holds_the_start or self.series.round_over or not self.series.step():
            return False
        self.view.react(self.current)
        self.debugger.stop_at_a_new_fault(self.look_back(0))
        self._wrap_up_if_over()
        return True

    def removed(self) -> None:
        self.series.close()
        if not self._end_screen:  # else the last round is learnt from while that shows
            self.sparring.close()
        with contextlib.suppress(InputError):  # the replay is a moment shorter; there is nobody left to tell
            self.series.flush()

    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        setup = self.series.setup
        menu = FRect(area.right - 120, area.y, 120, area.height)
        summary = "  ·  ".join((wording.versus(setup), setup.map.name, tr("seed {seed}", seed=setup.seed)))
        canvas.text(summary, area.midleft, theme.SMALL, theme.MUTED, width=menu.left - area.left - GAP)
        if self.gui.button(
            canvas, menu, tr("Menu ({key})", key=self.input.control_name(actions.PAUSE)), key="Menu"
        ):
            self._pause()

    def draw_over(self, canvas: Canvas, dt: float) -> None:
        self.sparring.update()
        if self._reloader.update(dt) and self._continuable and not self.series.over:
            saved_game.note(self.series)
        if self.live and not self.series.round_over and not self.gui.navigable:
            self.view.interact(canvas, self.gui, self.current)
        if self._needs_hint:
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
        """At once, so that leaving before the end screen loses nothing."""
        if not self.series.over:
            return
        if self._continuable:
            saved_game.forget(self.game.name)
        self._ending = enter_in_history(self.game, Replay(self.series.recording), self._played)

    def _is_interrupted(self) -> bool:
        """A person who has to be quick has lost the window, or a gamepad."""
        in_danger = self._played and not self.game.turn_based and not self.tempo.frozen
        return in_danger and any(event.type in _INTERRUPTIONS for event in self.input.events)

    def _announce(self, canvas: Canvas, dt: float) -> None:
        if not self.notices:
            self._announcer.brief(canvas, self.input.anything_pressed)
        self._announcer.before_round(canvas, dt)
        resting = self.series.round_over and not self.tempo.frozen
        if resting and self._announcer.after_round(canvas, dt * max(self.tempo.speed, 1)):
            self._move_on()

    def _move_on(self) -> None:
        if self._ending is None:
            self.series.next_round()
            self._begin_round()
            self.debugger.check_breakpoints(None, self.look_back(0))
            return
        inspection, sequels, way_on = self.inspector.inspection, self._sequels(), self._way_on()
        self._end_screen = EndScreen(
            self.window, self.game, self.view, self._ending, sequels, inspection, self.sparring, way_on
        )
        self.window.remove(self)
        self.window.push(self._end_screen)

    def _help(self, first_time: bool = False) -> None:
        """A lesson opens on top of this match, which goes on afterwards."""
        lesson = None if self._is_lesson else self.game.lesson
        teach = functools.partial(open_play, self.window, self.game, lesson) if lesson else None
        self.window.push(GameHelp(self.window, self.game, teach, first_time))

    def _sequels(self) -> dict[str, Sequel]:
        """Where people take turns, the same map is another game from another seat."""
        setup = self.series.latest
        swappable = self.game.turn_based and setup.rotates and setup.humans and setup.taken_over is None
        return {phrase("Again"): self._again} | (
            {phrase("Next seat"): self._next_seat} if swappable and not self._is_lesson else {}
        )

    def _way_on(self) -> str | None:
        """After a lesson, to the match that waits beneath it."""
        waiting = any(isinstance(scene, Play) and scene is not self for scene in self.window.scenes)
        return phrase("On to your game") if self._is_lesson and waiting else None

    def _next_seat(self, make_room: Callable[[], None]) -> None:
        setup, inspection = self.series.latest, self.inspector.inspection
        setup = replace(setup, rotation=(setup.rotation + 1) % len(setup.entrants), briefing=())
        open_play(self.window, self.game, self.request, setup, inspection, make_room=make_room, briefed=True)

    def _again(self, make_room: Callable[[], None]) -> None:
        if self._take_over_again(make_room):
            return
        open_play(self.window, self.game, self.request, None, self.inspector.inspection, make_room=make_room)

    def _restart(self) -> None:
        self.window.remove(self)
        if self._take_over_again(restart=True):
            return
        setup, inspection = self.series.latest, self.inspector.inspection
        open_play(self.window, self.game, self.request, setup, inspection, restart=True)

    def _take_over_again(self, make_room: Callable[[], None] = lambda: None, restart: bool = False) -> bool:
        """Says whether this match was taken over. Its own recording holds all that led to that moment."""
        latest, inspection = self.series.latest, self.inspector.inspection
        if latest.taken_over is None:
            return False
        replay, brains = Replay(self.series.recording), [*map(latest.brain_of, range(len(latest.agents)))]
        open_take_over(
            self.window, self.game, replay, latest.taken_over, brains, inspection, make_room, restart
        )
        return True

    def _pause(self) -> None:
        choices = {
            phrase("Resume"): lambda: self.window.remove(menu),
            phrase("Restart"): self._restart,
            phrase("How to play"): self._help,
            phrase("Settings"): lambda: self.window.push(Settings(self.window)),
            phrase("Save and leave" if self._continuable else "Leave"): lambda: self.window.remove(self),
        }
        note = " ".join(map(retell, self.series.setup.briefing)) or wording.versus(self.series.setup)
        menu: Menu = Menu(self.window, phrase("Paused"), choices, self.view.accent, note)
        self.window.push(menu)

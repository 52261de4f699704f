"""A live match: starting or continuing one, pausing it, recording it and reaching its end."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame
from pygame import FRect

from games.app.screens import saved_game
from games.app.screens.announcements import draw_banner, draw_briefing
from games.app.screens.briefing import brief
from games.app.screens.end import EndScreen, Sequel
from games.app.screens.game_help import GameHelp
from games.app.screens.preparing import mind_saved_game, plan_match, warm_up
from games.app.screens.reloader import Reloader
from games.app.screens.settings import Settings
from games.app.screens.sparring_news import SparringNews, require_coach
from games.app.screens.stage import Stage
from games.engine import wording
from games.engine.controllers import Command
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.moment import Moment
from games.engine.replay import Replay
from games.engine.series import RecordedSeries
from games.engine.setup import HUMAN, BrainFile, Request, Setup
from games.engine.storage import Storage
from games.engine.takeover import take_over
from games.ui import actions, theme
from games.ui.canvas import Canvas
from games.ui.dialogs import Menu, Waiting
from games.ui.inspector import Inspection
from games.ui.notices import BRIEFLY, Notice
from games.ui.stills import view_class
from games.ui.theme import GAP
from games.ui.window import Window
from games.ui.working import Working

GET_READY = 1.2  # seconds before a round in which a person has to be quick
AFTERMATH = 1.6  # seconds after a round
BRIEFING, MIN_BRIEFING = 9.0, 2.0  # seconds; it goes early once the player acts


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

    def prepare() -> Setup:
        chosen = setup or plan_match(game, request)
        require_coach(game, chosen)
        warm_up(game, chosen)
        return chosen

    def begin(chosen: Setup, briefed: bool = True) -> None:
        play = Play(window, game, request, RecordedSeries(game, chosen), inspection)
        play.briefing_ends = 0 if briefed else BRIEFING
        make_room()
        window.push(play)

    def introduce(chosen: Setup) -> None:
        if restart or briefed or not brief(window, game, request, chosen, begin):
            begin(chosen, briefed)

    def confirm(chosen: Setup) -> None:
        replaces_it = bool(chosen.humans) and not restart and not game.is_lesson(chosen)
        mind_saved_game(window, game, replaces_it, lambda: introduce(chosen))

    window.push(Waiting(window, f"Starting {game.title}", prepare, confirm))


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
            title = (
                f"Recorded under rules version {replay.rules_version}; playing on under {game.rules_version}"
            )
            play.notices["rules"] = Notice(title, theme.WARN, seconds=2 * BRIEFLY)
        make_room()
        window.push(play)

    def catch_up() -> None:
        work = functools.partial(take_over, game, replay, index, brains)
        window.push(Working(window, "Playing up to this moment", view_class(game).accent, work, begin))

    mind_saved_game(window, game, any(brain.kind == HUMAN for brain in brains) and not restart, catch_up)


def continue_play(window: Window, game: Game) -> None:
    def begin(series: RecordedSeries) -> None:
        window.push(Play(window, game, Request(), series))

    window.push(Waiting(window, f"Continuing {game.title}", lambda: saved_game.resume(game), begin))


class Play(Stage):
    def __init__(
        self,
        window: Window,
        game: Game,
        request: Request,
        series: RecordedSeries,
        inspection: Inspection | None = None,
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
        self._age, self.briefing_ends = 0.0, BRIEFING
        self._is_lesson = game.is_lesson(setup)  # it leaves the saved game and the profile alone
        self._continuable = self.live and game.turn_based and not self._is_lesson
        if self._continuable:
            saved_game.note(series)
        self._played = (self.live or game.directed) and not self._is_lesson
        self._needs_hint = self._played and game.name not in Storage().setting("hints_seen", [])
        self._ending: tuple[Replay, list[str]] | None = None
        self._end_screen: EndScreen | None = None
        self._begin_round()
        self._wrap_up_if_over()

    def look_back(self, ticks: int) -> Moment:
        return self.series.recent[-1 - ticks]

    def tick(self) -> bool:
        if self._countdown > 0 or self.series.round_over or not self.series.step():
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
        menu = FRect(area.right - 112, area.y, 112, area.height)
        summary = f"{wording.versus(setup)}  ·  {setup.map.name}  ·  seed {setup.seed}"
        canvas.text(summary, area.midleft, theme.SMALL, theme.MUTED, width=menu.left - area.left - GAP)
        if self.gui.button(canvas, menu, "Menu (Esc)", key="Menu"):
            self._pause()

    def draw_over(self, canvas: Canvas, dt: float) -> None:
        self._age += dt
        self.sparring.update()
        if self._reloader.update(dt) and self._continuable and not self.series.over:
            saved_game.note(self.series)
        if self.live and not self.series.round_over and not self.gui.navigable:
            self.view.interact(canvas, self.gui, self.current)
        lost_focus = any(event.type == pygame.WINDOWFOCUSLOST for event in self.input.events)
        in_danger = self._played and not self.game.turn_based and not self.tempo.frozen
        if self._needs_hint:
            self._needs_hint = False
            Storage().set_setting("hints_seen", [*Storage().setting("hints_seen", []), self.game.name])
            self._help(first_time=True)
        elif self.input.pressed(actions.HELP):
            self._help()
        elif self.input.pressed(actions.PAUSE) or (lost_focus and in_danger):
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
        profile = storage.profile() if self._played else None
        storage.add_match(replay.setup, wording.result(replay), replay.path, profile)
        if self._continuable:
            saved_game.forget(self.game.name)
        if replay.setup.taken_over is None:
            self._ending = (replay, self.game.debrief(profile, replay) if profile else [])
        else:  # or a win could be had by taking over just before it
            when = wording.clock(replay.setup.taken_over / replay.ticks_per_second)
            self._ending = (replay, [f"Taken over at {when}. Again goes back to that moment."])

    def _between_rounds(self, canvas: Canvas, dt: float) -> None:
        series = self.series
        if self._countdown > 0:
            self._countdown -= dt
            several = self.game.first_to(series.setup) > 1
            draw_banner(canvas, f"Round {self.current.round + 1}" if several else "Get ready")
        if not series.round_over or self.tempo.frozen:
            return
        self._aftermath -= dt * max(self.tempo.speed, 1)
        if self._aftermath > 0:
            if not series.over:
                winner = series.outcomes[-1].winner
                draw_banner(canvas, "A draw" if winner is None else f"Round to {self.view.team_name(winner)}")
        elif self._ending:
            inspection, sequels, way_on = self.inspector.inspection, self._sequels(), self._way_on()
            self._end_screen = EndScreen(
                self.window, self.game, self.view, *self._ending, sequels, inspection, self.sparring, way_on
            )
            self.window.remove(self)
            self.window.push(self._end_screen)
        else:
            series.next_round()
            self._begin_round()
            self.debugger.check_breakpoints(None, self.look_back(0))

    def _draw_briefing(self, canvas: Canvas) -> None:
        if self.series.setup.briefing and self._age < self.briefing_ends and not self.notices:
            draw_briefing(canvas, self.series.setup.briefing, self.view.accent)
            if self.input.anything_pressed:
                self.briefing_ends = MIN_BRIEFING

    def _help(self, first_time: bool = False) -> None:
        """A lesson opens on top of this match, which goes on afterwards."""
        lesson = None if self._is_lesson else self.game.lesson
        teach = functools.partial(open_play, self.window, self.game, lesson) if lesson else None
        self.window.push(GameHelp(self.window, self.game, teach, first_time))

    def _sequels(self) -> dict[str, Sequel]:
        """Where people take turns, the same map is another game from another seat."""
        setup = self.series.latest
        swappable = self.game.turn_based and setup.rotates and setup.humans and setup.taken_over is None
        return {"Again": self._again} | (
            {"Next seat": self._next_seat} if swappable and not self._is_lesson else {}
        )

    def _way_on(self) -> str | None:
        """After a lesson, to the match that waits beneath it."""
        waiting = any(isinstance(scene, Play) and scene is not self for scene in self.window.scenes)
        return "On to your game" if self._is_lesson and waiting else None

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
            "Resume": lambda: self.window.remove(menu),
            "Restart": self._restart,
            "How to play": self._help,
            "Settings": lambda: self.window.push(Settings(self.window)),
            "Save and leave" if self._continuable else "Leave": lambda: self.window.remove(self),
        }
        note = " ".join(self.series.setup.briefing) or wording.versus(self.series.setup)
        menu: Menu = Menu(self.window, "Paused", choices, self.view.accent, note)
        self.window.push(menu)

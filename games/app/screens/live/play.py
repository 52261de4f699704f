"""The ways into a live match and out of it: starting, continuing, the pause menu, and playing again."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

from ai.messages import N_
from games.app.screens.common.game_help import GameHelp
from games.app.screens.live import saved_game, starting
from games.app.screens.live.end import Ending, EndScreen, Start
from games.app.screens.live.live_match import LiveMatch
from games.app.screens.live.mission_list import MissionList
from games.app.screens.playback.watch import Watch
from games.app.screens.settings.screen import Settings
from games.engine.campaign import Campaign, Mission, campaign_of, mission_of
from games.engine.game import Game
from games.engine.language import translate
from games.engine.names import builtin_map
from games.engine.progression import AGAIN, Sequel, progression_of
from games.engine.replay import Replay
from games.engine.session.series import RecordedSeries
from games.engine.session.takeover import take_over
from games.engine.setup import BrainFile, Request, Setup
from games.engine.storage.user_data import Storage
from games.ui.dialogs import Menu, Waiting
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.inspector import Inspection
from games.ui.notices import BRIEFLY, Notice
from games.ui.progress_dialog import ProgressDialog
from games.ui.window import Window

OTHER_RULES = N_("Recorded under rules version {then}; playing on under {now}")


def _close_nothing() -> None:
    return


def open_play(
    window: Window,
    game: Game,
    request: Request,
    setup: Setup | None = None,
    inspection: Inspection | None = None,
    restart: bool = False,
    make_room: Callable[[], None] = _close_nothing,
    briefed: bool = False,
) -> None:
    """Starts the match that the game proposes for `request`, or else exactly `setup`.

    `make_room` closes screens. It is called only once the match is ready, so that an error loses nothing.
    Unless the person has been `briefed`, the game may first show why it proposes this match.
    """

    def begin(chosen: Setup, briefed: bool) -> None:
        mission = mission_of(game, chosen)
        inspecting = inspection or Inspection(mission.inspected if mission else None)
        play = Play(window, game, request, RecordedSeries(game, chosen), inspecting, briefed)
        make_room()
        window.push(play)

    starting.start(window, game, request, setup, begin, restart, briefed)


def open_game(window: Window, game: Game) -> None:
    """The launcher's Play. A newcomer goes straight into a match, and others choose their mission."""
    campaign, profile = campaign_of(game), Storage().profile()
    if campaign and (campaign.medals(profile) or profile.storage.history(profile, 1, game.name)):
        open_missions(window, campaign)
    else:
        open_play(window, game, Request())


def open_missions(window: Window, campaign: Campaign, chosen: Mission | None = None) -> None:
    """Opens the list of missions, unless it is on top already."""
    screen = window.scenes[-1] if window.scenes else None
    if not isinstance(screen, MissionList):
        screen = MissionList(window, campaign, functools.partial(open_play, window, campaign.game))
        window.push(screen)
    if chosen:
        screen.choose(chosen)


def open_take_over(
    window: Window,
    game: Game,
    replay: Replay,
    index: int,
    brains: Sequence[BrainFile],
    inspection: Inspection,
    make_room: Callable[[], None] = _close_nothing,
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

    def catch_up() -> None:
        work, accent = functools.partial(take_over, game, replay, index, brains), view_class(game).accent
        window.push(ProgressDialog(window, N_("Playing up to this moment"), accent, work, begin))

    has_person = any(brain.is_person for brain in brains)
    starting.check_saved_game(window, game, has_person and not restart, catch_up)


def open_watch(window: Window, game: Game, replay: Replay, inspection: Inspection | None = None) -> None:
    """Opens a replay, from any frame of which the user can play on."""
    play_on = functools.partial(open_take_over, window, game, replay)
    window.push(Watch(window, game, replay, inspection, play_on))


def continue_play(window: Window, game: Game) -> None:
    def begin(series: RecordedSeries) -> None:
        window.push(Play(window, game, Request(), series))

    label = N_("Continuing {game}", game=game.presentation.title)
    window.push(Waiting(window, label, lambda: saved_game.resume(game), begin))


class Play(LiveMatch):
    def _finish(self, ending: Ending) -> None:
        window, game, sequels, way_on = self.window, self.game, self._sequels(ending), self._way_on()
        watch = functools.partial(open_watch, window, game, ending.replay, self.inspector.inspection)
        screen = EndScreen(window, game, self.view, ending, sequels, watch, self.sparring, way_on)
        self.window.remove(self)
        self.window.push(screen)

    def _help(self, first_time: bool = False) -> None:
        """A lesson opens on top of this match, which goes on afterwards."""
        lesson = None if self._is_lesson else progression_of(self.game).lesson
        if lesson:
            map_file = builtin_map(self.game, lesson.map) if isinstance(lesson.map, str) else lesson.map
            brains = tuple(map(self.game.lineups.builtin, lesson.brains))
            lesson = replace(lesson, brains=brains, map=map_file)
        teach = functools.partial(open_play, self.window, self.game, lesson) if lesson else None
        self.window.push(GameHelp(self.window, self.game, teach, first_time, self.view))

    def _sequels(self, ending: Ending) -> dict[str, Start]:
        progression, labels = progression_of(self.game), {AGAIN: self.view.replan_label or AGAIN}
        sequels = progression.sequels(Storage().profile(), self.request, self.series.latest, ending.replay)
        return {labels.get(label, label): functools.partial(self._go_on, to) for label, to in sequels.items()}

    def _go_on(self, to: Sequel, make_room: Callable[[], None]) -> None:
        window, game, inspection = self.window, self.game, self.inspector.inspection
        if to is self.request:
            self._again(make_room)
        elif isinstance(to, Request):
            open_play(window, game, to, make_room=make_room)
        elif isinstance(to, Setup):
            open_play(window, game, self.request, to, inspection, make_room=make_room, briefed=True)
        elif campaign := campaign_of(game):
            make_room()
            open_missions(window, campaign, campaign.find(to))

    def _way_on(self) -> str | None:
        """After a lesson, Leave goes back to the match that waits beneath it."""
        waiting = any(isinstance(scene, Play) and scene is not self for scene in self.window.scenes)
        return N_("On to your game") if self._is_lesson and waiting else None

    def _again(self, make_room: Callable[[], None]) -> None:
        inspection = self.inspector.inspection
        if self.view.replan_label:  # Back, on the plan, should not return to an old result
            make_room()
            make_room = _close_nothing
        # A request that names no brains would now get the next mission.
        request = self._mission.request if self._mission and not self.request.brains else self.request
        if not self._take_over_again(make_room):
            open_play(self.window, self.game, request, None, inspection, make_room=make_room)

    def _replan(self) -> None:
        self.window.remove(self)
        self._again(_close_nothing)

    def _restart(self) -> None:
        self.window.remove(self)
        if not self._take_over_again(restart=True):
            setup, inspection = self.series.latest, self.inspector.inspection
            open_play(self.window, self.game, self.request, setup, inspection, restart=True)

    def _take_over_again(self, make_room: Callable[[], None] = _close_nothing, restart: bool = False) -> bool:
        """If this match was taken over from a replay, starts again from that frame and returns True."""
        latest, inspection = self.series.latest, self.inspector.inspection
        if (index := latest.taken_over) is None:
            return False
        replay, brains = Replay(self.series.recording), [*map(latest.brain_of, range(len(latest.agents)))]
        open_take_over(self.window, self.game, replay, index, brains, inspection, make_room, restart)
        return True

    def _pause(self) -> None:
        choices = {
            N_("Resume"): lambda: self.window.remove(menu),
            **({self.view.replan_label: self._replan} if self.view.replan_label else {}),
            N_("Restart"): self._restart,
            N_("How to play"): self._help,
            N_("Settings"): lambda: self.window.push(Settings(self.window)),
            N_("Save and leave") if self._continuable else N_("Leave"): lambda: self.window.remove(self),
        }
        note = " ".join(map(translate, self.series.setup.briefing)) or self.view.versus()
        menu: Menu = Menu(self.window, N_("Paused"), choices, self.view.accent, note)
        self.window.push(menu)

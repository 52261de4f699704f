"""Playing a recording: forwards, backwards, or from wherever the timeline is dragged to."""

from collections.abc import Callable

from pygame import FRect

from ai.messages import N_
from games.app.screens.match.debugger import PAUSED
from games.app.screens.match.match_screen import MatchScreen, describe_match
from games.app.screens.match.playback_clock import PlaybackClock
from games.app.screens.playback import keys, timeline
from games.app.screens.playback.export_dialog import ExportDialog
from games.app.screens.playback.take_over import PlayOn, TakeOver
from games.engine.brains.kind import Part
from games.engine.debug_frame import DebugFrame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions, library
from games.engine.replay.bookmarks import Bookmark, read_bookmark
from games.ui import actions
from games.ui.actions import Action
from games.ui.export import screenshots
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD
from games.ui.inspector import Inspection
from games.ui.notices import BRIEFLY, Notice
from games.ui.tips import draw_tips
from games.ui.window import Window

ICON = 36  # the width of a button that has only an icon

_TIPS = {
    "Rewind": keys.START,  # English
    "Step back": keys.STEP_BACK,  # English
    "Backwards": keys.BACKWARDS,  # English
    "Keep": keys.KEEP,  # English
    "Export": keys.EXPORT,  # English
}


class Watch(MatchScreen):
    """While it plays backwards its own clock is frozen, and the clock `_rewinding` moves time instead."""

    strip_height = timeline.HEIGHT
    bar_lead = 3 * (ICON + 4)

    def __init__(
        self,
        window: Window,
        game: Game,
        replay: Replay,
        inspection: Inspection | None = None,
        play_on: PlayOn | None = None,
    ) -> None:
        """Without `play_on`, the user cannot take over. A replay that has a bookmark opens there."""
        names = (replay.senses, replay.channels)
        with screenshots.drawing_errors(replay):
            super().__init__(window, game, replay.setup, replay.ticks_per_second, names, inspection)
            screenshots.react(self.view, replay.moment(0))
        self.replay, self._play_on = replay, play_on
        self.position = 0
        self.timeline = timeline.Timeline(replay, self.view)
        self._rewinding: PlaybackClock | None = None
        self._label = library.label(replay.path) if library.holds(replay.path) else None
        if bookmark := read_bookmark(replay):
            self._go_to(bookmark)

    def _go_to(self, bookmark: Bookmark) -> None:
        """Pauses at the moment, with the inspector open and a breakpoint on the part."""
        self._pause()
        self.seek(bookmark.frame)
        self.inspector.select(bookmark.agent)
        if bookmark.part:
            self.inspector.inspection.breakpoints[bookmark.agent] = {Part(*bookmark.part)}
        self.timeline.add_mark(bookmark.frame, translate(bookmark.title))
        self.notices[PAUSED] = Notice(bookmark.title, theme.WARN, bookmark.text)

    def look_back(self, ticks: int) -> DebugFrame:
        return self.replay.moment(self.position - ticks)

    def tick(self) -> bool:
        self._rewinding = None
        if self.position == self.timeline.last or self.timeline.scrubbing:
            return False
        self.position += 1
        screenshots.react(self.view, self.look_back(0))
        for mark in self.timeline.marks:
            if mark.is_swap and mark.frame == self.position:
                self.notices["swap"] = Notice(mark.text, theme.GOOD, seconds=BRIEFLY)
        return True

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self.timeline.last)
        if position != self.position:
            self.position = position
            self.clock.freeze(self.clock.frozen)  # drops any step that was waiting at the end
            self.notices.pop(PAUSED, None)
            self.view.cut()
            self.view.change_setup(self.look_back(0).setup)

    def frame(self, canvas: Canvas, dt: float) -> None:
        if not self.clock.frozen:
            self._rewinding = None
        if self._rewinding and not self.timeline.scrubbing:
            self._rewinding.speed = self.clock.speed
            self.view.animate(self._rewinding.advance(dt))
        with screenshots.drawing_errors(self.replay):
            super().frame(canvas, dt)
        draw_tips(canvas, self.gui, _TIPS)
        self.timeline.draw_tip(canvas)

    def draw_strip(self, canvas: Canvas) -> None:
        canvas.fill(theme.PANEL)
        canvas.fill(theme.BORDER, (0, 0, canvas.width, 1))
        area = FRect(68, 0, canvas.width - 136, canvas.height)
        self.seek(self.timeline.draw(canvas, self.gui, area, self.position))
        now, y = self.position / self.replay.ticks_per_second, canvas.height - 13
        canvas.text(descriptions.clock(now), (PAD, y), theme.SMALL, face="bold")
        length = descriptions.clock(self.replay.seconds)
        canvas.text(length, (canvas.width - PAD, y), theme.SMALL, theme.MUTED, "midright")

    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        gui = self.gui

        def place(x: float, width: float = ICON) -> FRect:
            return FRect(x, area.y, width, area.height)

        if gui.button(canvas, place(GAP), "Rewind", icon=icons.REWIND):  # English
            self.seek(0)
        if gui.button(canvas, place(GAP + 40), "Step back", icon=icons.STEP_BACK):  # English
            self._step_back()
        icon = icons.PAUSE if self._rewinding else icons.PLAY_BACKWARDS
        if gui.button(canvas, place(GAP + 80), "Backwards", icon=icon):  # English
            self._reverse()
        x = area.right - 376
        about = describe_match(self.view, self._label.title if self._label else "")
        canvas.text(about, area.midleft, theme.SMALL, theme.MUTED, width=x - area.x - PAD)
        if self._label:
            lit = theme.WARN if self._label.kept else None
            if gui.button(canvas, place(x), "Keep", lit, icon=icons.STAR):  # English
                self._keep()
        if gui.button(canvas, place(x + 40), "Export", icon=icons.EXPORT):  # English
            self._export()
        label = f"{tr('Take over here')} ({self.input.control_name(keys.TAKE_OVER)})"
        if gui.button(canvas, place(x + 84, 172), label, key="Take over", enabled=bool(self._play_on)):
            self._take_over()
        label = f"{tr('Close')} ({self.input.control_name(actions.BACK)})"
        if gui.button(canvas, place(x + 264, 112), label, key="Close"):
            self.window.remove(self)

    def draw_over(self, canvas: Canvas, dt: float) -> None:
        if self.position == self.timeline.last:
            key, result = self.input.control_name(keys.PLAY_OR_PAUSE), descriptions.result(self.replay)
            text = tr("End of the replay: {result}. {key} plays it again.", key=key, result=result)
            box = FRect(0, 0, min(canvas.text_width(text) + 32, canvas.width - 32), 40)
            box.midbottom = (canvas.width / 2, canvas.height - 72)
            canvas.panel(box, theme.fade(theme.INK, 0.85))
            canvas.text(text, box.center, anchor="center", width=box.width - GAP)
        for action, effect in self._effects().items():
            if self.input.pressed(action):
                effect()

    def _effects(self) -> dict[Action, Callable[[], None]]:
        effects: dict[Action, Callable[[], None]] = {
            keys.PLAY_OR_PAUSE: self._play_or_pause,
            keys.BACKWARDS: self._reverse,
            keys.STEP_BACK: self._step_back,
            keys.STEP_ON: self.clock.step,
            keys.SLOWER: lambda: self.clock.change_speed(-1),
            keys.FASTER: lambda: self.clock.change_speed(1),
            keys.START: lambda: self.seek(0),
            keys.END: lambda: self.seek(self.timeline.last),
            keys.TAKE_OVER: self._take_over,
            keys.EXPORT: self._export,
            keys.KEEP: self._keep,
            actions.HELP: lambda: self.window.push(keys.ReplayHelp(self.window, self.game)),
            actions.BACK: lambda: self.window.remove(self),
        }
        if not self.gui.navigable:  # else these keys move the focus
            effects[keys.PREVIOUS_MARK] = lambda: self._jump_to_mark(-1)
            effects[keys.NEXT_MARK] = lambda: self._jump_to_mark(1)
        return effects

    def _pause(self) -> None:
        self._rewinding = None
        self.clock.freeze()

    def _play_or_pause(self) -> None:
        if self.position == self.timeline.last and not self._rewinding:
            self.seek(0)
            self.clock.freeze(False)
        elif self.clock.frozen and not self._rewinding:
            self.clock.freeze(False)
        else:
            self._pause()

    def _reverse(self) -> None:
        self.clock.freeze()
        backwards = PlaybackClock(self.replay.ticks_per_second, self._tick_back)
        self._rewinding = None if self._rewinding else backwards

    def _tick_back(self) -> bool:
        self.seek(self.position - 1)
        if self.position == 0:
            self._rewinding = None
        return self.position > 0

    def _step_back(self) -> None:
        self._pause()
        self.seek(self.position - 1)

    def _jump_to_mark(self, direction: int) -> None:
        self._pause()
        self.seek(self.timeline.neighbour(self.position, direction))

    def _keep(self) -> None:
        if self._label:
            library.keep(self.replay.path, not self._label.kept)
            self._label = library.label(self.replay.path)
            news = (
                N_("Kept: the disk budget will never drop it") if self._label.kept else N_("No longer kept")
            )
            self.notices["keep"] = Notice(news, theme.WARN, seconds=BRIEFLY / 2)

    def _export(self) -> None:
        self._pause()
        self.window.push(ExportDialog(self.window, self.game, self.replay, self.position))

    def _take_over(self) -> None:
        if self._play_on:
            self._pause()
            here = (self.game, self.replay, self.position, self.inspector.inspection)
            self.window.push(TakeOver(self.window, self.view, *here, self._play_on))

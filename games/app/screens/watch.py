"""Playing a recording, with a timeline."""

import pygame
from pygame import FRect

from games.app.screens.debugger import PAUSED
from games.app.screens.game_help import GameHelp
from games.app.screens.stage import Stage
from games.engine import wording
from games.engine.game import Game
from games.engine.moment import Moment
from games.engine.replay import Replay
from games.ui import actions, icons, theme
from games.ui.actions import Action
from games.ui.canvas import Canvas
from games.ui.emblems import team_colour
from games.ui.inspector import Inspection
from games.ui.notices import BRIEFLY, Notice
from games.ui.theme import GAP
from games.ui.window import Window

PLAY_OR_PAUSE = Action("play_or_pause", "Play or pause", (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
STEP_BACK = Action("step_back", "Step back", (pygame.KSCAN_COMMA,))
SKIP_SECONDS = 5


class Watch(Stage):
    def __init__(
        self, window: Window, game: Game, replay: Replay, inspection: Inspection | None = None
    ) -> None:
        names = (replay.senses, replay.channels)
        super().__init__(window, game, replay.setup, replay.ticks_per_second, names, inspection)
        self.replay = replay
        self.position = 0
        self._last = len(replay) - 1
        self._marks: list[tuple[int, int]] = []  # frame and agent
        self._marks_to_find = replay.events_by_record()
        self._scrubbing = False
        self.view.react(self.current)

    def look_back(self, ticks: int) -> Moment:
        return self.replay.moment(self.position - ticks)

    def tick(self) -> bool:
        if self.position == self._last or self._scrubbing:
            return False
        self.position += 1
        if self.current.tick == 0:
            self.view.cut()
        self.view.react(self.current)
        for swap in self.replay.swaps:
            if swap.frame == self.position:
                self.notices["swap"] = Notice(
                    f"{swap.brain.name} was reloaded here", theme.GOOD, seconds=BRIEFLY
                )
        return True

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self._last)
        if position != self.position:
            self.position = position
            self.tempo.freeze(self.tempo.frozen)  # drops any step that was waiting at the end
            self.notices.pop(PAUSED, None)
            self.view.cut()

    def draw_bar(self, canvas: Canvas, area: FRect) -> None:
        close = FRect(area.right - 112, area.y, 112, area.height)
        if self.gui.button(canvas, close, "Close (Esc)", key="Close"):
            self.window.remove(self)
        if self.gui.button(canvas, (area.x, area.y, 36, area.height), "Rewind", icon=icons.STEP_BACK):
            self.seek(0)
        times = f"{wording.clock(self.position / self.replay.ticks_per_second)} / {wording.clock(self.replay.seconds)}"
        canvas.text(times, (close.left - 12, area.centery), theme.SMALL, theme.MUTED, "midright")
        self._timeline(canvas, FRect(area.x + 52, area.y, close.left - area.x - 168, area.height))

    def draw_over(self, canvas: Canvas, dt: float) -> None:
        pressed = self.input.pressed
        skip = 0 if self.gui.navigable else pressed(actions.MENU_RIGHT) - pressed(actions.MENU_LEFT)
        self.seek(self.position + skip * SKIP_SECONDS * self.replay.ticks_per_second)
        if pressed(STEP_BACK):
            self.tempo.freeze()
            self.seek(self.position - 1)
        if pressed(PLAY_OR_PAUSE):
            if self.position == self._last:
                self.seek(0)
                self.tempo.freeze(False)
            else:
                self.tempo.freeze(not self.tempo.frozen)
        if pressed(actions.HELP):
            self.window.push(GameHelp(self.window, self.game))
        if pressed(actions.BACK):
            self.window.remove(self)
        if self.position == self._last:
            text = f"End of the replay: {wording.result(self.replay)}. Space plays it again."
            box = FRect(0, 0, min(canvas.text_width(text) + 32, canvas.width - 32), 40)
            box.midbottom = (canvas.width / 2, canvas.height - 72)
            canvas.panel(box, theme.fade(theme.INK, 0.85))
            canvas.text(text, box.center, anchor="center", width=box.width - GAP)

    def _timeline(self, canvas: Canvas, area: FRect) -> None:
        # A record in each frame, so that a long replay opens at once.
        events = next(self._marks_to_find, [])
        self._marks += [(index, event.agent) for index, event in events if event.kind in self.view.marks]

        touch = self.gui.area(canvas, area, "Timeline")
        grabbed = touch.chosen and self.input.device == "mouse"
        self._scrubbing = grabbed or (self._scrubbing and self.input.held(actions.CLICK))
        if self._scrubbing:
            self.seek(round((self.input.pointer(canvas).x - area.x) / area.width * self._last))
        per_frame = area.width / max(self._last, 1)
        canvas.bar(
            (area.x, area.centery - 2, area.width, 6),
            self.position / max(self._last, 1),
            self.view.accent,
            theme.RAISED,
        )
        for index, agent in self._marks:
            colour = team_colour(self.view.agent_colour(agent)) if agent >= 0 else theme.MUTED
            canvas.fill(colour, (area.x + index * per_frame - 1, area.y + 2, 2, 8))
        for swap in self.replay.swaps:
            x, y = area.x + min(swap.frame, self._last) * per_frame, area.centery + 5
            canvas.polygon(theme.GOOD, [(x, y), (x + 5, y + 9), (x - 5, y + 9)])
        canvas.circle(
            theme.TEXT, (area.x + self.position * per_frame, area.centery + 1), 8 if touch.lit else 6
        )

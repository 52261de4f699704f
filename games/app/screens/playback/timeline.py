"""The strip on which a replay's rounds and events are marked, and by which it is scrubbed."""

import bisect
import itertools
from typing import NamedTuple

from pygame import FRect

from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions
from games.ui import actions
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.gui import Gui
from games.ui.tips import draw_tip
from games.ui.view import View

HEIGHT = 40
SKIP_SECONDS = 5
RECORDS_A_FRAME = 4  # marks are found a little at a time, so that a long replay opens at once
REACH = 6  # the pointer snaps to a mark within this many points
KEY = "Timeline"  # English


class TimelineMark(NamedTuple):
    frame: int
    text: str
    agent: int = -1
    is_swap: bool = False


class Timeline:
    def __init__(self, replay: Replay, view: View) -> None:
        self.replay, self._view = replay, view
        self.last = len(replay) - 1
        self.scrubbing, self._drawn_at = False, 0
        self.marks = _swap_marks(replay)  # in order
        self._unread = replay.events_by_record()
        self._round_starts = [0, *(end + 1 for end in replay.round_ends if end < self.last)]
        self._tip: tuple[str, tuple[float, float]] | None = None

    def add_mark(self, frame: int, text: str) -> None:
        bisect.insort(self.marks, TimelineMark(frame, text))

    def neighbour(self, position: int, direction: int) -> int:
        """Finds the nearest mark, start of a round or end of the replay in that direction."""
        stops = sorted({*self._round_starts, self.last, *(mark.frame for mark in self.marks)})
        if direction > 0:
            return next((stop for stop in stops if stop > position), stops[-1])
        return next((stop for stop in reversed(stops) if stop < position), 0)

    def draw(self, canvas: Canvas, gui: Gui, area: FRect, position: int) -> int:
        """Draws it, and returns where the user has moved `position` to."""
        if abs(position - self._drawn_at) < self.replay.ticks_per_second:  # a seek is slow enough already
            self._find_marks()
        self._drawn_at = position
        touch, input = gui.area(canvas, area, KEY), gui.input
        grabbed = touch.chosen and input.device == "mouse"
        self.scrubbing = grabbed or (self.scrubbing and input.held(actions.CLICK))
        self._tip = None
        if self.scrubbing or (touch.lit and input.device == "mouse"):
            pointed = self._point(canvas, gui, area)
            position = pointed if self.scrubbing else position
        skip = input.pressed(actions.MENU_RIGHT) - input.pressed(actions.MENU_LEFT)
        if skip and (touch.focused or not gui.navigable):
            input.forget_presses()
            position = min(max(position + skip * SKIP_SECONDS * self.replay.ticks_per_second, 0), self.last)
        self._draw_track(canvas, area, position)
        self._draw_marks(canvas, area)
        knob = (self._x(area, position), area.bottom - 12)
        if touch.focused:
            canvas.circle(theme.WHITE, knob, 12, 2)
        canvas.circle(theme.TEXT, knob, 8 if touch.lit else 6.5)
        return position

    def draw_tip(self, window: Canvas) -> None:
        if self._tip:
            draw_tip(window, *self._tip)

    def _find_marks(self) -> None:
        for events in itertools.islice(self._unread, RECORDS_A_FRAME):
            for index, event in events:
                if event.kind in self._view.marks:
                    who, verb = self._name(index, event.agent), tr(self._view.marks[event.kind])
                    text = " ".join(filter(None, (who, verb, translate(event.text))))
                    bisect.insort(self.marks, TimelineMark(index, text, event.agent))

    def _name(self, index: int, agent: int) -> str:
        """Names whoever had the agent's seat at that frame."""
        if agent < 0:
            return ""
        setup = self.replay.setup_at(index)
        return tr("The player") if agent in setup.humans else setup.brain_of(agent).name

    def _x(self, area: FRect, frame: int) -> float:
        return area.x + area.width * frame / max(self.last, 1)

    def _point(self, canvas: Canvas, gui: Gui, area: FRect) -> int:
        """Gives the frame under the pointer. Above the track, the pointer snaps to a mark nearby."""
        x, y = gui.input.pointer(canvas)
        frame = min(max(round((x - area.x) / area.width * self.last), 0), self.last)
        mark = min(self.marks, key=lambda mark: abs(mark.frame - frame), default=None)
        number = bisect.bisect_right(self._round_starts, frame)
        about = tr("round {number}", number=number) if len(self._round_starts) > 1 else ""
        if mark and y < area.centery - 1 and abs(self._x(area, mark.frame) - x) < REACH:
            frame, about = mark.frame, mark.text
        text = "  ·  ".join(filter(None, (descriptions.clock(frame / self.replay.ticks_per_second), about)))
        self._tip = (text, (canvas.origin.x + self._x(area, frame), canvas.origin.y - 4))
        return frame

    def _draw_track(self, canvas: Canvas, area: FRect, position: int) -> None:
        """Draws a bar for each round."""
        for first, end in itertools.pairwise([*self._round_starts, self.last]):
            left, right = self._x(area, first) + 1.5, self._x(area, end) - 1.5
            length = FRect(left, area.bottom - 15, right - left, 6)
            canvas.bar(length, (position - first) / max(end - first, 1), self._view.accent, theme.BORDER)

    def _draw_marks(self, canvas: Canvas, area: FRect) -> None:
        y = area.y + 13
        for mark in sorted(self.marks, key=lambda mark: mark.is_swap):
            x = self._x(area, mark.frame)
            if mark.is_swap:
                canvas.fill(theme.GOOD, (x - 1, y - 7, 2, 25))
                canvas.polygon(theme.GOOD, [(x, y - 7), (x + 10, y - 2.5), (x, y + 2)])
            elif mark.agent >= 0:
                canvas.sprite(emblem(self._view.agent_colour(mark.agent)), (x, y), 5)
            else:
                canvas.circle(theme.MUTED, (x, y), 3)


def _swap_marks(replay: Replay) -> list[TimelineMark]:
    names, marks = [brain.name for brain in replay.setup.brains], []
    for swap in replay.swaps:
        old, new = names[swap.number], swap.brain.name
        names[swap.number] = new
        text = (
            tr("{new} was reloaded here", new=new)
            if new == old
            else tr("{new} took over from {old} here", new=new, old=old)
        )
        marks.append(TimelineMark(min(swap.frame, len(replay) - 1), text, is_swap=True))
    return marks

"""The timeline of one round: a lane for each pane, and a flag wherever their decisions differ."""

from collections.abc import Sequence

from pygame import FRect

from games.app.screens.lab.pane import Pane
from games.app.screens.match.playback_clock import PlaybackClock
from games.app.screens.playback.timeline import KEY, REACH, SKIP_SECONDS
from games.lab.comparison import Comparison
from games.ui import actions
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui

HEIGHT = 40
LANE, PITCH = 4, 6
STRETCH = 20  # seconds; nobody knows how long a live round will be, so the axis grows by this much


class Lanes:
    def __init__(self, comparison: Comparison, panes: Sequence[Pane], clock: PlaybackClock) -> None:
        self._comparison, self._panes, self._clock = comparison, panes, clock
        self._rate = comparison.sources[0].ticks_per_second
        self.scrubbing = False

    def draw(self, canvas: Canvas, gui: Gui, area: FRect) -> int:
        """Draws it, and returns the tick that the user has moved to."""
        now, input, touch = self._comparison, gui.input, gui.area(canvas, area, KEY)
        grabbed = touch.chosen and input.device == "mouse"
        if touch.chosen and not grabbed:
            self._clock.freeze(not self._clock.frozen)
        self.scrubbing = grabbed or (self.scrubbing and input.held(actions.CLICK))
        tick = self._pointed(area, input.pointer(canvas).x) if self.scrubbing else now.tick
        skip = input.pressed(actions.MENU_RIGHT) - input.pressed(actions.MENU_LEFT)
        if skip and touch.focused:
            input.forget_presses()
            tick += skip * SKIP_SECONDS * self._rate

        top = area.centery + 4 - len(self._panes) * PITCH / 2
        for pane in self._panes:
            self._draw_lane(canvas, FRect(area.x, top + pane.place * PITCH, area.width, LANE), pane)
        knob = FRect(self._x(area, now.tick) - 3, top - 3, 6, len(self._panes) * PITCH + 4)
        if touch.focused:
            canvas.panel(knob.inflate(8, 6), theme.PANEL, 6, theme.WHITE, 2)
        canvas.panel(knob, theme.WHITE if touch.lit else theme.TEXT, 3)
        for divergence in now.divergences:
            x = self._x(area, divergence.tick)
            colour = theme.WARN if divergence is now.divergences[0] else theme.MUTED
            canvas.fill(colour, (x - 1, area.y + 3, 2, area.height - 5))
            canvas.polygon(colour, [(x, area.y + 2), (x + 11, area.y + 6), (x, area.y + 10)])
        return tick

    def _draw_lane(self, canvas: Canvas, lane: FRect, pane: Pane) -> None:
        """A lane ends where its pane's round ended, and has the colour of the result."""
        source, now = pane.source, self._comparison
        last, ended = source.last_tick(now.round), now.round < len(source.outcomes)
        colour = pane.verdict(source.outcomes[now.round])[1] if ended else theme.ACCENT
        canvas.fill(theme.INK, lane)
        for tick, shade in ((last, theme.blend(theme.PANEL, colour, 0.35)), (min(last, now.tick), colour)):
            canvas.fill(shade, (lane.x, lane.y, self._x(lane, tick) - lane.x, LANE))

    @property
    def _span(self) -> int:
        now, stretch = self._comparison, STRETCH * self._rate
        return max(now.length, 1) if now.played_out else (now.length // stretch + 1) * stretch

    def _x(self, area: FRect, tick: int) -> float:
        return area.x + area.width * tick / self._span

    def _pointed(self, area: FRect, x: float) -> int:
        """Gives the tick under the pointer, or that of a flag that is close to it."""
        near = [
            each.tick for each in self._comparison.divergences if abs(self._x(area, each.tick) - x) < REACH
        ]
        return near[0] if near else round((x - area.x) / area.width * self._span)

"""A strip of what the agent has done lately: its states, its goals, a network's output, or else its skills."""

import collections
import colorsys
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from games.engine.brains.registry import kind_of
from games.engine.debug_frame import RECENT_SECONDS, DebugFrame
from games.engine.frame import Frame
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour
from games.ui.inspector.page import HEADING, Column

HEIGHT = 22
MAX_STEP = 120  # ticks; a longer step in time counts as a jump
MAX_BACKFILL = 60  # earlier ticks read in one frame; a replay has to unpack them
GOLDEN_TURN = 0.381966  # the golden angle in turns; steps of it round the colour wheel keep hues far apart


@dataclass
class Span:
    label: str
    first: int  # ticks
    last: int


class History:
    """`look_back(ticks)` gives an earlier frame of this round, and `skills_of` the skills in use in a frame."""

    def __init__(
        self,
        look_back: Callable[[int], DebugFrame],
        skills_of: Callable[[Frame, int], list[str]],
        ticks_per_second: int,
        turn_based: bool,
    ) -> None:
        self.spans = collections.deque[Span]()
        self._look_back, self._skills_of = look_back, skills_of
        self._ticks_per_second, self._turn_based = ticks_per_second, turn_based
        self.length = RECENT_SECONDS * ticks_per_second
        self._about = (-1, -1, 0)  # the agent, the round and the output that the spans describe
        self.colours: dict[str, Colour] = {}

    def update(self, agent: int, output: int = 0) -> None:
        """Reads the new frames. After a jump, such as a seek, the strip fills in from the right over a few calls.

        For a network it follows one `output`, since all of them together change too often to be read.
        """
        now = self._look_back(0).frame
        oldest = max(now.tick - self.length, 0)
        while self.spans and self.spans[-1].first > now.tick:  # time has run backwards
            self.spans.pop()
        if self.spans:
            self.spans[-1].last = min(self.spans[-1].last, now.tick)
        jumped = not self.spans or self.spans[-1].last < max(oldest, now.tick - MAX_STEP)
        if afresh := jumped or self._about != (agent, now.round, output):
            self._about = (agent, now.round, output)
            self.spans.clear()
        for tick in range(self.spans[-1].last + 1 if self.spans else now.tick, now.tick + 1):
            label = self._label(self._look_back(now.tick - tick), agent, output)
            if self.spans and self.spans[-1].label == label:
                self.spans[-1].last = tick
            else:
                self.spans.append(Span(label, tick, tick))
        if afresh:
            return
        for tick in reversed(range(oldest, self.spans[0].first)[-MAX_BACKFILL:]):
            label = self._label(self._look_back(now.tick - tick), agent, output)
            if self.spans[0].label == label:
                self.spans[0].first = tick
            else:
                self.spans.appendleft(Span(label, tick, tick))
        while self.spans[0].last < oldest:
            self.spans.popleft()
        self.spans[0].first = max(self.spans[0].first, oldest)

    def draw(self, page: Column, shown: Callable[[str], str] = str) -> None:
        """Time runs from left to right, and ends at the present. `shown` puts a label into words."""
        canvas, spans = page.canvas, self.spans
        area = FRect(PAD, page.y + GAP + (0 if page.brief else HEADING), canvas.width - 2 * PAD, HEIGHT)
        canvas.fill(theme.INK, area)
        pointer, described = page.gui.input.pointer(canvas), spans[-1]
        per_tick = area.width / (self.length + 1)
        for span in spans:
            left = area.right - (spans[-1].last + 1 - span.first) * per_tick
            box = FRect(left, area.y, (span.last + 1 - span.first) * per_tick, HEIGHT)
            if box.collidepoint(pointer):
                described = span
            if span.label:
                canvas.fill(colour_of(self.colours, span.label), box)
                if box.width > 24 and canvas.text_width(shown(span.label), SMALL - 2) < box.width - 4:
                    canvas.text(shown(span.label), box.center, SMALL - 2, theme.INK, "center")
        if not page.brief:
            page.heading(tr("Recently"), self._in_words(described, shown))
        page.y = area.bottom

    def _in_words(self, span: Span, shown: Callable[[str], str]) -> str:
        what, seconds = (
            shown(span.label) or tr("nothing"),
            (span.last + 1 - span.first) / self._ticks_per_second,
        )
        if self._turn_based:
            return what
        return tr("{what} for {seconds:.1f} s", what=what, seconds=min(seconds, RECENT_SECONDS))

    def _label(self, debug: DebugFrame, agent: int, output: int) -> str:
        frame, brain = debug.frame, debug.setup.brain_of(agent)
        activity = kind_of(brain).activity(frame.thoughts[agent], brain.outline, output)
        return activity or " + ".join(self._skills_of(frame, agent))


def colour_of(colours: dict[str, Colour], label: str) -> Colour:
    """A label that is not among the `colours` yet is given a new one."""
    if label not in colours:
        hue = (0.55 + len(colours) * GOLDEN_TURN) % 1
        colours[label] = tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.42, 0.86))
    return colours[label]

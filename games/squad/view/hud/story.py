"""Tells how the ally felt during a match, for the end screen: a headline, a plot and the turning points."""

import collections
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ai.arrays import Json
from ai.emotion import PLEASANT
from ai.emotion.chronicle import SECONDS_KEPT
from ai.emotion.levels import NONE
from ai.messages import N_
from games.engine.language import tr, translate
from games.engine.replay import Replay
from games.engine.replay.descriptions import clock
from games.squad.rules import ALLY
from games.squad.view import names
from games.squad.view.characters import faces
from games.squad.view.expressions import NEUTRAL, expression_of
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.plot import LABEL, Plot
from games.ui.graphics.theme import GAP, MUTED, PAD, SMALL

CHAPTERS, CHAPTER_HEIGHT, RIBBON, BADGE = 3, 58, 6, 9
NOTABLE = 0.25  # a tone must fill this share of a period to count as the period's tone

LEVEL, WARM, COLD, TROUBLED = "level", "warm", "cold", "troubled"
_HOSTILE = ("reproach", "anger", "resentment", "gloating", "disliking")
_HEADLINES = {  # by the tone of the first half, and that of the second
    (WARM, WARM): N_("Your ally was glad to fight beside you."),
    (WARM, COLD): N_("It began well, but your ally turned against you."),
    (WARM, TROUBLED): N_("It began well, but your ally lost heart."),
    (WARM, LEVEL): N_("It began well, and then cooled."),
    (COLD, WARM): N_("You fell out, and won your ally back."),
    (COLD, COLD): N_("You lost your ally early, and for good."),
    (COLD, TROUBLED): N_("You fell out, and your ally lost heart."),
    (COLD, LEVEL): N_("You fell out, but it passed."),
    (TROUBLED, WARM): N_("After a shaky start, your ally took heart."),
    (TROUBLED, COLD): N_("Your ally had a hard time, and blamed you."),
    (TROUBLED, TROUBLED): N_("Your ally had a hard time throughout."),
    (TROUBLED, LEVEL): N_("After a shaky start, your ally steadied."),
    (LEVEL, WARM): N_("Your ally warmed to you."),
    (LEVEL, COLD): N_("Your ally came to despise you."),
    (LEVEL, TROUBLED): N_("Your ally lost heart."),
    (LEVEL, LEVEL): N_("Your ally kept a level head."),
}


class Span(NamedTuple):
    """A stretch of seconds with one emotion active."""

    name: str
    type: str
    first: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.first


def whole_match(replay: Replay, trace: str) -> list[list[int]]:
    """Returns one of the ally's traces as [column][second]. Each frame holds the last minute, so few are read."""
    stride, last = SECONDS_KEPT * replay.ticks_per_second, len(replay) - 1
    seconds: dict[int, tuple[int, ...]] = {}
    for index in (*range(stride, last, stride), last):
        affect = replay[index].thoughts[ALLY]["affect"]
        samples = list(zip(*affect["past"][trace], strict=True))
        seconds |= dict(enumerate(samples, start=int(affect["time"]) + 1 - len(samples)))
    return [list(column) for column in zip(*seconds.values(), strict=True)]


def spans_of(active: Sequence[int], emotions: Sequence[Json]) -> list[Span]:
    """`active` is the number of the active emotion at each second."""
    spans, first = [], 0
    for number, run in itertools.groupby(active):
        end = first + len(list(run))
        if number != NONE:
            spans.append(Span(emotions[number]["name"], emotions[number]["type"], first, end))
        first = end
    return spans


def headline(spans: Sequence[Span], seconds: int) -> str:
    return tr(_HEADLINES[_tone(spans, 0, seconds / 2), _tone(spans, seconds / 2, seconds)])


def turning_points(spans: Sequence[Span]) -> list[Span]:
    """Picks the longest span of each emotion, and then the longest of the rest. Returns them in order of time."""
    longest_first = sorted(spans, key=lambda span: -span.length)
    longest_of = {span.name: span for span in reversed(longest_first)}
    telling = sorted(longest_first, key=lambda span: span is not longest_of[span.name])
    return sorted(telling[:CHAPTERS], key=lambda span: span.first)


def _tone(spans: Sequence[Span], start: float, end: float) -> str:
    seconds = collections.defaultdict[str, float](float, {LEVEL: NOTABLE * (end - start)})
    for span in spans:
        kindly = span.type in PLEASANT or span.type == "pity"
        tone = COLD if span.type in _HOSTILE else WARM if kindly else TROUBLED
        seconds[tone] += max(min(span.end, end) - max(span.first, start), 0)
    return max(seconds, key=seconds.__getitem__)


def draw_story(canvas: Canvas, replay: Replay) -> None:
    canvas.panel(canvas.rect, theme.RAISED)
    if "affect" not in replay[0].thoughts[ALLY]:
        canvas.sprite(faces.head(ALLY, NEUTRAL), (canvas.width / 2, canvas.height / 2 - 18), 34)
        words = tr("Your ally felt nothing, whatever you did.")
        canvas.text(words, (canvas.width / 2, canvas.height / 2 + 46), anchor="center", face="bold")
        return
    emotions, [active] = replay[0].thoughts[ALLY]["emotions"], whole_match(replay, "active")
    spans = spans_of(active, emotions)
    title = canvas.text(headline(spans, len(active)), (PAD, 20), face="bold")
    _draw_shares(canvas, FRect(title.right, 10, canvas.width - PAD - title.right, 22), spans, len(active))
    area = FRect(PAD, 38, canvas.width - 2 * PAD, canvas.height - 38 - RIBBON - CHAPTER_HEIGHT - 2 * GAP)
    plot = Plot(canvas, area, (0, len(active)), (-4, 104))
    _draw_spans(plot, spans)
    for emotion, levels in zip(emotions, whole_match(replay, "levels"), strict=True):
        if any(span.name == emotion["name"] for span in spans) or not spans:
            plot.curve(list(enumerate(levels)), expression_of(emotion["type"]).colour)

    chapters, width = turning_points(spans), (area.width + GAP) / CHAPTERS
    top, x = canvas.height - CHAPTER_HEIGHT - GAP, -math.inf
    for number, span in enumerate(chapters):
        box = FRect(PAD + number * width, top, width - GAP, CHAPTER_HEIGHT)
        _draw_chapter(canvas, box, span, replay)
        x = min(max(plot.point(span.first, 0)[0], x + 2 * BADGE), canvas.width - BADGE)
        for centre in ((x, area.bottom + RIBBON / 2), (box.x + 58, box.y + 12)):
            _draw_badge(canvas, centre, number + 1, span)
    if not chapters:
        words = tr("No feeling ever passed its threshold.")
        canvas.text(words, (canvas.width / 2, top + CHAPTER_HEIGHT / 2), SMALL, MUTED, "center")


def _draw_shares(canvas: Canvas, room: FRect, spans: Sequence[Span], seconds: int) -> None:
    """Lists the emotions that took the most time, as many as fit."""
    lengths = collections.Counter[tuple[str, str]]()
    for span in spans:
        lengths[span.name, span.type] += span.length
    right = room.right
    for (name, kind), length in lengths.most_common():
        label = f"{names.label(name)} {length / seconds:.0%}"
        if right - canvas.text_width(label, SMALL - 1, "bold") < room.left + PAD:
            break
        colour = expression_of(kind).colour
        right = canvas.text(label, (right, room.centery), SMALL - 1, colour, "midright", "bold").left - 12


def _draw_spans(plot: Plot, spans: Sequence[Span]) -> None:
    canvas, area = plot.canvas, plot.area
    canvas.fill(theme.PANEL, (*area.topleft, area.width, area.height + RIBBON))
    for span in spans:
        left, right = plot.point(span.first, 0)[0], plot.point(span.end, 0)[0]
        colour = expression_of(span.type).colour
        canvas.fill(theme.blend(theme.PANEL, colour, 0.14), (left, area.y, right - left, area.height))
        canvas.fill(colour, (left, area.bottom, right - left, RIBBON))


def _draw_badge(canvas: Canvas, centre: tuple[float, float], number: int, span: Span) -> None:
    canvas.circle(theme.INK, centre, BADGE)
    canvas.circle(expression_of(span.type).colour, centre, BADGE - 1)
    canvas.text(str(number), (centre[0], centre[1] - 1), LABEL, theme.INK, "center", "bold")


def _draw_chapter(canvas: Canvas, box: FRect, span: Span, replay: Replay) -> None:
    expression = expression_of(span.type)
    canvas.sprite(faces.head(ALLY, expression), (box.x + 22, box.centery + 2), 19)
    title = f"{clock(span.first)}  {names.label(span.name)}"
    canvas.text(title, (box.x + 72, box.y + 11), SMALL, expression.colour, face="bold", width=box.width - 72)
    cause = replay[min(span.first * replay.ticks_per_second, len(replay) - 1)].thoughts[ALLY]["cause"]
    words = tr("because {cause}", cause=translate(cause))
    canvas.paragraph(words, (box.x + 50, box.y + 21), box.width - 50, SMALL - 1, height=box.height - 21)

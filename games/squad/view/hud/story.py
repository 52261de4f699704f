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
from games.squad.view.expressions import NEUTRAL, Expression, expression_of
from games.squad.view.hud.deeds import deeds_in
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.plot import LABEL, Plot
from games.ui.graphics.theme import GAP, MUTED, PAD, SMALL

CHAPTERS, CHAPTER_HEIGHT, RIBBON, BADGE = 3, 58, 6, 9
DEED = Expression("fondness", theme.GOOD)
STILL = 3  # seconds; an emotion that was active this near to the end had not passed

WARM, COLD, TROUBLED = "warm", "cold", "troubled"
_HOSTILE = ("reproach", "anger", "resentment", "gloating", "disliking")
_THROUGHOUT = {  # a tone that filled most of the match
    WARM: N_("Your ally was glad to fight beside you."),
    COLD: N_("Your ally despised you for most of the fight."),
    TROUBLED: N_("Your ally had a hard time throughout."),
}
_AT_THE_END = {
    WARM: N_("Your ally warmed to you."),
    COLD: N_("Your ally came to despise you."),
    TROUBLED: N_("Your ally lost heart."),
}
_FOR_A_WHILE = {
    WARM: N_("Your ally was glad for a while."),
    COLD: N_("You fell out, but it passed."),
    TROUBLED: N_("Your ally was shaken, but steadied."),
}
_TURNS = {  # by the tone with which it ended, and the other tone before that
    (COLD, WARM): N_("Your ally was glad, and then turned against you."),
    (TROUBLED, WARM): N_("Your ally was glad, and then lost heart."),
    (WARM, COLD): N_("You fell out, and won your ally back."),
    (TROUBLED, COLD): N_("You fell out, and your ally lost heart."),
    (WARM, TROUBLED): N_("Your ally was shaken, and then took heart."),
    (COLD, TROUBLED): N_("Your ally had a hard time, and blamed you."),
}
_MIXED = {  # by the tone that took the most time
    WARM: N_("Your ally had more good moments than bad."),
    COLD: N_("Your ally's longest feeling was contempt."),
    TROUBLED: N_("Your ally had more bad moments than good."),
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


class Chapter(NamedTuple):
    """One of the moments under the plot."""

    second: int
    title: str
    words: str
    expression: Expression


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
    """Says only what the plot shows: which tones there were, how long they took, and how it ended."""
    if not spans:
        return tr("Your ally kept a level head.")
    lengths = collections.Counter[str]()
    for span in spans:
        lengths[_tone(span)] += span.length
    [(longest, length)], last = lengths.most_common(1), _tone(spans[-1])
    lasted = spans[-1].end >= seconds - STILL
    if len(lengths) == 1:
        return tr((_THROUGHOUT if length > seconds / 2 else _AT_THE_END if lasted else _FOR_A_WHILE)[last])
    if not lasted:
        return tr(_MIXED[longest])
    return tr(_TURNS[last, next(tone for tone in map(_tone, reversed(spans)) if tone != last)])


def turning_points(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """Returns the longest span of each emotion, and then the other spans. Both lists start with their longest."""
    longest_first = sorted(spans, key=lambda span: -span.length)
    longest_of = {span.name: span for span in reversed(longest_first)}
    chief = [span for span in longest_first if span is longest_of[span.name]]
    return chief, [span for span in longest_first if span not in chief]


def chapters_of(replay: Replay, spans: Sequence[Span]) -> list[Chapter]:
    """Picks moments that all differ: one of each emotion, then deeds, and then emotions that had other causes."""

    def felt(span: Span) -> Chapter:
        cause = replay[min(span.first * replay.ticks_per_second, len(replay) - 1)].thoughts[ALLY]["cause"]
        words = tr("because {cause}", cause=translate(cause))
        return Chapter(span.first, names.label(span.name), words, expression_of(span.type))

    chief, others = turning_points(spans)
    done = (Chapter(*deed, DEED) for deed in deeds_in(replay))
    picked: dict[tuple[str, str], Chapter] = {}
    for chapter in itertools.chain(map(felt, chief), done, map(felt, others)):
        picked.setdefault((chapter.title, chapter.words), chapter)
        if len(picked) == CHAPTERS:
            break
    return sorted(picked.values())


def _tone(span: Span) -> str:
    kindly = span.type in PLEASANT or span.type == "pity"
    return COLD if span.type in _HOSTILE else WARM if kindly else TROUBLED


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

    chapters, width = chapters_of(replay, spans), (area.width + GAP) / CHAPTERS
    top, x = canvas.height - CHAPTER_HEIGHT - GAP, -math.inf
    for number, chapter in enumerate(chapters):
        box = FRect(PAD + number * width, top, width - GAP, CHAPTER_HEIGHT)
        _draw_chapter(canvas, box, chapter)
        x = min(max(plot.point(chapter.second, 0)[0], x + 2 * BADGE), canvas.width - BADGE)
        for centre in ((x, area.bottom + RIBBON / 2), (box.x + 58, box.y + 12)):
            _draw_badge(canvas, centre, number + 1, chapter)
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


def _draw_badge(canvas: Canvas, centre: tuple[float, float], number: int, chapter: Chapter) -> None:
    canvas.circle(theme.INK, centre, BADGE)
    canvas.circle(chapter.expression.colour, centre, BADGE - 1)
    canvas.text(str(number), (centre[0], centre[1] - 1), LABEL, theme.INK, "center", "bold")


def _draw_chapter(canvas: Canvas, box: FRect, chapter: Chapter) -> None:
    canvas.sprite(faces.head(ALLY, chapter.expression), (box.x + 22, box.centery + 2), 19)
    title, colour = f"{clock(chapter.second)}  {chapter.title}", chapter.expression.colour
    canvas.text(title, (box.x + 72, box.y + 11), SMALL, colour, face="bold", width=box.width - 72)
    canvas.paragraph(
        chapter.words, (box.x + 50, box.y + 21), box.width - 50, SMALL - 1, height=box.height - 21
    )

"""The story of the relationship, for the end screen: how it went, the ally's feelings, and the turning points."""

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
NOTABLE = 0.25  # the share of a stretch of time from which a tone is its story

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


class Spell(NamedTuple):
    """A stretch of seconds with one emotion active."""

    name: str
    type: str
    first: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.first


def whole_match(replay: Replay, trace: str) -> list[list[int]]:
    """[column][second] of one of the ally's traces. A frame holds the minute before it, so few are unpacked."""
    stride, last = SECONDS_KEPT * replay.ticks_per_second, len(replay) - 1
    seconds: dict[int, tuple[int, ...]] = {}
    for index in (*range(stride, last, stride), last):
        affect = replay[index].thoughts[ALLY]["affect"]
        samples = list(zip(*affect["past"][trace], strict=True))
        seconds |= dict(enumerate(samples, start=int(affect["time"]) + 1 - len(samples)))
    return [list(column) for column in zip(*seconds.values(), strict=True)]


def spells_of(active: Sequence[int], emotions: Sequence[Json]) -> list[Spell]:
    """`active` is the number of the active emotion at each second."""
    spells, first = [], 0
    for number, run in itertools.groupby(active):
        end = first + len(list(run))
        if number != NONE:
            spells.append(Spell(emotions[number]["name"], emotions[number]["type"], first, end))
        first = end
    return spells


def headline(spells: Sequence[Spell], seconds: int) -> str:
    return tr(_HEADLINES[_tone(spells, 0, seconds / 2), _tone(spells, seconds / 2, seconds)])


def turning_points(spells: Sequence[Spell]) -> list[Spell]:
    """The longest spell of each emotion, and then the longest of the rest, in the order that they came."""
    longest_first = sorted(spells, key=lambda spell: -spell.length)
    longest_of = {spell.name: spell for spell in reversed(longest_first)}
    telling = sorted(longest_first, key=lambda spell: spell is not longest_of[spell.name])
    return sorted(telling[:CHAPTERS], key=lambda spell: spell.first)


def _tone(spells: Sequence[Spell], start: float, end: float) -> str:
    seconds = collections.defaultdict[str, float](float, {LEVEL: NOTABLE * (end - start)})
    for spell in spells:
        kindly = spell.type in PLEASANT or spell.type == "pity"
        tone = COLD if spell.type in _HOSTILE else WARM if kindly else TROUBLED
        seconds[tone] += max(min(spell.end, end) - max(spell.first, start), 0)
    return max(seconds, key=seconds.__getitem__)


def draw_story(canvas: Canvas, replay: Replay) -> None:
    canvas.panel(canvas.rect, theme.RAISED)
    if "affect" not in replay[0].thoughts[ALLY]:
        canvas.sprite(faces.head(ALLY, NEUTRAL), (canvas.width / 2, canvas.height / 2 - 18), 34)
        words = tr("Your ally felt nothing, whatever you did.")
        canvas.text(words, (canvas.width / 2, canvas.height / 2 + 46), anchor="center", face="bold")
        return
    emotions, [active] = replay[0].thoughts[ALLY]["emotions"], whole_match(replay, "active")
    spells = spells_of(active, emotions)
    title = canvas.text(headline(spells, len(active)), (PAD, 20), face="bold")
    _draw_shares(canvas, FRect(title.right, 10, canvas.width - PAD - title.right, 22), spells, len(active))
    area = FRect(PAD, 38, canvas.width - 2 * PAD, canvas.height - 38 - RIBBON - CHAPTER_HEIGHT - 2 * GAP)
    plot = Plot(canvas, area, (0, len(active)), (-4, 104))
    _draw_spells(plot, spells)
    for emotion, levels in zip(emotions, whole_match(replay, "levels"), strict=True):
        if any(spell.name == emotion["name"] for spell in spells) or not spells:
            plot.curve(list(enumerate(levels)), expression_of(emotion["type"]).colour)

    chapters, width = turning_points(spells), (area.width + GAP) / CHAPTERS
    top, x = canvas.height - CHAPTER_HEIGHT - GAP, -math.inf
    for number, spell in enumerate(chapters):
        box = FRect(PAD + number * width, top, width - GAP, CHAPTER_HEIGHT)
        _draw_chapter(canvas, box, spell, replay)
        x = min(max(plot.point(spell.first, 0)[0], x + 2 * BADGE), canvas.width - BADGE)
        for centre in ((x, area.bottom + RIBBON / 2), (box.x + 58, box.y + 12)):
            _draw_badge(canvas, centre, number + 1, spell)
    if not chapters:
        words = tr("No feeling ever passed its threshold.")
        canvas.text(words, (canvas.width / 2, top + CHAPTER_HEIGHT / 2), SMALL, MUTED, "center")


def _draw_shares(canvas: Canvas, room: FRect, spells: Sequence[Spell], seconds: int) -> None:
    """The greatest shares of the time, as many as fit."""
    lengths = collections.Counter[tuple[str, str]]()
    for spell in spells:
        lengths[spell.name, spell.type] += spell.length
    right = room.right
    for (name, kind), length in lengths.most_common():
        label = f"{names.current_language(name)} {length / seconds:.0%}"
        if right - canvas.text_width(label, SMALL - 1, "bold") < room.left + PAD:
            break
        colour = expression_of(kind).colour
        right = canvas.text(label, (right, room.centery), SMALL - 1, colour, "midright", "bold").left - 12


def _draw_spells(plot: Plot, spells: Sequence[Spell]) -> None:
    canvas, area = plot.canvas, plot.area
    canvas.fill(theme.PANEL, (*area.topleft, area.width, area.height + RIBBON))
    for spell in spells:
        left, right = plot.point(spell.first, 0)[0], plot.point(spell.end, 0)[0]
        colour = expression_of(spell.type).colour
        canvas.fill(theme.blend(theme.PANEL, colour, 0.14), (left, area.y, right - left, area.height))
        canvas.fill(colour, (left, area.bottom, right - left, RIBBON))


def _draw_badge(canvas: Canvas, centre: tuple[float, float], number: int, spell: Spell) -> None:
    canvas.circle(theme.INK, centre, BADGE)
    canvas.circle(expression_of(spell.type).colour, centre, BADGE - 1)
    canvas.text(str(number), (centre[0], centre[1] - 1), LABEL, theme.INK, "center", "bold")


def _draw_chapter(canvas: Canvas, box: FRect, spell: Spell, replay: Replay) -> None:
    expression = expression_of(spell.type)
    canvas.sprite(faces.head(ALLY, expression), (box.x + 22, box.centery + 2), 19)
    title = f"{clock(spell.first)}  {names.current_language(spell.name)}"
    canvas.text(title, (box.x + 72, box.y + 11), SMALL, expression.colour, face="bold", width=box.width - 72)
    cause = replay[min(spell.first * replay.ticks_per_second, len(replay) - 1)].thoughts[ALLY]["cause"]
    words = tr("because {cause}", cause=translate(cause))
    canvas.paragraph(words, (box.x + 50, box.y + 21), box.width - 50, SMALL - 1, height=box.height - 21)

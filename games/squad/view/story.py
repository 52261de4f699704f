"""The story of the relationship, for the end screen: how it went, the ally's feelings, and the turning points."""

import collections
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ai.arrays import Json
from ai.emotion import PLEASANT
from ai.emotion.chronicle import SECONDS_KEPT
from games.engine.replay import Replay
from games.engine.wording import clock
from games.squad.rules import ALLY
from games.squad.view import faces
from games.squad.view.expressions import NEUTRAL, expression_of
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.plot import LABEL, Plot
from games.ui.theme import GAP, MUTED, PAD, SMALL

CHAPTERS, CHAPTER_HEIGHT, RIBBON = 3, 58, 6
NOTABLE = 0.25  # the share of a stretch of time from which a tone is its story

LEVEL, WARM, COLD, TROUBLED = "level", "warm", "cold", "troubled"
_HOSTILE = ("reproach", "anger", "resentment", "gloating", "disliking")
_HEADLINES = {  # by the tone of the first half, and that of the second
    (WARM, WARM): "Your ally was glad to fight beside you.",
    (WARM, COLD): "It began well, but your ally turned against you.",
    (WARM, TROUBLED): "It began well, but your ally lost heart.",
    (WARM, LEVEL): "It began well, and then cooled.",
    (COLD, WARM): "You fell out, and won your ally back.",
    (COLD, COLD): "You lost your ally early, and for good.",
    (COLD, TROUBLED): "You fell out, and your ally lost heart.",
    (COLD, LEVEL): "You fell out, but it passed.",
    (TROUBLED, WARM): "After a shaky start, your ally took heart.",
    (TROUBLED, COLD): "Your ally had a hard time, and blamed you.",
    (TROUBLED, TROUBLED): "Your ally had a hard time throughout.",
    (TROUBLED, LEVEL): "After a shaky start, your ally steadied.",
    (LEVEL, WARM): "Your ally warmed to you.",
    (LEVEL, COLD): "Your ally came to despise you.",
    (LEVEL, TROUBLED): "Your ally lost heart.",
    (LEVEL, LEVEL): "Your ally kept a level head.",
}


class Spell(NamedTuple):
    """A stretch of frames with one emotion active."""

    name: str
    type: str
    first: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.first


def spells_of(replay: Replay) -> list[Spell]:
    types = {emotion["name"]: emotion["type"] for emotion in replay[0].thoughts[ALLY].get("emotions", ())}
    events = (each for record in replay.events_by_record() for each in record)
    changes = [(index, event.text) for index, event in events if event.kind == "feel" and event.agent == ALLY]
    ends = [*(index for index, _ in changes[1:]), len(replay)]
    return [
        Spell(name, types[name], first, end)
        for (first, name), end in zip(changes, ends, strict=False)
        if name in types
    ]


def headline(spells: Sequence[Spell], frames: int) -> str:
    return _HEADLINES[_tone(spells, 0, frames / 2), _tone(spells, frames / 2, frames)]


def turning_points(spells: Sequence[Spell]) -> list[Spell]:
    """The longest spell of each emotion, and then the longest of the rest, in the order that they came."""
    longest_first = sorted(spells, key=lambda spell: -spell.length)
    longest_of = {spell.name: spell for spell in reversed(longest_first)}
    telling = sorted(longest_first, key=lambda spell: spell is not longest_of[spell.name])
    return sorted(telling[:CHAPTERS], key=lambda spell: spell.first)


def _tone(spells: Sequence[Spell], start: float, end: float) -> str:
    frames = collections.defaultdict[str, float](float, {LEVEL: NOTABLE * (end - start)})
    for spell in spells:
        kindly = spell.type in PLEASANT or spell.type == "pity"
        tone = COLD if spell.type in _HOSTILE else WARM if kindly else TROUBLED
        frames[tone] += max(min(spell.end, end) - max(spell.first, start), 0)
    return max(frames, key=frames.__getitem__)


def draw_story(canvas: Canvas, replay: Replay) -> None:
    canvas.panel(canvas.rect, theme.RAISED)
    if "affect" not in replay[0].thoughts[ALLY]:
        canvas.sprite(faces.head(ALLY, NEUTRAL), (canvas.width / 2, canvas.height / 2 - 18), 34)
        words = "Your ally felt nothing, whatever you did."
        canvas.text(words, (canvas.width / 2, canvas.height / 2 + 46), anchor="center", face="bold")
        return
    spells = spells_of(replay)
    title = canvas.text(headline(spells, len(replay)), (PAD, 20), face="bold")
    _draw_shares(canvas, FRect(title.right, 10, canvas.width - PAD - title.right, 22), spells, len(replay))
    area = FRect(PAD, 38, canvas.width - 2 * PAD, canvas.height - 38 - RIBBON - CHAPTER_HEIGHT - 2 * GAP)
    plot = Plot(canvas, area, (0, len(replay)), (-4, 104))
    _draw_levels(plot, replay, spells)

    chapters, width = turning_points(spells), (area.width + GAP) / CHAPTERS
    top = canvas.height - CHAPTER_HEIGHT - GAP
    for number, spell in enumerate(chapters):
        _draw_chapter(
            plot, FRect(PAD + number * width, top, width - GAP, CHAPTER_HEIGHT), number, spell, replay
        )
    if not chapters:
        words = "No feeling ever passed its threshold."
        canvas.text(words, (canvas.width / 2, top + CHAPTER_HEIGHT / 2), SMALL, MUTED, "center")


def _draw_shares(canvas: Canvas, room: FRect, spells: Sequence[Spell], frames: int) -> None:
    """The greatest shares of the time, as many as fit."""
    lengths = collections.Counter[tuple[str, str]]()
    for spell in spells:
        lengths[spell.name, spell.type] += spell.length
    right = room.right
    for (name, kind), length in lengths.most_common():
        label = f"{name.replace('_', ' ')} {length / frames:.0%}"
        if right - canvas.text_width(label, SMALL - 1, "bold") < room.left + PAD:
            break
        colour = expression_of(kind).colour
        right = canvas.text(label, (right, room.centery), SMALL - 1, colour, "midright", "bold").left - 12


def _draw_levels(plot: Plot, replay: Replay, spells: Sequence[Spell]) -> None:
    canvas, area, rate = plot.canvas, plot.area, replay.ticks_per_second
    canvas.fill(theme.PANEL, (*area.topleft, area.width, area.height + RIBBON))
    for spell in spells:
        left, right = plot.point(spell.first, 0)[0], plot.point(spell.end, 0)[0]
        colour = expression_of(spell.type).colour
        canvas.fill(theme.blend(theme.PANEL, colour, 0.14), (left, area.y, right - left, area.height))
        canvas.fill(colour, (left, area.bottom, right - left, RIBBON))
    # Each frame's thoughts hold the minute before it, so one frame a minute is all that need be unpacked.
    stride, last = SECONDS_KEPT * rate, len(replay) - 1
    minutes: list[Json] = [replay[index].thoughts[ALLY] for index in (*range(stride, last, stride), last)]
    for place, emotion in enumerate(minutes[0]["emotions"]):
        levels = {
            (int(thoughts["affect"]["time"]) - age) * rate: level
            for thoughts in minutes
            for age, level in enumerate(reversed(thoughts["affect"]["past"]["levels"][place]))
        }
        if any(levels.values()):
            plot.curve(sorted(levels.items()), expression_of(emotion["type"]).colour)


def _draw_chapter(plot: Plot, box: FRect, number: int, spell: Spell, replay: Replay) -> None:
    canvas, expression = plot.canvas, expression_of(spell.type)
    canvas.sprite(faces.head(ALLY, expression), (box.x + 22, box.centery + 2), 19)
    for centre in ((plot.point(spell.first, 0)[0], plot.area.bottom + RIBBON / 2), (box.x + 58, box.y + 12)):
        canvas.circle(theme.INK, centre, 9)
        canvas.circle(expression.colour, centre, 8)
        canvas.text(str(number + 1), (centre[0], centre[1] - 1), LABEL, theme.INK, "center", "bold")
    title = f"{clock(spell.first / replay.ticks_per_second)}  {spell.name.replace('_', ' ').capitalize()}"
    canvas.text(title, (box.x + 72, box.y + 11), SMALL, expression.colour, face="bold", width=box.width - 72)
    cause = f"because {replay[spell.first].thoughts[ALLY]['cause']}"
    for line, words in enumerate(canvas.wrap(cause, box.width - 50, SMALL - 1)[:2]):
        canvas.text(words, (box.x + 50, box.y + 31 + 16 * line), SMALL - 1)

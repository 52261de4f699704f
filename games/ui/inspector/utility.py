"""A utility brain's thoughts: a bar for each option, and each response curve with its present point."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from pygame import FRect

from ai.arrays import Json
from ai.utility.curves import clamp, normalise, respond
from games.engine.brains.conditions import value_of
from games.engine.brains.kind import Part
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, SMALL, Colour
from games.ui.inspector import conditions
from games.ui.inspector.conditions import number
from games.ui.inspector.page import Column, draw_mark
from games.ui.inspector.part_rows import part_row
from games.ui.inspector.subject import Subject

ROW, NAME, SCORE, LEAST_BAR = 24, 96, 38, 60
SMALL_CURVE, LARGE_CURVE = (30, 18), (104, 44)
SEGMENTS = 10
AXIS = 15  # the height of the numbers under a large curve


class Reading(NamedTuple):
    """A consideration, worked out again from the senses in the frame."""

    curve: str
    start: float
    end: float
    floor: float
    x: float  # from 0 at the start to 1 at the end
    response: float


def utility(page: Column, subject: Subject) -> None:
    options, chosen = subject.outline["options"], subject.thoughts["options"]
    digits = iter(subject.thoughts["held"])
    held = {option["name"]: [next(digits) == "1" for _ in option["requirements"]] for option in options}
    groups = list(dict.fromkeys(option["group"] for option in options))
    pointed = []
    for group in groups:
        title = tr("Options: {group}", group=group) if group else tr("Options")
        page.heading(title, tr("point at one for its curves") if group == groups[0] else "")
        for option in options:
            if option["group"] == group and _draw_option(page, subject, option, all(held[option["name"]])):
                pointed = [option["name"]]
    with page.stable_height(subject.cache, "why"):
        page.note(translate(subject.thoughts["why"]), theme.WARN)
    with page.stable_height(subject.cache, "curves"):
        for option in options:
            if option["name"] in (pointed or chosen):
                _draw_details(page, subject, option, held[option["name"]])


def _draw_option(page: Column, subject: Subject, option: Json, is_allowed: bool) -> bool:
    """Draws its name, its bar and its curves in miniature. Returns whether the user points at it."""
    canvas, name, area = page.canvas, option["name"], page.row(ROW)
    score, is_chosen = subject.thoughts["scores"][name], name in subject.thoughts["options"]
    full = subject.cache["highest_score"] = max(subject.cache.get("highest_score", 1), score)
    is_pointed = part_row(page, subject, area, Part(name), is_chosen)
    if not page.shows(area):
        return is_pointed
    ink, face = (theme.TEXT, "bold") if is_chosen else (theme.MUTED, "regular")
    colour, step = page.accent if is_chosen else theme.MUTED, SMALL_CURVE[0] + 3
    most = max(len(each["considerations"]) for each in subject.outline["options"])
    curves = min(most, max(int((area.width - NAME - SCORE - LEAST_BAR) // step), 0))
    right = area.right - curves * step
    canvas.text(name, area.midleft, SMALL, ink, face=face, width=NAME - 4)
    canvas.bar((area.x + NAME, area.centery - 4, right - SCORE - area.x - NAME, 8), score / full, colour)
    if is_allowed:
        shown = f"{score:.2f}" if score < 10 else number(score)
        canvas.text(shown, (right - 4, area.centery), SMALL - 1, ink, "midright", width=SCORE - 6)
    else:
        draw_mark(canvas, (right - SCORE / 2, area.centery), False)
    for place, written in enumerate(option["considerations"][:curves]):
        box = FRect((right + place * step + 3, area.centery - SMALL_CURVE[1] / 2), SMALL_CURVE)
        _draw_curve(canvas, box, _read(written, subject.values), colour, dot=2.5)
    return is_pointed


def _draw_details(page: Column, subject: Subject, option: Json, held: list[bool]) -> None:
    """Shows the factors of one option's score."""
    readings = [_read(written, subject.values) for written in option["considerations"]]
    page.heading(option["name"], ", ".join(option["do"]))
    for text, holds in zip(option["requirements"], held, strict=True):
        page.condition("", text, holds, subject.values, subject.parameters)
    area = page.row()
    weight = number(value_of(option["weight"], subject.values))
    if option["weight"].replace(".", "").isdecimal():
        page.pair(area, tr("weight"), weight)
    else:
        page.pair(area, tr("weight: {formula}", formula=option["weight"]), weight)
    for written, reading in zip(option["considerations"], readings, strict=True):
        _draw_consideration(page, subject, written["input"], reading)


def _draw_consideration(page: Column, subject: Subject, formula: str, reading: Reading) -> None:
    canvas, left = page.canvas, LARGE_CURVE[0] + 1.5 * GAP
    pieces = conditions.typeset(formula, formula, page.row(0).width - left, canvas.scale)
    area = page.row(max(LARGE_CURVE[1] + AXIS, conditions.height(pieces) + conditions.LINE) + 4)
    if not page.shows(area):
        return
    box = FRect(area.topleft, LARGE_CURVE)
    _draw_curve(canvas, box, reading, page.accent, dot=4)
    (low, high), y = sorted((reading.start, reading.end)), box.bottom + AXIS / 2
    canvas.text(f"{low:.3g}", (box.left, y), SMALL - 3, theme.MUTED)
    canvas.text(f"{high:.3g}", (box.right, y), SMALL - 3, theme.MUTED, "midright")
    conditions.draw(canvas, (area.x + left, area.y), pieces, subject.values, subject.parameters, theme.TEXT)
    below = FRect(area.x + left, area.y + conditions.height(pieces), area.width - left, conditions.LINE)
    page.pair(below, reading.curve, f"× {reading.response:.2f}")


def _draw_curve(canvas: Canvas, box: FRect, reading: Reading, colour: Colour, dot: float) -> None:
    """The input grows to the right, so a curve whose `to` is below its `from` is mirrored."""
    canvas.panel(box, theme.INK, 3)
    plot = box.inflate(-2 * dot - 1, -2 * dot - 1)

    def point(x: float, y: float) -> tuple[float, float]:
        return plot.x + plot.width * (
            1 - x if reading.end < reading.start else x
        ), plot.bottom - plot.height * y

    canvas.line(colour, [point(x, y) for x, y in _shape(reading.curve, reading.floor)])
    canvas.circle(theme.WHITE if reading.response else theme.BAD, point(reading.x, reading.response), dot)


def _read(written: Json, values: Mapping[str, float]) -> Reading:
    return _reading(
        written["curve"], *(value_of(written[key], values) for key in ("input", "from", "to", "floor"))
    )


@functools.lru_cache(maxsize=256)
def _reading(curve: str, value: float, start: float, end: float, floor: float) -> Reading:
    x, lowest = normalise(np.array(value), np.array(start), np.array(end)), clamp(np.array(floor), 1)
    return Reading(curve, start, end, float(lowest), float(x), float(respond(curve, x, lowest)))


@functools.lru_cache(maxsize=256)
def _shape(curve: str, floor: float) -> list[tuple[float, float]]:
    x = np.linspace(0, 1, 2 if curve == "linear" else SEGMENTS + 1)
    return list(zip(x.tolist(), respond(curve, x, np.array(floor)).tolist(), strict=True))

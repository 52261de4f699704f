"""Emotions over the last minute against their thresholds, and what they did to the goal order."""

import itertools
from collections.abc import Sequence

from pygame import FRect

from ai.arrays import Json
from ai.emotion.chronicle import SECONDS_KEPT
from ai.goals.arbiter import INHIBITED
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.graphics.plot import LABEL, Plot
from games.ui.graphics.theme import GAP, SMALL
from games.ui.inspector.emotions.colours import colour_of
from games.ui.inspector.emotions.sliders import draw_sliders
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

LABELS = 126  # the width of the labels on the right of the plots
TALL, LOW, RANK_ROW = 46, 36, 16
GOAL_COLOURS = (theme.TEXT, theme.GOOD, (240, 150, 90), theme.ACCENT, theme.MUTED)
CHOSEN = "chosen"  # the key in `Subject.cache` of the emotion that was clicked


def emotions(page: Column, subject: Subject) -> None:
    thoughts = subject.thoughts
    page.heading(tr("Emotions"), _disposition(thoughts))
    if "affect" not in thoughts:  # a crowd keeps no history for each of its thousands
        for emotion in thoughts["emotions"]:
            bar = page.meter(emotion["name"], emotion["level"], f"{emotion['level']:.2f}", emotion["active"])
            page.canvas.fill(theme.TEXT, (bar.x + bar.width * emotion["threshold"] - 1, bar.y - 3, 2, 14))
        _draw_cause(page, subject)
        return
    _draw_cause(page, subject)
    chosen = min(subject.cache.get(CHOSEN, 0), len(thoughts["emotions"]) - 1)
    for index, emotion in enumerate(thoughts["emotions"]):
        area = page.row(TALL if len(thoughts["emotions"]) <= 3 else LOW)
        touch = page.gui.area(page.canvas, area, key=f"Emotion {emotion['name']}")
        if touch.chosen:
            subject.cache[CHOSEN] = index
        if page.shows(area):
            if touch.lit or (index == chosen and not page.brief):
                border = theme.WHITE if touch.focused else None
                page.canvas.panel(area.inflate(GAP, 0), theme.RAISED, 6, border, 2)
            _draw_level(page, area.inflate(0, -6), thoughts, index)
    if thoughts["affect"]["ranks"]:
        _draw_order(page, subject)
    _draw_time_axis(page)
    if not page.brief:
        draw_sliders(page, subject, thoughts["emotions"][chosen])


def _disposition(thoughts: Json) -> str:
    parts = [tr("mood {mood:+z.2f}", mood=thoughts["mood"])] if "mood" in thoughts else []
    for who, liking in thoughts.get("attitudes", {}).items():
        parts.append(tr("likes {who} {liking:+z.2f}", who=who, liking=liking))
    return "  ·  ".join(parts[:2])


def _draw_cause(page: Column, subject: Subject) -> None:
    active = next((emotion for emotion in subject.thoughts["emotions"] if emotion["active"]), None)
    cause = translate(subject.thoughts.get("cause") or "")
    with page.stable_height(subject.cache, "cause"):
        if active:
            name = active["name"].replace("_", " ").capitalize()
            words = tr("{name}, because {cause}.", name=name, cause=cause) if cause else f"{name}."
            page.note(words, colour_of(active.get("type", "")))
        else:
            page.note(tr("Neutral. Lately, {cause}.", cause=cause) if cause else tr("Neutral."))
    page.y += 4


def _plot(page: Column, area: FRect, up: tuple[float, float]) -> Plot:
    """Its x axis is the time in seconds, and ends at 0, which is now."""
    return Plot(page.canvas, FRect(area.x, area.y, area.width - LABELS, area.height), (-SECONDS_KEPT, 0), up)


def _over_time(affect: Json, past: Sequence[float], now: float) -> list[tuple[float, float]]:
    """The samples were taken on whole seconds."""
    latest = int(affect["time"]) - affect["time"]
    samples = [(max(latest - age, -SECONDS_KEPT), value) for age, value in enumerate(reversed(past))]
    return [*reversed(samples), (0, now)]


def _draw_level(page: Column, area: FRect, thoughts: Json, index: int) -> None:
    canvas, affect, emotion = page.canvas, thoughts["affect"], thoughts["emotions"][index]
    colour, plot, past = colour_of(emotion["type"]), _plot(page, area, (-3, 103)), affect["past"]
    canvas.fill(theme.INK, plot.area)
    was_active = [active == index for active in past["active"][0]]
    periods = _corners(_over_time(affect, was_active, emotion["active"]))
    for (start, on), (end, _) in itertools.pairwise(periods):
        if on:
            left, right = plot.point(start, 0)[0], plot.point(end, 0)[0]
            canvas.fill(theme.blend(theme.INK, colour, 0.24), (left, area.y, right - left, area.height))
    thresholds = _corners(_over_time(affect, past["thresholds"][index], 100 * emotion["threshold"]))
    canvas.line(theme.MUTED, [plot.point(*sample) for sample in thresholds])
    plot.curve(_corners(_over_time(affect, past["levels"][index], 100 * emotion["level"])), colour)

    left, face = plot.area.right + GAP, "bold" if emotion["active"] else "regular"
    canvas.text(emotion["name"], (left, area.centery - 9), SMALL, colour, face=face, width=LABELS - GAP)
    level = canvas.text(f"{emotion['level']:.2f}", (left, area.centery + 8), LABEL, face=face)
    threshold = tr("threshold {threshold:.2f}", threshold=emotion["threshold"])
    canvas.text(threshold, (level.right + 5, area.centery + 8), LABEL, theme.MUTED)


def _draw_order(page: Column, subject: Subject) -> None:
    """Draws a line for each top goal, as high as its rank. An inhibited goal drops to the red row."""
    canvas, affect = page.canvas, subject.thoughts["affect"]
    ranks: dict[str, int] = affect["ranks"]
    last = len(ranks) + 1
    page.y += 3
    area = page.row(last * RANK_ROW)
    if not page.shows(area):
        return
    plot = _plot(page, area, (last + 0.5, 0.5))
    canvas.fill(theme.INK, plot.area)
    red_row = FRect(area.x, area.bottom - RANK_ROW, plot.area.width, RANK_ROW)
    canvas.fill(theme.blend(theme.INK, theme.BAD, 0.16), red_row)
    red = theme.blend(theme.INK, theme.BAD, 0.7)
    canvas.text(tr("inhibited"), (red_row.x + 4, red_row.centery - 1), LABEL - 1, red)
    # The names go in the rows of their ranks; if several are inhibited, they take those that are left.
    vacant = [row for row in range(last, 0, -1) if row not in ranks.values()]
    pursued = subject.thoughts.get("goals", ())[:1]
    for index, (goal, rank) in enumerate(ranks.items()):
        colour = GOAL_COLOURS[index % len(GOAL_COLOURS)]
        samples = _corners(_over_time(affect, affect["past"]["ranks"][index], rank))
        plot.curve([(time, last if place == INHIBITED else place) for time, place in samples], colour)
        y = plot.point(0, vacant.pop(0) if rank == INHIBITED else rank)[1] - 1
        face = "bold" if goal in pursued else "regular"
        canvas.text(
            subject.goal_name(goal), (plot.area.right + GAP, y), LABEL, colour, face=face, width=LABELS + 2
        )


def _draw_time_axis(page: Column) -> None:
    axis = _plot(page, page.row(18), (0, 1)).area
    page.canvas.text(tr("{seconds} s ago", seconds=SECONDS_KEPT), axis.midleft, LABEL - 1, theme.MUTED)
    page.canvas.text(tr("now"), axis.midright, LABEL - 1, theme.MUTED, "midright")


def _corners(samples: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Drops the points in the middle of a flat stretch, which would only cost time to draw."""
    triples = zip(samples, samples[1:], samples[2:], strict=False)
    inner = [middle for before, middle, after in triples if not before[1] == middle[1] == after[1]]
    return [samples[0], *inner, samples[-1]]

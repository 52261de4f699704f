"""Draws what tuning found: before and after, the course of the search or the sweep, and each number's change."""

from collections.abc import Callable, Sequence

from pygame import FRect

from games.engine.language import tr
from games.lab.tuning import Tuned
from games.lab.tuning.figures import Change, Check
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.plot import Plot, draw_interval, round_marks
from games.ui.graphics.theme import GAP, SMALL, Colour

BEFORE_AND_AFTER = 96  # its height


def draw_before_and_after(canvas: Canvas, tuned: Tuned, check: Check, accent: Colour) -> None:
    ends = [end for each in (check.before, check.after) for end in (each.low, each.high)]
    scale = (0.0, 1.0) if tuned.by_wins else (min(ends), max(ends))
    rows = ((tr("Before"), check.before, theme.MUTED), (tr("After"), check.after, accent))
    for place, (label, performance, colour) in enumerate(rows):
        y, interval = 22 + 46 * place, (performance.low, performance.high)
        canvas.text(label, (0, y), colour=theme.MUTED, width=70)
        canvas.text(
            tuned.figure(performance.merit), (168, y), theme.HEADING - 2, colour, "midright", "bold", 92
        )
        words = tr("{low} to {high}", low=tuned.figure(interval[0]), high=tuned.figure(interval[1]))
        canvas.text(words, (180, y + 2), SMALL - 1, theme.MUTED, width=112)
        draw_interval(
            canvas, FRect(300, y, canvas.width - 304, 0), scale, performance.merit, interval, colour
        )


def draw_course(canvas: Canvas, tuned: Tuned, accent: Colour) -> None:
    """Plots a sweep with its intervals, or else each generation of the search."""
    points = [(point.value, point.merit) for point in tuned.sweep] or list(tuned.history)
    if len(points) < 2:
        return
    merit = tr("Win rate") if tuned.by_wins else tr("Score")
    if tuned.swept:
        title = tr("{figure} for each value of {name}", figure=merit, name=tuned.swept)
    else:
        title = tr("{figure} of each generation, by rounds played", figure=merit)
    canvas.text(title, (0, 10), SMALL, theme.MUTED, face="bold", width=canvas.width)
    heights = [end for point in tuned.sweep for end in (point.low, point.high)] or [y for _, y in points]
    levels = round_marks(0 if tuned.by_wins else min(heights), max(heights))
    across = (points[0][0], points[-1][0])
    area = FRect(48, 34, canvas.width - 72, canvas.height - 58)
    plot = Plot(canvas, area, across, (levels[0], levels[-1]))
    plot.levels({level: f"{100 * level:g}%" if tuned.by_wins else f"{level:g}" for level in levels})
    plot.ticks({x: f"{x:,g}" for x in round_marks(*across, count=5) if across[0] <= x <= across[1]})
    for point in tuned.sweep:
        whisker = [plot.point(point.value, end) for end in (point.low, point.high)]
        canvas.line(theme.blend(theme.PANEL, accent, 0.6), whisker, 3)
    plot.curve(points, accent, shaded=not tuned.sweep)
    for point in tuned.sweep:
        colour = {tuned.changes[0].old: theme.MUTED, tuned.changes[0].new: theme.TEXT}.get(point.value)
        canvas.circle(colour or accent, plot.point(point.value, point.merit), 6 if colour else 3)


def draw_changes(
    canvas: Canvas,
    changes: Sequence[Change],
    step: float,
    accent: Colour,
    beside: Callable[[FRect, Change], float],
) -> None:
    """`beside` may draw a button at the end of a row, and returns the width that it took."""
    for place, change in enumerate(changes):
        row = FRect(0, place * step, canvas.width, step)
        canvas.fill(theme.RAISED, (0, row.y, row.width, 1))
        right, y, moved = row.right - beside(row, change), row.centery, change.new != change.old
        ink = theme.TEXT if moved else theme.MUTED
        canvas.text(change.name, (0, y), SMALL, ink, width=right - 264)
        canvas.text(f"{change.old:g}", (right - 208, y), SMALL, theme.MUTED, "midright", width=50)
        canvas.arrow(theme.DISABLED, [(right - 200, y + 1), (right - 182, y + 1)])
        canvas.text(
            f"{change.new:g}", (right - 174, y), SMALL, accent if moved else ink, face="bold", width=50
        )
        track = FRect(right - 112, y - 1, 104 - GAP, 3)
        canvas.panel(track, theme.RAISED, 1)
        for value, colour in ((change.old, theme.MUTED), (change.new, accent))[: 1 + moved]:
            share = min(max((value - change.low) / (change.high - change.low), 0), 1)
            canvas.circle(colour, (track.x + share * track.width, y + 1), 5)

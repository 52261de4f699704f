"""The display during play: the clock and the counts above, and the curve, exits and challenges below."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from pygame import FRect

from games.engine.language import tr, translate, trc, trn
from games.engine.replay import descriptions
from games.evacuation.challenges import Challenge
from games.evacuation.frame_stats import FrameStats
from games.evacuation.view import props
from games.evacuation.view.layers import HOTTEST, heat_colours
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.plot import Plot, round_marks
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour

TOP, FOOTER, CARD, COUNT = 60, 116, 186, 64
MEDAL_LIST = 270  # its width, where the cards do not all fit
MOST_EXITS, CURVE_POINTS = 4, 40
CRUSH = 4.0  # people to the square metre


def draw_top(canvas: Canvas, stats: FrameStats) -> None:
    canvas.fill(theme.BACKGROUND, (0, 0, canvas.width, TOP))
    caption, clock, ink = _clock(stats)
    canvas.text(clock, (PAD, 22), theme.HEADING, ink, face="bold")
    canvas.text(caption, (PAD, 47), SMALL - 1, theme.MUTED)
    counts = [  # and the colour of each, when it is bad news
        (trc("people", "afraid"), str(stats.afraid), stats.afraid and theme.WARN),
        (trc("people", "trapped"), str(stats.trapped), stats.trapped and theme.BAD),
        (trc("people", "hurt"), str(stats.hurt), stats.hurt and theme.BAD),
        (trc("people", "overcome"), str(stats.overcome), stats.overcome and theme.BAD),
        (tr("peak per m²"), f"{stats.peak_density:.1f}", stats.peak_density >= CRUSH and theme.BAD),
    ]
    left = canvas.width - GAP
    for label, figure, colour in reversed(counts):
        width = max(canvas.text_width(label, SMALL - 1) + PAD, COUNT)
        x, left = left - width / 2, left - width
        canvas.text(figure, (x, 22), theme.LARGE, colour or theme.TEXT, "center", "bold")
        canvas.text(label, (x, 46), SMALL - 1, theme.MUTED, "center")
    bar = FRect(196, 38, left - 196 - PAD, 10)
    canvas.text(tr("{out:,} of {people:,} out", out=stats.out, people=stats.people), (bar.x, 21), face="bold")
    canvas.text(tr("{count:,} inside", count=stats.inside), (bar.right, 22), SMALL, theme.MUTED, "midright")
    canvas.bar(bar, stats.out / stats.people, props.GREEN, theme.RAISED)


def _clock(stats: FrameStats) -> tuple[str, str, Colour]:
    if stats.since_alarm is None:
        return tr("the alarm is held"), tr("At work"), theme.TEXT
    if not stats.ringing:
        return tr("until the alarm"), descriptions.clock(math.ceil(-stats.since_alarm)), theme.TEXT
    ink = theme.BAD if stats.late else theme.WARN if stats.inside else theme.GOOD
    if stats.deadline is None:
        return tr("since the alarm"), descriptions.clock(stats.seconds), ink
    allowed = tr("of {time} allowed", time=descriptions.clock(stats.deadline))
    return allowed, descriptions.clock(stats.seconds), ink


def advice(stats: FrameStats) -> str:
    """Returns a hint for when nothing will happen until the director acts."""
    if stats.trapped:
        return trn(
            "{count:,} cannot find a way out. Open a door, or lift a crate.",
            "{count:,} cannot find a way out. Open a door, or lift a crate.",
            stats.trapped,
        )
    if stats.since_alarm is None:
        return tr("Take your time, and sound the alarm when you are ready.")
    return ""


def draw_result(canvas: Canvas, middle: tuple[float, float], verdict: str, stats: FrameStats) -> None:
    """Shows the result as soon as the building is empty, while people may still be walking to safety."""
    text = tr("{verdict}: {seconds:.1f} s", verdict=verdict, seconds=stats.seconds)
    text = text if stats.out == stats.people else verdict
    box = FRect(0, 0, min(canvas.text_width(text, theme.HEADING, "bold") + 64, canvas.width - 128), 64)
    box.center = middle
    canvas.panel(box, theme.fade(theme.INK, 0.85), PAD)
    canvas.text(text, box.center, theme.HEADING, anchor="center", face="bold", width=box.width - PAD)


def draw_curve(canvas: Canvas, area: FRect, stats: FrameStats, best: float | None = None) -> None:
    """Plots the people out over time, with the deadline and the best time as upright lines."""
    marks = round_marks(0, max(stats.seconds, best or 0, stats.deadline or 0, 20), 4)
    plot = Plot(canvas, area, (0, marks[-1]), (0, stats.people))
    plot.levels({count: str(count) for count in (0, stats.people // 2, stats.people)})
    plot.ticks({mark: f"{mark:.0f}" + " s" * (mark == marks[-1]) for mark in marks})
    for seconds, label, colour, y in (
        (stats.deadline, tr("deadline"), theme.BAD, 10),
        (best, trc("time", "best"), theme.WARN, 26),
    ):
        if seconds:
            x = plot.point(seconds, 0)[0]
            canvas.line(colour, [(x, area.y), (x, area.bottom)])
            canvas.text(label, (x - 4, area.bottom - y), SMALL - 2, colour, "midright")
    if stats.seconds:
        times = np.linspace(0, stats.seconds, CURVE_POINTS)
        out = stats.leaving_times.searchsorted(times, "right")
        plot.curve(np.column_stack([times, out]).tolist(), props.GREEN, True)


def draw_footer(
    canvas: Canvas,
    stats: FrameStats,
    exits: Sequence[str],
    goals: Mapping[Challenge, bool],
    best: float | None,
    is_puzzle: bool,
) -> None:
    """Draws the curve, the exits, and all of a puzzle's medals or as many open challenges as fit."""
    canvas.fill(theme.PANEL)
    challenges = list(goals)[: max(int((canvas.width - 600) // CARD), 0)]
    as_list = is_puzzle and len(challenges) < len(goals)
    exits_at = canvas.width - (MEDAL_LIST if as_list else len(challenges) * CARD) - 230
    _heading(canvas, tr("People out"), PAD)
    draw_curve(canvas, FRect(52, 36, exits_at - 52 - 32, canvas.height - 36 - 26), stats, best)
    _heading(canvas, tr("By exit") if len(exits) <= MOST_EXITS else tr("The busiest exits"), exits_at)
    for place, number in enumerate(sorted(np.argsort(stats.by_exit, kind="stable")[-MOST_EXITS:].tolist())):
        y, count = 40 + 20 * place, stats.by_exit[number]
        canvas.sprite(emblem(number), (exits_at + 6, y), 6)
        canvas.text(translate(exits[number]), (exits_at + 18, y - 1), SMALL, width=84)
        canvas.bar((exits_at + 106, y - 3, 62, 7), count / max(*stats.by_exit, 1), team_colour(number))
        canvas.text(str(count), (exits_at + 208, y - 1), SMALL, anchor="midright")
    if as_list:
        _draw_medal_list(canvas, exits_at + 230, goals)
        return
    if challenges:
        title = tr("Challenges: get everyone out in time, and…") if len(challenges) > 1 else tr("Challenges")
        _heading(canvas, tr("Medals") if is_puzzle else title, exits_at + 230)
    for place, challenge in enumerate(challenges):
        box = FRect(exits_at + 230 + place * CARD, 32, CARD - GAP, canvas.height - 32 - 12)
        draw_challenge(canvas, box, challenge, goals[challenge])


def _draw_medal_list(canvas: Canvas, left: float, goals: Mapping[Challenge, bool]) -> None:
    _heading(canvas, tr("Medals"), left)
    y = 30.0
    for challenge, met in goals.items():
        canvas.sprite(icons.STAR.silhouette(theme.WARN if met else theme.BORDER), (left + 7, y + 9), 7)
        y = canvas.paragraph(translate(challenge.task), (left + 20, y), MEDAL_LIST - 20 - GAP, SMALL - 2) + 3


def draw_challenge(canvas: Canvas, box: FRect, challenge: Challenge, met: bool) -> None:
    canvas.panel(box, theme.RAISED, GAP)
    canvas.sprite(icons.STAR.silhouette(theme.WARN if met else theme.BORDER), (box.x + 18, box.y + 16), 9)
    canvas.text(
        translate(challenge.title), (box.x + 34, box.y + 15), SMALL, face="bold", width=box.width - 38
    )
    task, corner = translate(challenge.task), (box.x + 34, box.y + 25)
    canvas.paragraph(task, corner, box.width - 40, SMALL - 2, theme.MUTED, height=box.height - 27)


def draw_heat_key(canvas: Canvas, corner: tuple[float, float]) -> None:
    """`corner` is its bottom left."""
    label = tr("people per m²")
    box = FRect(corner[0], corner[1] - 30, canvas.text_width(label, SMALL - 2) + 184, 30)
    canvas.panel(box, theme.fade(theme.INK, 0.8), GAP)
    canvas.text(label, (box.x + 10, box.centery - 1), SMALL - 2, theme.MUTED)
    for density, colour in enumerate(heat_colours(np.arange(HOTTEST + 1)).astype(int).tolist()):
        cell = FRect(box.right - 164 + 26 * density, box.y + 6, 26, 18)
        canvas.fill(tuple(colour), cell)
        ink = theme.INK if density else theme.TEXT
        canvas.text(str(density), cell.center, SMALL - 2, ink, "center", "bold")


def _heading(canvas: Canvas, title: str, x: float) -> None:
    canvas.text(title.upper(), (x, 16), SMALL - 2, theme.MUTED, face="bold")

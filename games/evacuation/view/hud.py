"""Words and figures during play: the clock and the counts above, and the curve, exits and challenges beside."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from pygame import FRect

from games.engine.language import tr, translate, trn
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

TOP, FOOT, CARD, COUNT = 60, 116, 186, 78
MOST_EXITS, CURVE_POINTS = 4, 40
CRUSH = 4.0  # people to the square metre


def draw_top(canvas: Canvas, run: FrameStats) -> None:
    canvas.fill(theme.BACKGROUND, (0, 0, canvas.width, TOP))
    caption, clock, ink = _clock(run)
    canvas.text(clock, (PAD, 22), theme.HEADING, ink, face="bold")
    canvas.text(caption, (PAD, 47), SMALL - 1, theme.MUTED)
    counts = [  # and the colour of each, when it is bad news
        (tr("afraid", context="people"), str(run.afraid), run.afraid and theme.WARN),
        (tr("trapped", context="people"), str(run.trapped), run.trapped and theme.BAD),
        (tr("hurt", context="people"), str(run.hurt), run.hurt and theme.BAD),
        (tr("overcome", context="people"), str(run.overcome), run.overcome and theme.BAD),
        (tr("peak per m²"), f"{run.peak_density:.1f}", run.peak_density >= CRUSH and theme.BAD),
    ]
    left = canvas.width - COUNT * len(counts) - GAP
    for place, (label, figure, colour) in enumerate(counts):
        x = left + COUNT * (place + 0.5)
        canvas.text(figure, (x, 22), theme.LARGE, colour or theme.TEXT, "center", "bold")
        canvas.text(label, (x, 46), SMALL - 1, theme.MUTED, "center")
    bar = FRect(196, 38, left - 196 - PAD, 10)
    canvas.text(tr("{out:,} of {people:,} out", out=run.out, people=run.people), (bar.x, 21), face="bold")
    canvas.text(tr("{count:,} inside", count=run.inside), (bar.right, 22), SMALL, theme.MUTED, "midright")
    canvas.bar(bar, run.out / run.people, props.GREEN, theme.RAISED)


def _clock(run: FrameStats) -> tuple[str, str, Colour]:
    if run.since_alarm is None:
        return tr("the alarm is held"), tr("At work"), theme.TEXT
    if not run.ringing:
        return tr("until the alarm"), descriptions.clock(math.ceil(-run.since_alarm)), theme.TEXT
    ink = theme.BAD if run.late else theme.WARN if run.inside else theme.GOOD
    if run.deadline is None:
        return tr("since the alarm"), descriptions.clock(run.seconds), ink
    return (
        tr("of {time} allowed", time=descriptions.clock(run.deadline)),
        descriptions.clock(run.seconds),
        ink,
    )


def advice(run: FrameStats, has_safe_zone: bool) -> str:
    """For the director, when nothing will happen without them, or nothing is left to do."""
    if run.trapped:
        return trn(
            "{count:,} cannot find a way out. Open a door, or lift a crate.",
            "{count:,} cannot find a way out. Open a door, or lift a crate.",
            run.trapped,
        )
    if run.since_alarm is None:
        return tr("Take your time, and sound the alarm when you are ready.")
    if run.out < run.people:
        return ""
    done = tr("Everyone is out, in {seconds:.1f} s.", seconds=run.seconds)
    return " ".join([done, tr("Speed up time to skip their walk to safety.")]) if has_safe_zone else done


def draw_curve(canvas: Canvas, area: FRect, run: FrameStats, best: float | None = None) -> None:
    """People out over time, with the deadline and the best time as upright lines."""
    marks = round_marks(0, max(run.seconds, best or 0, run.deadline or 0, 20), 4)
    plot = Plot(canvas, area, (0, marks[-1]), (0, run.people))
    plot.levels({count: str(count) for count in (0, run.people // 2, run.people)})
    plot.ticks({mark: f"{mark:.0f}" + " s" * (mark == marks[-1]) for mark in marks})
    for seconds, label, colour, y in (
        (run.deadline, tr("deadline"), theme.BAD, 10),
        (best, tr("best", context="time"), theme.WARN, 26),
    ):
        if seconds:
            x = plot.point(seconds, 0)[0]
            canvas.line(colour, [(x, area.y), (x, area.bottom)])
            canvas.text(label, (x - 4, area.bottom - y), SMALL - 2, colour, "midright")
    if run.seconds:
        times = np.linspace(0, run.seconds, CURVE_POINTS)
        plot.curve(
            np.column_stack([times, run.leaving_times.searchsorted(times, "right")]).tolist(),
            props.GREEN,
            True,
        )


def draw_foot(
    canvas: Canvas, run: FrameStats, exits: Sequence[str], goals: Mapping[Challenge, bool], best: float | None
) -> None:
    """The curve, the exits, and as many of the open challenges as fit, each met or not."""
    canvas.fill(theme.PANEL)
    challenges = list(goals)[: max(int((canvas.width - 600) // CARD), 0)]
    exits_at = canvas.width - len(challenges) * CARD - 230
    _heading(canvas, tr("People out"), PAD)
    draw_curve(canvas, FRect(52, 36, exits_at - 52 - 32, canvas.height - 36 - 26), run, best)
    _heading(canvas, tr("By exit" if len(exits) <= MOST_EXITS else "The busiest exits"), exits_at)
    for place, number in enumerate(sorted(np.argsort(run.by_exit, kind="stable")[-MOST_EXITS:].tolist())):
        y, count = 40 + 20 * place, run.by_exit[number]
        canvas.sprite(emblem(number), (exits_at + 6, y), 6)
        canvas.text(translate(exits[number]), (exits_at + 18, y - 1), SMALL, width=84)
        canvas.bar((exits_at + 106, y - 3, 62, 7), count / max(*run.by_exit, 1), team_colour(number))
        canvas.text(str(count), (exits_at + 208, y - 1), SMALL, anchor="midright")
    if challenges:
        title = tr("Challenges: get everyone out in time, and…" if len(challenges) > 1 else "Challenges")
        _heading(canvas, title, exits_at + 230)
    for place, challenge in enumerate(challenges):
        box = FRect(exits_at + 230 + place * CARD, 32, CARD - GAP, canvas.height - 32 - 12)
        draw_challenge(canvas, box, challenge, goals[challenge])


def draw_challenge(canvas: Canvas, box: FRect, challenge: Challenge, met: bool) -> None:
    canvas.panel(box, theme.RAISED, GAP)
    canvas.sprite(icons.STAR.silhouette(theme.WARN if met else theme.BORDER), (box.x + 18, box.y + 16), 9)
    canvas.text(tr(challenge.title), (box.x + 34, box.y + 15), SMALL, face="bold", width=box.width - 38)
    canvas.paragraph(
        translate(challenge.task),
        (box.x + 34, box.y + 25),
        box.width - 40,
        SMALL - 2,
        theme.MUTED,
        height=box.height - 27,
    )


def draw_heat_key(canvas: Canvas, corner: tuple[float, float]) -> None:
    """`corner` is its bottom left."""
    label = tr("people per m²")
    box = FRect(corner[0], corner[1] - 30, canvas.text_width(label, SMALL - 2) + 184, 30)
    canvas.panel(box, theme.fade(theme.INK, 0.8), GAP)
    canvas.text(label, (box.x + 10, box.centery - 1), SMALL - 2, theme.MUTED)
    for density, colour in enumerate(heat_colours(np.arange(HOTTEST + 1)).astype(int).tolist()):
        cell = FRect(box.right - 164 + 26 * density, box.y + 6, 26, 18)
        canvas.fill(tuple(colour), cell)
        canvas.text(
            str(density), cell.center, SMALL - 2, theme.INK if density else theme.TEXT, "center", "bold"
        )


def _heading(canvas: Canvas, title: str, x: float) -> None:
    canvas.text(title.upper(), (x, 16), SMALL - 2, theme.MUTED, face="bold")

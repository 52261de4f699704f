"""What the director of a match is doing, and why: the stress that it estimates, and the enemies that it allows."""

import itertools

from pygame import FRect

from ai.arrays import Json
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.graphics.plot import LABEL, Plot
from games.ui.graphics.theme import GAP, SMALL
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

SECONDS, HEIGHT, LABELS = 60, 52, 126
PHASE_COLOURS = (theme.WARN, theme.BAD, theme.GOOD, theme.MUTED)  # build-up, peak, relax, and a break


def pacing(page: Column, subject: Subject) -> None:
    thoughts = subject.thoughts["pacing"]
    page.heading(tr("Director"), tr("it sets the pace"))
    page.pills([translate(name) for name in thoughts["phases"]], [n == thoughts["phase"] for n in range(4)])
    if page.shows(area := page.row(HEIGHT)):
        _draw_stress(page, area.inflate(0, -6), thoughts)
    with page.stable_height(subject.cache, "pacing"):
        for sentence in thoughts["why"]:
            page.note(translate(sentence), theme.TEXT)
        for place, (reason, change) in enumerate(thoughts["reasons"]):
            page.pair(page.row(), translate(reason), f"{change:+d}" if place else str(change))
        if thoughts["reasons"]:
            count = tr("{count} of {most}", count=thoughts["in_play"], most=thoughts["at_once"])
            page.pair(page.row(), tr("Enemies in play"), count)


def _draw_stress(page: Column, area: FRect, thoughts: Json) -> None:
    """Plots the last minute over the colours of its phases, with lines where the peak and the calm begin."""
    canvas, past = page.canvas, thoughts["past"]
    plot = Plot(canvas, FRect(area.x, area.y, area.width - LABELS, area.height), (-SECONDS, 0), (-3, 103))
    canvas.fill(theme.INK, plot.area)
    second = -len(past)
    for phase, samples in itertools.groupby(phase for _, phase in past):
        left, second = plot.point(second, 0)[0], second + len(list(samples))
        colour = theme.blend(theme.INK, PHASE_COLOURS[phase], 0.25)
        canvas.fill(colour, (left, area.y, plot.point(second, 0)[0] - left, area.height))
    for bar in thoughts["bars"]:
        canvas.fill(theme.DISABLED, (area.x, plot.point(0, bar)[1], plot.area.width, 1))
    plot.curve([(age + 1 - len(past), stress) for age, (stress, _) in enumerate(past)], theme.TEXT)
    left = plot.area.right + GAP
    canvas.text(tr("team's stress"), (left, area.centery - 9), SMALL, width=LABELS - GAP)
    canvas.text(str(thoughts["stress"]), (left, area.centery + 9), LABEL, face="bold")

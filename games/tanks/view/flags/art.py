"""Flags and bases, and the sounds of what happens to them. Units are metres."""

import functools
import math

from games.ui.graphics import theme
from games.ui.graphics.emblems import paint_emblem, team_colour
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import INK, WHITE, blend
from games.ui.sound import Effect, Tone

WAVE_PHASES = 8
EDGE = 0.09


def _tune(*hertz: float, step: float = 0.09, volume: float = 0.12) -> Effect:
    return tuple(Tone("square", hz, hz, 2.5 * step, volume, step * i) for i, hz in enumerate(hertz))


# For each event: its sound when it is good news for the listener, and when it is bad news.
SOUNDS: dict[str, tuple[Effect, Effect]] = {
    "flag_taken": (_tune(523, 784), _tune(880, 622, 880, 622, step=0.13)),
    "flag_dropped": (_tune(440, 587), _tune(392, 262)),
    "flag_returned": (_tune(587, 740, 880, step=0.06), _tune(330, 294)),
    "flag_captured": (_tune(523, 659, 784, 659, 1047, step=0.11), _tune(349, 294, 220, step=0.18)),
}
RESPAWN: Effect = (Tone("sine", 220, 880, 0.3, 0.25),)


@functools.cache
def flag(team: int, phase: int = 0) -> Sprite:
    """The foot of its pole is the middle of the sprite."""
    colour = team_colour(team)

    def ripple(x: float) -> float:
        return 0.11 * x * math.sin(2.6 * x - 2 * math.pi * phase / WAVE_PHASES)

    def paint(pen: Pen) -> None:
        along = [2.3 * i / 10 for i in range(11)]
        top, bottom = ([(x, y + ripple(x)) for x in along] for y in (-3.0, -1.5))
        pen.polygon(blend(colour, WHITE, 0.1), [*top, *reversed(bottom)], EDGE)
        paint_emblem(pen, team, WHITE, (1.15, -2.25 + ripple(1.15)), 0.45)
        pen.line((226, 220, 204), [(0, 0), (0, -3.05)], 0.2, EDGE)
        pen.circle(theme.WARN, (0, -3.15), 0.19, EDGE)

    return Sprite(paint, 3.5)


@functools.cache
def base(team: int) -> Sprite:
    """It is one unit in radius."""
    colour = team_colour(team)

    def paint(pen: Pen) -> None:
        pen.circle((*blend(colour, INK, 0.55), 150), (0, 0), 1)
        for dash in range(12):
            pen.arc(colour, (0, 0), 0.96, 30 * dash, 30 * dash + 17, 0.06)
        pen.circle(blend(colour, INK, 0.35), (0, 0), 0.36, 0.02)
        paint_emblem(pen, team, blend(colour, INK, 0.7), (0, 0), 0.22)

    return Sprite(paint, 1.02)

"""What the arena's events sound and look like."""

from pygame import Vector2

from games.tanks.view.art import FLAME, GLOW
from games.tanks.view.ground import SAND
from games.ui.graphics import theme
from games.ui.graphics.particles import Particles
from games.ui.graphics.theme import Colour
from games.ui.sound import Effect, Tone

SMOKE = (40, 40, 44)
DUST = theme.blend(SAND, theme.WHITE, 0.35)

SOUNDS: dict[str, Effect] = {
    "fire": (Tone("noise", 3000, 300, 0.18, 0.5), Tone("sine", 170, 50, 0.22, 0.7)),
    "burst": (Tone("noise", 1200, 120, 0.35, 0.45), Tone("sine", 90, 40, 0.3, 0.4)),
    "hit": (Tone("square", 420, 180, 0.1, 0.15), Tone("sine", 1300, 1100, 0.16, 0.15)),
    "destroyed": (
        Tone("noise", 1800, 60, 1.0, 0.8),
        Tone("sine", 80, 28, 0.8, 0.8),
        Tone("noise", 700, 80, 0.6, 0.5, delay=0.15),
    ),
    "kit": tuple(Tone("sine", hz, hz, 0.16, 0.3, 0.06 * i) for i, hz in enumerate((587, 740, 880))),
}


def shot(particles: Particles, tank: Vector2, aim: float) -> None:
    particles.spray(tank + Vector2(2.2, 0).rotate(aim), DUST, 4, 7, 0.45, 0.5, aim, 50, smoke=True)


def burst(particles: Particles, at: Vector2, reach: float) -> None:
    particles.spray(at, DUST, 7, 8, 0.9, 0.7, smoke=True)
    particles.flash(at, FLAME, 1.9, 0.22)
    particles.flash(at, GLOW, 1.1, 0.14)
    particles.ring(at, GLOW, reach)
    particles.spray(at, FLAME, 10, 18, 0.2)


def repair(particles: Particles, at: Vector2) -> None:
    particles.spray(at, theme.GOOD, 14, 9, 0.22, 0.6)


def smoulder(particles: Particles, at: Vector2) -> None:
    particles.spray(at, SMOKE, 1, 3, 0.7, 1.1, angle=-70, spread=50, smoke=True)


def explosion(particles: Particles, at: Vector2, paint: Colour) -> None:
    particles.spray(at, SMOKE, 16, 9, 1.4, 1.5, smoke=True)
    particles.flash(at, FLAME, 3.6, 0.45)
    particles.flash(at, GLOW, 2.2, 0.3)
    particles.spray(at, paint, 26, 24, 0.32, 0.9)

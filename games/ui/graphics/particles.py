"""Sparks, smoke, rings and floating words. They have their own random numbers, and never touch a world."""

import math
import random
from dataclasses import dataclass

from pygame import Vector2

from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import Colour

MAX_PARTICLES = 500
DRAG = 3.5  # the rate at which a particle loses speed


@dataclass(slots=True)
class _Particle:
    look: str
    position: Vector2
    velocity: Vector2
    colour: Colour
    size: float
    life: float
    text: str = ""
    age: float = 0.0


class Particles:
    """Positions, sizes and speeds are in the world's units; `life` is in seconds."""

    def __init__(self) -> None:
        self._particles: list[_Particle] = []
        self._random = random.Random(0)

    def spray(
        self,
        at: Point,
        colour: Colour,
        count: int,
        speed: float,
        size: float,
        life: float = 0.4,
        angle: float = 0,
        spread: float = 360,
        smoke: bool = False,
    ) -> None:
        """Sparks that shrink, or smoke that swells and thins."""
        vary = self._random.uniform
        for _ in range(count):
            velocity = Vector2(speed * vary(0.25, 1), 0).rotate(angle + vary(-spread, spread) / 2)
            self._add(
                "smoke" if smoke else "spark", at, velocity, colour, size * vary(0.6, 1), life * vary(0.6, 1)
            )

    def ring(self, at: Point, colour: Colour, radius: float, life: float = 0.35) -> None:
        self._add("ring", at, Vector2(), colour, radius, life)

    def flash(self, at: Point, colour: Colour, radius: float, life: float = 0.15) -> None:
        self._add("flash", at, Vector2(), colour, radius, life)

    def say(self, at: Point, text: str, colour: Colour = theme.TEXT, life: float = 0.9) -> None:
        """A word or number that drifts up and fades."""
        self._add("text", at, Vector2(), colour, 0, life, text)

    def clear(self) -> None:
        self._particles.clear()

    def update(self, dt: float) -> None:
        slowing = math.exp(-DRAG * dt)
        for particle in self._particles:
            particle.age += dt
            particle.position += particle.velocity * dt
            particle.velocity *= slowing
        self._particles = [particle for particle in self._particles if particle.age < particle.life]

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for particle in self._particles:
            at, size = camera.to_screen(particle.position), particle.size * camera.zoom
            done, colour = particle.age / particle.life, particle.colour
            if particle.look == "spark":
                canvas.circle(colour, at, size * (1 - done))
            elif particle.look == "smoke":
                canvas.circle(theme.fade(colour, 0.45 * (1 - done)), at, size * (0.6 + done))
            elif particle.look == "flash":
                canvas.circle(theme.fade(colour, 0.9 * (1 - done)), at, size * (0.7 + 0.3 * done))
            elif particle.look == "ring":
                canvas.circle(theme.fade(colour, 0.7 * (1 - done)), at, size * math.sqrt(done), 2)
            else:
                at.y -= 14 + 26 * math.sqrt(done)
                for shift, ink in ((1, theme.INK), (0, colour)):
                    shade = theme.fade(ink, 2.5 * (1 - done))
                    canvas.text(
                        particle.text, (at.x + shift, at.y + shift), theme.BODY, shade, "center", "bold"
                    )

    def _add(
        self,
        look: str,
        at: Point,
        velocity: Vector2,
        colour: Colour,
        size: float,
        life: float,
        text: str = "",
    ) -> None:
        position = Vector2(float(at[0]), float(at[1]))
        self._particles.append(_Particle(look, position, velocity, colour, size, life, text))
        del self._particles[:-MAX_PARTICLES]

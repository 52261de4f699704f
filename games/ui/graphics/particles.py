"""Sparks, smoke, rings and floating words. They have their own random numbers, and never touch a world."""

import math
import random
from dataclasses import dataclass

from pygame import FRect, Vector2

from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import Colour

MAX_PARTICLES = 500
DRAG = 3.5  # the rate at which a particle loses speed
LINE = 21  # points that a floating word needs from top to bottom


@dataclass(slots=True)
class _Particle:
    kind: str
    position: Vector2
    velocity: Vector2
    colour: Colour
    size: float
    life: float
    text: str = ""
    age: float = 0.0
    lift: float = 0.0  # points by which newer words have pushed this one up


class Particles:
    """Positions, sizes and speeds are in the world's units; `life` is in seconds."""

    def __init__(self) -> None:
        self._particles: list[_Particle] = []
        self._random = random.Random(0)
        self.word_boxes: list[FRect] = []  # where the floating words were last drawn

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
        """Adds sparks that shrink, or smoke that swells and fades."""
        kind, vary = "smoke" if smoke else "spark", self._random.uniform
        for _ in range(count):
            velocity = Vector2(speed * vary(0.25, 1), 0).rotate(angle + vary(-spread, spread) / 2)
            self._add(kind, at, colour, size * vary(0.6, 1), life * vary(0.6, 1)).velocity = velocity

    def ring(self, at: Point, colour: Colour, radius: float, life: float = 0.35) -> None:
        self._add("ring", at, colour, radius, life)

    def flash(self, at: Point, colour: Colour, radius: float, life: float = 0.15) -> None:
        self._add("flash", at, colour, radius, life)

    def say(self, at: Point, text: str, colour: Colour = theme.TEXT, life: float = 0.9) -> None:
        """Adds a word or number that drifts up and fades."""
        self._add("text", at, colour, 0, life).text = text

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
            if particle.kind == "spark":
                canvas.circle(colour, at, size * (1 - done))
            elif particle.kind == "smoke":
                canvas.circle(theme.fade(colour, 0.45 * (1 - done)), at, size * (0.6 + done))
            elif particle.kind == "flash":
                canvas.circle(theme.fade(colour, 0.9 * (1 - done)), at, size * (0.7 + 0.3 * done))
            elif particle.kind == "ring":
                canvas.circle(theme.fade(colour, 0.7 * (1 - done)), at, size * math.sqrt(done), 2)
        self._draw_words(canvas, camera)

    def _draw_words(self, canvas: Canvas, camera: Camera) -> None:
        """The newest word keeps its place, and pushes up any that it would cover."""
        taken = self.word_boxes = []
        for word in (particle for particle in reversed(self._particles) if particle.kind == "text"):
            at, done = camera.to_screen(word.position), word.age / word.life
            box = FRect(0, 0, canvas.text_width(word.text, theme.BODY, "bold") + 4, LINE - 1)
            box.center = (at.x, at.y - 14 - 26 * math.sqrt(done) - word.lift)
            while (other := box.collidelist(taken)) >= 0:
                push = box.y - (taken[other].y - LINE)
                box.y, word.lift = box.y - push, word.lift + push
            taken.append(box)
            for shift, ink in ((1, theme.INK), (0, word.colour)):
                shade = theme.fade(ink, 2.5 * (1 - done))
                canvas.text(word.text, box.center + Vector2(shift), theme.BODY, shade, "center", "bold")

    def _add(self, kind: str, at: Point, colour: Colour, size: float, life: float) -> _Particle:
        particle = _Particle(kind, Vector2(float(at[0]), float(at[1])), Vector2(), colour, size, life)
        self._particles.append(particle)
        del self._particles[:-MAX_PARTICLES]
        return particle

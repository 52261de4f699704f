"""Draws the pond: water, things, fish, and the arrows of the one that is watched."""

import collections
import random

from ai.messages import N_
from ai.steering.vectors import Vectors
from games.app.screens.playground import art
from games.app.screens.playground.demos import RunningDemo
from games.app.screens.playground.forces import BEHAVIOURS
from games.app.screens.playground.guides import GuidePainter, draw_guide
from games.app.screens.playground.pond import HEIGHT, WIDTH, Pond
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas

ARROW_SECONDS = 0.55  # an arrow is as long as the way that a fish would swim in this time
WAKE = 90  # frames
SHADOW = 0.2 + 0.35j
PIKE, LEADER = (118, 160, 104), (226, 236, 250)
VELOCITY, WANTED, FORCE = theme.WHITE, theme.GOOD, theme.WARN
BODY_ARROWS = {N_("velocity"): VELOCITY, N_("wanted"): WANTED, N_("force"): FORCE}


class Picture:
    def __init__(self, running: RunningDemo) -> None:
        self._running = running
        self._water = CachedPicture(lambda canvas: _paint_water(canvas, running.pond))
        self._wake: collections.deque[complex] = collections.deque(maxlen=WAKE)

    def draw(self, canvas: Canvas, watched: int, all_arrows: bool) -> None:
        running, pond, painter = self._running, self._running.pond, GuidePainter(canvas, canvas.width / WIDTH)
        self._water.draw(canvas)
        if "follow_path" in running.weights:
            painter.line(theme.blend(art.WATER, theme.ACCENT, 0.3), *pond.road, width=5)
            for buoy in pond.buoys:
                canvas.sprite(art.FLOAT, painter.at(buoy), painter.zoom)
        self._draw_wake(painter, pond.positions[watched])
        for number, (centre, radius) in enumerate(zip(pond.rocks, pond.rock_radii, strict=True)):
            canvas.sprite(art.ROCK.shadow, painter.at(centre + SHADOW), painter.zoom * radius)
            canvas.sprite(art.ROCK, painter.at(centre), painter.zoom * radius, 24 * (number % 3))
        shown = [name for name, weight in running.weights.items() if weight]
        for behaviour in shown if running.demo.mixed else shown[:1]:
            draw_guide(painter, running, behaviour, watched)
        self._draw_fish(painter, watched)
        self._draw_lure(painter)
        if all_arrows:
            _draw_forces(painter, pond.positions, running.wanted - pond.velocities)
        self._draw_arrows(painter, watched)

    def _draw_wake(self, painter: GuidePainter, place: complex) -> None:
        if self._wake and abs(place - self._wake[-1]) > 2:  # it went over the edge, or is another fish
            self._wake.clear()
        if not self._wake or place != self._wake[-1]:
            self._wake.append(place)
        for age, spot in enumerate(reversed(self._wake)):
            painter.canvas.circle(theme.blend((90, 150, 170), art.WATER, age / WAKE), painter.at(spot), 1.5)

    def _draw_fish(self, painter: GuidePainter, watched: int) -> None:
        pond, shadow = self._running.pond, art.fish(art.KOI[0], 0).shadow
        for number, (place, heading) in enumerate(zip(pond.positions, pond.headings, strict=True)):
            beat = int(12 * self._running.time + number) if abs(pond.velocities[number]) > 0.5 else 0
            sprite, angle = art.fish(art.KOI[number % len(art.KOI)], beat % art.STROKES), art.degrees(heading)
            size = painter.zoom * (1.35 if number == watched else 0.9)
            painter.canvas.sprite(shadow, painter.at(place + SHADOW), size, angle, 0.6)
            painter.canvas.sprite(sprite, painter.at(place), size, angle)

    def _draw_lure(self, painter: GuidePainter) -> None:
        pond, look = self._running.pond, self._running.demo.lure
        at, stroke = painter.at(pond.lure), int(8 * self._running.time) % art.STROKES
        if look == "bait":
            swell = self._running.time % 1.2 / 1.2
            painter.ring(theme.blend(theme.WHITE, art.WATER, 0.4 + 0.6 * swell), pond.lure, 0.5 + swell)
            painter.canvas.sprite(art.FLOAT, at, painter.zoom)
        elif look:
            sprite = art.fish(PIKE, stroke, fierce=True) if look == "pike" else art.fish(LEADER, stroke)
            size = painter.zoom * (2.8 if look == "pike" else 1.6)
            painter.canvas.sprite(sprite, at, size, art.degrees(pond.lure_heading))

    def _draw_arrows(self, painter: GuidePainter, fish: int) -> None:
        running = self._running
        me, velocity = running.pond.positions[fish], running.pond.velocities[fish] * ARROW_SECONDS
        wanted = running.wanted[fish] * ARROW_SECONDS
        painter.arrow(VELOCITY, me, velocity, 2)
        painter.arrow(WANTED, me, wanted, 3)
        painter.arrow(FORCE, me + velocity, wanted - velocity, 2)
        if len(running.parts) > 1:
            for name, part in running.parts.items():
                painter.arrow(BEHAVIOURS[name].colour, me, part[fish] * ARROW_SECONDS, 2)


def _draw_forces(painter: GuidePainter, places: Vectors, forces: Vectors) -> None:
    for place, force in zip(places, forces, strict=True):
        painter.arrow(FORCE, place, force * ARROW_SECONDS, 1)


def _paint_water(canvas: Canvas, pond: Pond) -> None:
    painter, vary = GuidePainter(canvas, canvas.width / WIDTH), random.Random(4).uniform
    canvas.fill(art.WATER)
    for _ in range(26):
        spot = painter.at(complex(vary(0, WIDTH), vary(0, HEIGHT)))
        canvas.circle(theme.fade(art.DEEP, 0.3), spot, painter.zoom * vary(2, 6))
    for cluster in (3 + 3j, 33 + 22j, 31 + 5j, 6 + 23j):
        for _ in range(3):
            spot = painter.at(cluster + complex(vary(-2, 2), vary(-2, 2)))
            canvas.sprite(art.LILY_PAD, spot, painter.zoom * vary(0.5, 0.9), vary(0, 360))
    if len(pond.bank):
        frame = [-1 - 1j, -1 + 1j * (HEIGHT + 1), complex(WIDTH + 1, HEIGHT + 1), WIDTH + 1 - 1j, -1 - 1j]
        canvas.polygon(theme.fade(art.LAND, 1), [painter.at(place) for place in (*pond.bank, *frame)])
        painter.line(art.SHORE, *pond.bank, width=4)

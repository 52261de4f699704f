"""Draws the crowd. Numpy picks each person's picture, so that thousands cost one call of `fblits`."""

import numpy as np
import pygame
from pygame import Surface

from ai.arrays import Array, Ints, Mask
from games.engine.frame import Frame
from games.evacuation import records
from games.evacuation.frame_stats import AFRAID
from games.evacuation.view import figures
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.figures import HEADS, MOODS, OFFICE_WEAR, POSES, SHIRTS, Look
from games.evacuation.view.legend import Legend
from games.ui.graphics import theme
from games.ui.graphics.emblems import emblem, team_colour

TURNS = 24  # directions in which a person is drawn
UNEASY = 0.25  # the fear at which it starts to show
TRUE_SIZE = 32  # points to the metre; at a smaller scale people are drawn larger than life, so as to be seen
STRIDE = 0.3  # metres for each picture of a walk
WALK = np.array([figures.LEFT_FOOT, figures.STANDING, figures.RIGHT_FOOT, figures.STANDING])
MOST_BUBBLES, MOST_GROUPS = 14, 40
NOTICE_SECONDS = 1.2
LONGEST_TIE = 3.0  # metres

_KINDS = (len(SHIRTS), len(HEADS), POSES, len(MOODS), TURNS)


class _Pictures(dict[int, Surface]):
    """Caches a picture for each number that encodes a look and a direction."""

    def __init__(self, zoom: float) -> None:
        self.zoom = zoom
        self.side = 2 * round(figures.EXTENT * zoom) + 2

    def __missing__(self, number: int) -> Surface:
        *look, turn = map(int, np.unravel_index(number, _KINDS))
        large = figures.figure(Look(*look)).image(2 * self.zoom)
        turned = pygame.transform.rotozoom(large, -360 * turn / TURNS, 0.5)
        picture = self[number] = Surface((self.side, self.side), pygame.SRCALPHA)
        picture.blit(turned, turned.get_rect(center=picture.get_rect().center), None, pygame.BLEND_RGBA_MAX)
        return picture


class People:
    """The world ticks less often than the screen, so people are drawn between their last two positions."""

    def __init__(self, legend: Legend) -> None:
        self.legend, number = legend, np.arange(len(legend.party))
        self._wear = len(theme.TEAMS) + number % len(OFFICE_WEAR)
        self._heads = (number * 7 // 3) % len(HEADS)
        self._walked = number * 0.37
        self._pictures = _Pictures(1)
        self.cut()

    def cut(self) -> None:
        self._tick, self._lag = -2, 0.0  # how many ticks the picture is behind that one
        self._before = self._now = np.zeros(0, complex)
        self._at_work = np.zeros(len(self._wear), bool)
        self._noticed = np.full(len(self._wear), -np.inf)

    def react(self, frame: Frame) -> None:
        places, follows = as_points(frame["position"]), frame.tick == self._tick + 1
        self._before, self._now = self._now if follows else places, places
        self._tick, self._lag = frame.tick, min(self._lag + 1, 1.5)
        self._walked += frame["speed"].astype(float) * records.TICK
        self._noticed[self._at_work & (frame["status"] == records.LEAVING)] = frame.tick * records.TICK
        self._at_work = (frame["status"] == records.WORKING) | (frame["status"] == records.SEATED)

    def animate(self, dt: float) -> None:
        self._lag = max(self._lag - dt * records.TICKS_PER_SECOND, 0)

    def places(self, frame: Frame) -> Array:
        if frame.tick != self._tick:
            return as_points(frame["position"])
        between: Array = self._now + (self._before - self._now) * self._lag
        return between

    def shirts(self, frame: Frame) -> Ints:
        """People wear their brain's colour if there are several brains, and otherwise their group's."""
        if self.legend.mixed:
            return self.legend.party % len(theme.TEAMS)
        return np.where(frame["group"] >= 0, frame["group"] % len(theme.TEAMS), self._wear)

    def draw(self, drawer: BatchDrawer, frame: Frame, plain: bool, size: float = 1) -> None:
        """A `plain` crowd has no bubbles and no lines."""
        places, status, fear = self.places(frame), frame["status"], frame["fear"].astype(float)
        seen = (status != records.GONE) & drawer.sees(places, 1)
        zoom = round(size * drawer.zoom * min(max(TRUE_SIZE / drawer.camera.zoom, 1) ** 0.5, 1.9))
        if self._pictures.zoom != max(zoom, 4):
            self._pictures = _Pictures(max(zoom, 4))
        stepping = WALK[(self._walked / STRIDE).astype(int) % 4]
        poses = np.where(frame["speed"] > 0.15, stepping, figures.STANDING)
        poses[status == records.SEATED], poses[status == records.OVERCOME] = figures.SITTING, figures.LYING
        moods = (fear >= UNEASY).astype(int) + (fear >= AFRAID)
        turns = (frame["facing"] * (TURNS / 360)).round().astype(int) % TURNS
        numbers = np.ravel_multi_index((self.shirts(frame), self._heads, poses, moods, turns), _KINDS)
        if not plain:
            _draw_ties(drawer, frame, places, seen)
        pictures = map(self._pictures.__getitem__, numbers[seen].tolist())
        drawer.scatter(pictures, self._pictures.side, places[seen])
        if not plain:
            age = frame.tick * records.TICK - self._noticed
            _draw_bubbles(drawer, "notice", places[seen & (age < NOTICE_SECONDS)])
            _draw_bubbles(drawer, "afraid", places[seen & (fear >= AFRAID) & (status == records.LEAVING)])
            _draw_bubbles(drawer, "trapped", places[seen & (status == records.TRAPPED)])


def _draw_bubbles(drawer: BatchDrawer, kind: str, places: Array) -> None:
    radius = min(max(0.2 * drawer.zoom, 6 * drawer.canvas.scale), 12 * drawer.canvas.scale)
    image = figures.bubble(kind).image(radius)
    above = places[:MOST_BUBBLES] + (0.5 - 1j) * (0.2 + radius / drawer.zoom)
    drawer.scatter([image] * len(above), image.get_width(), above)


def _draw_ties(drawer: BatchDrawer, frame: Frame, places: Array, seen: Mask) -> None:
    """A group that is holding formation has its emblem in its middle, and a line to each member."""
    formed = frame["formed"] & (frame["group"] >= 0) & (frame["status"] != records.OVERCOME)
    for group in np.unique(frame["group"][formed & seen])[:MOST_GROUPS].tolist():
        members = places[formed & (frame["group"] == group)]
        middle = members.mean()
        if abs(members - middle).max() > LONGEST_TIE:
            continue
        spokes = np.column_stack([members, np.full(len(members), middle)]).ravel()
        drawer.line(theme.blend(team_colour(group), theme.INK, 0.25), spokes)
        drawer.sprite(emblem(group), middle, size=0.17)

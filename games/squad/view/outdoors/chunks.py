"""Draws a huge picture in square chunks, which are painted as the camera nears and dropped behind it.

Painting a chunk takes much of a frame, so it is split into steps, called *strokes*. The chunks just outside
the screen get a few strokes each frame, nearest first, and so are ready when they come into sight.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from games.ui.graphics import shapes

SIDE = 256  # pixels, at any zoom, so that a stroke always takes about as long
STROKES = 1.6  # a frame, for each million pixels of screen
RUSH = 12  # strokes a frame after a jump

Key: TypeAlias = tuple[int, int]
Painter: TypeAlias = Callable[[Surface, tuple[int, int]], Iterator[None]]
"""Paints the chunk whose corner is at this pixel of the whole picture, and yields after each stroke."""
Sketcher: TypeAlias = Callable[[Surface, tuple[int, int]], None]
"""Quickly paints a rough picture of the whole screen, whose corner is at this pixel."""


class Chunks:
    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self.images: dict[Key, Surface] = {}
        self._unfinished: dict[Key, Iterator[None]] = {}
        self._seen = Rect()

    def draw(self, screen: Surface, corner: tuple[int, int], sketch: Sketcher | None = None) -> None:
        """`corner` is the pixel of the whole picture that goes at the screen's top left.

        Nothing is left to paint unless the camera has jumped. Then, given a `sketch`, it paints from the
        middle outwards over a few frames, and the sketch stands in for the rest.
        """
        self._seen = seen = screen.get_rect(topleft=corner)
        for key in self.images.keys() - _keys(seen.inflate(3 * SIDE, 3 * SIDE)):
            del self.images[key]
            self._unfinished.pop(key, None)
        keys, strokes = _keys(seen), RUSH if sketch else math.inf
        for key in sorted(keys - self._finished(), key=lambda key: _gap(key, Rect(seen.center, (0, 0)))):
            strokes = strokes and self._work_on(key, strokes)
        finished = keys & self._finished()
        if sketch and finished != keys:
            sketch(screen, corner)
        left, top = corner
        for x, y in finished:
            shapes.cover(screen, self.images[x, y], (x * SIDE - left, y * SIDE - top))

    def look_ahead(self) -> None:
        """Paints a few strokes of the chunks just outside the screen, and more if one is about to be needed."""
        seen, finished = self._seen, self._finished()
        waiting = sorted(_keys(seen.inflate(2 * SIDE, 2 * SIDE)) - finished, key=lambda key: _gap(key, seen))
        haste = 2 if waiting and _gap(waiting[0], seen) < SIDE / 4 else 1
        strokes: float = haste * math.ceil(STROKES * seen.width * seen.height / 1e6)
        while strokes and waiting:
            strokes = self._work_on(waiting.pop(0), strokes)

    def _finished(self) -> set[Key]:
        return self.images.keys() - self._unfinished.keys()

    def _work_on(self, key: Key, strokes: float) -> float:
        """Returns the strokes left over."""
        if key not in self.images:
            self.images[key] = image = pygame.Surface((SIDE, SIDE), depth=32)
            self._unfinished[key] = self._paint(image, (key[0] * SIDE, key[1] * SIDE))
        for _ in self._unfinished.get(key, ()):
            strokes -= 1
            if not strokes:
                return 0
        self._unfinished.pop(key, None)
        return strokes


def _keys(area: Rect) -> set[Key]:
    columns = range(area.left // SIDE, (area.right - 1) // SIDE + 1)
    return set(itertools.product(columns, range(area.top // SIDE, (area.bottom - 1) // SIDE + 1)))


def _gap(key: Key, seen: Rect) -> int:
    left, top = key[0] * SIDE, key[1] * SIDE
    return max(left - seen.right, seen.left - left - SIDE, top - seen.bottom, seen.top - top - SIDE)

"""A network from left to right: the inputs that matter most just now, its layers, and what it chose."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
import pygame
from pygame import FRect

from ai.arrays import Floats
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour
from games.ui.inspector.conditions import number
from games.ui.inspector.network.probe import Reading
from games.ui.inspector.page import Column

SLOTS, SLOT = 6, 20  # the inputs and outputs that fit, and the height of each
INPUTS, OUTPUTS, WIRES = 134, 74, 16  # widths
NARROW = 330  # an area narrower than this has shorter wires
TYPE = 12
LARGEST_UNIT = 12  # points
MEMORY: Colour = theme.TEAMS[3]


def push_colour(push: float) -> Colour:
    return theme.GOOD if push > 0 else theme.BAD


class NetworkPicture:
    def __init__(self) -> None:
        self._slots: list[int] = []  # inputs
        self._painted: tuple[object, list[pygame.Surface]] = (None, [])

    def draw(
        self,
        page: Column,
        reading: Reading,
        inputs: Sequence[tuple[str, float]],
        pushes: Floats,
        answers: Sequence[str],
        explained: int,
    ) -> None:
        """`pushes` are for the output `explained`, and at most 1 either way."""
        canvas, area = page.canvas, page.row(SLOTS * SLOT + 4)
        if not page.shows(area):
            return
        wires = WIRES if area.width >= NARROW else WIRES / 2
        middle = FRect(
            area.x + INPUTS + wires, area.y + 2, area.width - INPUTS - OUTPUTS - 2 * wires, SLOTS * SLOT
        )
        first, *_, last = self._draw_layers(canvas, middle, reading, page.accent) * 2

        self._seat(pushes)
        for y, place in zip(_rows(area, len(self._slots)), self._slots, strict=True):
            (name, value), push = inputs[place], float(pushes[place])
            colour = theme.blend(theme.BORDER, push_colour(push), min(2 * abs(push), 1))
            right = canvas.text(number(value), (area.x + INPUTS - 7, y), TYPE, anchor="midright")
            canvas.text(name, (area.x, y), TYPE, theme.MUTED, width=right.left - area.x - 2)
            canvas.line(
                colour, [(area.x + INPUTS, y), (first.left - 2, _facing(first, area, y))], 1 + 2 * abs(push)
            )
            canvas.circle(colour, (area.x + INPUTS, y), 3)

        start = max(0, min(explained - SLOTS // 2, len(answers) - SLOTS))
        shown = answers[start : start + SLOTS]
        for place, (y, answer) in enumerate(zip(_rows(area, len(shown)), shown, strict=True), start):
            lit, box = place == explained, FRect(area.right - OUTPUTS, y - 9, OUTPUTS, 18)
            wire = [(last.right + 2, _facing(last, area, y)), box.midleft]
            canvas.line(page.accent if lit else theme.BORDER, wire, 1 + lit)
            canvas.panel(box, page.accent if lit else theme.RAISED, 5)
            ink = theme.INK if lit else theme.TEXT
            canvas.text(answer, (box.centerx, y - 1), TYPE, ink, "center", "bold", OUTPUTS - 4)

    def _seat(self, pushes: Floats) -> None:
        """An input keeps its place for as long as it is among the strongest, so the list can be read live."""
        strongest = np.argsort(-np.abs(pushes), kind="stable")[:SLOTS].tolist()
        newcomers = (place for place in strongest if place not in self._slots)
        self._slots = [place if place in strongest else next(newcomers) for place in self._slots] or strongest

    def _draw_layers(self, canvas: Canvas, area: FRect, reading: Reading, accent: Colour) -> list[FRect]:
        layers = [(layer, accent) for layer in reading.layers] + [(reading.memory, MEMORY)] * bool(
            len(reading.memory)
        )
        gap = 12 if area.width >= 25 * len(layers) else 2
        each = (area.width + gap) / len(layers)
        if self._painted[0] != (key := (reading, canvas.scale, area.width)):
            room, largest = canvas.pixel((each - gap, area.height)), round(LARGEST_UNIT * canvas.scale)
            self._painted = key, [_paint_units(*layer, room, largest) for layer in layers]
        boxes = []
        for i, image in enumerate(self._painted[1]):
            box = FRect(0, 0, image.get_width() / canvas.scale, image.get_height() / canvas.scale)
            box.center = (area.x + i * each + (each - gap) / 2, area.centery)
            canvas.image(image, box.center)
            boxes.append(box)
        for left, right in itertools.pairwise(boxes if gap > 2 else []):
            for one, other in itertools.product((0.15, 0.5, 0.85), repeat=2):
                ends = [(left.right + 1, left.y + one * left.h), (right.left - 2, right.y + other * right.h)]
                canvas.line(theme.BORDER, ends)
        return boxes


def _rows(area: FRect, count: int) -> list[float]:
    return [area.centery + (row - (count - 1) / 2) * SLOT for row in range(count)]


def _facing(layer: FRect, area: FRect, y: float) -> float:
    """Where a wire from this height meets a layer."""
    return layer.centery + (y - area.centery) * 0.7 * layer.height / area.height


def _paint_units(levels: Floats, colour: Colour, room: tuple[int, int], largest: int) -> pygame.Surface:
    """A square for each unit, as large as will fit. Where none will, a square is the mean of several."""
    width, height = max(room[0], 2), room[1]
    fitting = (side for side in range(largest, 2, -1) if (width // side) * (height // side) >= len(levels))
    side = next(fitting, 2)
    group = math.ceil(len(levels) / ((width // side) * (height // side)))
    levels = np.abs(np.nan_to_num(levels, posinf=0, neginf=0))
    levels = np.add.reduceat(levels, np.arange(0, len(levels), group))
    shares = np.sqrt(levels / max(levels.max(), 1e-9))[:, None]  # the root shows up the faint ones

    columns = math.ceil(len(levels) / (height // side))
    rows = math.ceil(len(levels) / columns)
    cells = np.full((columns * rows, 3), theme.PANEL, np.uint8)
    cells[: len(levels)] = (1 - shares) * theme.RAISED + shares * colour
    pixels = cells.reshape(rows, columns, 3).swapaxes(0, 1).repeat(side, axis=0).repeat(side, axis=1)
    if side > 3:
        pixels[side - 1 :: side] = pixels[:, side - 1 :: side] = theme.PANEL
    return pygame.surfarray.make_surface(pixels)

"""A network from left to right: the inputs that matter most just now, its layers, and what it chose."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
import pygame
from pygame import FRect

from ai.arrays import Floats
from games.ui.graphics import theme
from games.ui.graphics.theme import Colour
from games.ui.inspector.conditions import number
from games.ui.inspector.network.probe import Activations
from games.ui.inspector.page import Column

SLOTS, SLOT = 6, 20  # the inputs and outputs that fit, and the height of each
INPUTS, OUTPUTS, WIRES = 134, 74, 16  # widths
NARROW = 330  # an area narrower than this has shorter wires
FONT = 12
LARGEST_UNIT = 12  # points
MEMORY: Colour = theme.TEAMS[3]


def effect_colour(effect: float) -> Colour:
    return theme.GOOD if effect > 0 else theme.BAD


class NetworkPicture:
    def __init__(self) -> None:
        self._slots: list[int] = []  # the number of the input in each slot
        self._painted: tuple[object, list[pygame.Surface]] = (None, [])

    def draw(
        self,
        page: Column,
        activations: Activations,
        inputs: Sequence[tuple[str, float]],
        effects: Floats,
        answers: Sequence[str],
        explained: int,
    ) -> None:
        """`effects` has each input's effect on the output `explained`, from -1 to 1."""
        canvas, area = page.canvas, page.row(SLOTS * SLOT + 4)
        if not page.shows(area):
            return
        wires = WIRES if area.width >= NARROW else WIRES / 2
        width = area.width - INPUTS - OUTPUTS - 2 * wires
        middle = FRect(area.x + INPUTS + wires, area.y + 2, width, SLOTS * SLOT)
        layers = self._draw_layers(page, middle, activations)
        first, last = layers[0], layers[-1]

        self._fill_slots(effects)
        for y, place in zip(_rows(area, len(self._slots)), self._slots, strict=True):
            (name, value), effect = inputs[place], float(effects[place])
            colour = theme.blend(theme.BORDER, effect_colour(effect), min(2 * abs(effect), 1))
            right = canvas.text(number(value), (area.x + INPUTS - 7, y), FONT, anchor="midright")
            canvas.text(name, (area.x, y), FONT, theme.MUTED, width=right.left - area.x - 2)
            wire = [(area.x + INPUTS, y), (first.left - 2, _wire_end(first, area, y))]
            canvas.line(colour, wire, 1 + 2 * abs(effect))
            canvas.circle(colour, (area.x + INPUTS, y), 3)

        start = max(0, min(explained - SLOTS // 2, len(answers) - SLOTS))
        shown = answers[start : start + SLOTS]
        for place, (y, answer) in enumerate(zip(_rows(area, len(shown)), shown, strict=True), start):
            lit, box = place == explained, FRect(area.right - OUTPUTS, y - 9, OUTPUTS, 18)
            wire = [(last.right + 2, _wire_end(last, area, y)), box.midleft]
            canvas.line(page.accent if lit else theme.BORDER, wire, 1 + lit)
            canvas.panel(box, page.accent if lit else theme.RAISED, 5)
            ink = theme.INK if lit else theme.TEXT
            canvas.text(answer, (box.centerx, y - 1), FONT, ink, "center", "bold", OUTPUTS - 4)

    def _fill_slots(self, effects: Floats) -> None:
        """An input keeps its place for as long as it is among the strongest, so that the list is easy to read."""
        strongest = np.argsort(-np.abs(effects), kind="stable")[:SLOTS].tolist()
        newcomers = (place for place in strongest if place not in self._slots)
        self._slots = [place if place in strongest else next(newcomers) for place in self._slots] or strongest

    def _draw_layers(self, page: Column, area: FRect, activations: Activations) -> list[FRect]:
        canvas, layers = page.canvas, [(layer, page.accent) for layer in activations.layers]
        if len(activations.memory):
            layers.append((activations.memory, MEMORY))
        gap = 12 if area.width >= 25 * len(layers) else 2
        each = (area.width + gap) / len(layers)
        if self._painted[0] != (key := (activations, canvas.scale, area.width)):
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


def _wire_end(layer: FRect, area: FRect, y: float) -> float:
    """The height at which a wire from `y` meets a layer."""
    return layer.centery + (y - area.centery) * 0.7 * layer.height / area.height


def _paint_units(levels: Floats, colour: Colour, room: tuple[int, int], largest: int) -> pygame.Surface:
    """Draws a square for each unit, as large as will fit. If they cannot all fit, a square stands for several."""
    width, height = max(room[0], 2), room[1]
    fitting = (side for side in range(largest, 2, -1) if (width // side) * (height // side) >= len(levels))
    side = next(fitting, 2)
    group = math.ceil(len(levels) / ((width // side) * (height // side)))
    levels = np.abs(np.nan_to_num(levels, posinf=0, neginf=0))
    levels = np.add.reduceat(levels, np.arange(0, len(levels), group))
    shares = np.sqrt(levels / max(levels.max(), 1e-9))[:, None]  # the root makes faint units visible

    columns = math.ceil(len(levels) / (height // side))
    rows = math.ceil(len(levels) / columns)
    cells = np.full((columns * rows, 3), theme.PANEL, np.uint8)
    cells[: len(levels)] = (1 - shares) * theme.RAISED + shares * colour
    pixels = cells.reshape(rows, columns, 3).swapaxes(0, 1).repeat(side, axis=0).repeat(side, axis=1)
    if side > 3:
        pixels[side - 1 :: side] = pixels[:, side - 1 :: side] = theme.PANEL
    return pygame.surfarray.make_surface(pixels)

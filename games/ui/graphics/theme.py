"""One dark theme, one type scale and one spacing scale. Sizes are in points: pixels of a 1280×720 window."""

import functools
import importlib.util
from pathlib import Path
from typing import TypeAlias

import pygame

Colour: TypeAlias = tuple[int, ...]  # red, green, blue, and perhaps alpha

BACKGROUND: Colour = (14, 17, 24)
PANEL: Colour = (24, 29, 40)
RAISED: Colour = (38, 45, 61)
BORDER: Colour = (58, 67, 88)
INK: Colour = (10, 12, 17)  # outlines, and text on a bright background
TEXT: Colour = (232, 236, 244)
MUTED: Colour = (150, 160, 182)
DISABLED: Colour = (92, 102, 124)
ACCENT: Colour = (110, 200, 255)
GOOD: Colour = (88, 214, 141)
WARN: Colour = (255, 196, 84)
BAD: Colour = (255, 112, 102)
WHITE: Colour = (255, 255, 255)

# Okabe and Ito's palette, which colour-blind players can tell apart. `emblems` adds a shape to each.
TEAMS: tuple[Colour, ...] = (
    (86, 180, 233),
    (230, 159, 0),
    (0, 158, 115),
    (204, 121, 167),
    (240, 228, 66),
    (213, 94, 0),
    (0, 114, 178),
    (187, 187, 187),
)

SMALL, BODY, LARGE, HEADING, TITLE = 14, 16, 20, 28, 44
GAP, PAD, MARGIN = 8, 16, 32
RADIUS = 10
ROW = 40  # the height of a button
FOOT_BAR = 44  # and of the bar at the foot of a match

_FACES = {"regular": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf", "code": "FiraCode-Regular.ttf"}


def blend(first: Colour, second: Colour, share: float) -> Colour:
    """Gives `first` when `share` is 0, and `second` when it is 1."""
    red, green, blue = first[:3]
    return (
        round(red + (second[0] - red) * share),
        round(green + (second[1] - green) * share),
        round(blue + (second[2] - blue) * share),
    )


def fade(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * min(max(opacity, 0.0), 1.0)))


@functools.lru_cache(maxsize=128)
def font(pixels: int, face: str) -> pygame.font.Font:
    pygame.font.init()
    folder = _font_folder()
    return pygame.font.Font(folder / _FACES[face] if folder else None, max(pixels, 1))


def load_fonts(scale: float) -> None:
    """A font takes some milliseconds over its first text. Together they would delay a match's first frame."""
    for size in (*range(SMALL - 3, SMALL + 1), BODY, LARGE):
        for face in ("regular", "bold"):
            font(round(size * scale), face).size("a1")


@functools.cache
def _font_folder() -> Path | None:
    """The fonts come with pygame_gui, which is slow to import, so only its folder is looked up."""
    package = importlib.util.find_spec("pygame_gui")
    return Path(package.origin).parent / "data" if package and package.origin else None

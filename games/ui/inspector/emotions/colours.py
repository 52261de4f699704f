"""A colour for each of the 22 OCC types. Pleasant ones are warm or green, and the others cold or red."""

from games.ui.graphics import theme
from games.ui.graphics.theme import Colour

_COLOURS: dict[str, Colour] = {
    "joy": (255, 208, 84),
    "distress": (110, 150, 255),
    "hope": (190, 235, 110),
    "fear": (120, 220, 235),
    "satisfaction": (240, 225, 150),
    "disappointment": (150, 165, 205),
    "relief": (120, 225, 160),
    "fears_confirmed": (80, 175, 200),
    "happy_for": (255, 185, 130),
    "resentment": (165, 175, 90),
    "gloating": (240, 150, 60),
    "pity": (170, 200, 255),
    "pride": (255, 170, 70),
    "shame": (215, 130, 165),
    "admiration": (255, 235, 190),
    "reproach": (186, 140, 255),
    "gratitude": (255, 160, 200),
    "anger": (255, 112, 102),
    "gratification": (235, 190, 40),
    "remorse": (150, 130, 200),
    "liking": (255, 190, 225),
    "disliking": (130, 180, 130),
}


def colour_of(occ_type: str) -> Colour:
    return _COLOURS.get(occ_type, theme.MUTED)

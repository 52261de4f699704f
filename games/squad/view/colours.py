"""Who wears which colour."""

from games.squad.rules import ALLY, FRIENDS, PLAYER
from games.ui.graphics import theme
from games.ui.graphics.theme import WHITE, Colour, blend

PALETTE = {  # each kind's number among the team colours
    "player": 0,
    "ally": 2,
    **{"brute": 5, "gunner": 1, "sniper": 3, "scout": 4, "overseer": 7},
    **{"wolf": 7, "boar": 5, "spitter": 4, "warden": 3},
}
SKINS: dict[int, Colour] = {PLAYER: (236, 188, 148), ALLY: (250, 214, 178)}
STEEL: Colour = (74, 82, 100)
EYE_GLOW: Colour = (255, 70, 70)
EDGE = 0.1


def colour_of(kind: str) -> Colour:
    return theme.TEAMS[PALETTE[kind]]


COLOURS = (colour_of("player"), colour_of("ally"))
INKS = tuple(blend(COLOURS[friend], WHITE, 0.25) for friend in FRIENDS)  # light enough to write with

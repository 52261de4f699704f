"""The pictures on the bones of the friends and the robots. Those of the creatures are in `beasts.py`."""

import functools

from ai.animation import Skeleton
from games.squad.rules import ROBOTS, SEATS
from games.squad.view.characters import beasts, faces, guns, robots
from games.squad.view.characters.guns import CHROME
from games.squad.view.characters.limbs import LINE, Part, Parts, foot, hand, limb
from games.squad.view.characters.rigs import rigs
from games.squad.view.colours import EYE_GLOW, SKINS, STEEL, colour_of
from games.squad.view.expressions import DOWN, Expression
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import INK, WHITE, Colour, blend

LEATHER: Colour = (92, 66, 52)
BUILDS = {  # in metres: a head's radius, half the chest, and a limb's width
    "player": (0.92, 0.5, 0.32),
    "ally": (0.96, 0.48, 0.31),
    "brute": (0.82, 1.0, 0.52),
    "gunner": (0.8, 0.58, 0.27),
    "sniper": (0.76, 0.36, 0.17),
    "scout": (0.68, 0.36, 0.18),
    "overseer": (1.15, 1.45, 0.6),
}
BORES = {"brute": 0.38, "overseer": 0.7}


@functools.cache
def parts_of(kind: str, face: Expression, weapon: int | None = None) -> Parts:
    """`weapon` is the number of a run's weapon, which takes the place of the usual gun."""
    if kind not in BUILDS:
        return beasts.parts_of(kind, face == DOWN)
    head = robots.head(kind) if kind in ROBOTS else faces.head(SEATS.index(kind), face)
    below, above = _body(kind, weapon)
    return (*below, Part("head", head, 1, BUILDS[kind][0]), *above)


@functools.cache
def _body(kind: str, weapon: int | None) -> tuple[Parts, Parts]:
    """Returns the parts that are drawn before the head, and those that are drawn after it."""
    skeleton, colour, width = rigs()[kind].skeleton, colour_of(kind), BUILDS[kind][2]
    if kind not in ROBOTS:
        sleeve = cuff = blend(colour, INK, 0.12)
        trousers, boot, skin = blend(colour, STEEL, 0.7), LEATHER, SKINS[SEATS.index(kind)]
    else:
        sleeve, cuff, trousers, boot, skin = CHROME, blend(colour, STEEL, 0.3), CHROME, colour, STEEL
    legs = [
        part
        for side in ("far_", "")
        for part in (
            limb(skeleton, f"{side}thigh", trousers, 1.1 * width),
            limb(skeleton, f"{side}shin", trousers, width, foot(boot, 0.14 + 0.5 * width)),
        )
    ]
    fist = 0.06 + 0.45 * width
    arms = (
        limb(skeleton, "weapon_arm", sleeve, width),
        limb(skeleton, "weapon_forearm", cuff, width),
        _gun(kind, skeleton, skin, fist) if weapon is None else _held(weapon, skin, fist),
        limb(skeleton, "arm", sleeve, width),
        limb(skeleton, "forearm", cuff, width, hand(skin, fist)),
    )
    return (*legs, _torso(kind, skeleton)), arms


def _torso(kind: str, skeleton: Skeleton) -> Part:
    colour, half, tall = colour_of(kind), BUILDS[kind][1], skeleton.bones["spine"].length / 2

    def paint_friend(pen: Pen) -> None:
        pen.rect(blend(LEATHER, WHITE, 0.2), -half - 0.3, -tall, 0.6, 1.5 * tall, 0.16, LINE)  # a pack
        pen.rect(blend(colour, INK, 0.28), -half, -tall - 0.05, 2 * half, 2 * tall + 0.15, 0.24, LINE)
        pen.rect(LEATHER, -half, tall - 0.2, 2 * half, 0.17)
        pen.rect((255, 205, 96), 0.06, tall - 0.22, 0.2, 0.21)

    def paint_robot(pen: Pen) -> None:
        pen.rect(STEEL, -0.62 * half, 0, 1.24 * half, tall + 0.15, 0.14, LINE)
        right = [(half, -tall), (half, 0), (0.6 * half, 0.6 * tall)]
        chest = [*right, *((-x, y) for x, y in reversed(right))]
        pen.polygon(blend(colour, STEEL, 0.35), chest, LINE)
        pen.circle(EYE_GLOW, (0.15 * half, 0.1 * tall), 0.2 * half, LINE / 2)

    return Part("spine", Sprite(paint_robot if kind in ROBOTS else paint_friend, max(half, tall) + 0.45))


def _gun(kind: str, skeleton: Skeleton, skin: Colour, fist: float) -> Part:
    half, bore = skeleton.bones["weapon"].length / 2, BORES.get(kind, 0.15)

    def paint(pen: Pen) -> None:
        pen.line(CHROME, [(0, 0), (half - bore / 2, 0)], bore, LINE)
        pen.line(STEEL, [(0.45 - half, 0), (0.42 - half, 0.34)], 0.17, LINE)
        pen.rect(STEEL, -half - 0.2, -0.09 - bore / 2, 0.95, 0.18 + bore, 0.09, LINE)
        pen.rect(colour_of(kind), 0.22 - half, -0.06, 0.4, 0.12, 0.05)
        if kind == "sniper":
            pen.line(EYE_GLOW, [(0.3 - half, -0.28), (0.75 - half, -0.28)], 0.14, LINE)
        pen.circle(skin, (-half, 0.08), fist, LINE)

    return Part("weapon", Sprite(paint, half + 0.45))


def _held(weapon: int, skin: Colour, fist: float) -> Part:
    def paint(pen: Pen) -> None:
        guns.PAINTERS[weapon](pen)
        pen.circle(skin, guns.GRIP, fist, LINE)

    return Part("weapon", Sprite(paint, guns.SIZE))

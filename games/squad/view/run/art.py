"""The pictures of a run: its weapons, its upgrades and the overseer's shield."""

import functools

from games.squad.combat import SHIELD_EDGE
from games.squad.view import props
from games.squad.view.characters.guns import BEAM, GUNS
from games.squad.view.colours import STEEL
from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import WHITE, Colour

LIGHTNING: Colour = (255, 214, 92)
SHIELD: Colour = (130, 200, 255)


def _paint_bolt(pen: Pen) -> None:
    pen.polygon(
        LIGHTNING,
        [(0.35, -0.95), (-0.6, 0.15), (-0.08, 0.15), (-0.35, 0.95), (0.6, -0.2), (0.08, -0.2)],
        0.08,
    )


def _paint_explosion(pen: Pen) -> None:
    for colour, size, edge in (((255, 130, 60), 0.95, 0.06), (props.FLAME, 0.55, 0)):
        pen.polygon(
            colour, [on_circle((0, 0), size * (0.55 if i % 2 else 1), 22.5 * i) for i in range(16)], edge
        )


def _paint_speed(pen: Pen) -> None:
    for x in (-0.7, -0.15, 0.4):
        pen.line(BEAM, [(x, -0.55), (x + 0.4, 0), (x, 0.55)], 0.22, 0.07)


def _paint_target(pen: Pen) -> None:
    for colour, radius in ((theme.BAD, 0.85), (WHITE, 0.6), (theme.BAD, 0.33)):
        pen.circle(colour, (0, 0), radius, 0.07 * (radius > 0.8))


def _paint_pair(pen: Pen) -> None:
    for colour, x in ((theme.TEAMS[0], -0.42), (theme.TEAMS[2], 0.42)):
        pen.rect(colour, x - 0.42, 0.05, 0.84, 0.7, 0.3, 0.07)
        pen.circle(colour, (x, -0.38), 0.32, 0.07)


def _paint_lock(pen: Pen) -> None:
    pen.arc(STEEL, (0, -0.2), 0.45, 180, 360, 0.24)
    pen.rect(STEEL, -0.7, -0.2, 1.4, 1.05, 0.2)


def _paint_barrier(pen: Pen) -> None:
    edge = SHIELD_EDGE
    pen.arc(theme.fade(SHIELD, 0.3), (0, 0), 0.88, -edge, edge, 0.22)
    pen.arc(SHIELD, (0, 0), 1, -edge, edge, 0.09)
    pen.arc(WHITE, (0, 0), 1, -edge, edge, 0.03)


BOLT = Sprite(_paint_bolt, 1.1)
BARRIER = Sprite(_paint_barrier, 1.1)
LOCK = Sprite(_paint_lock)
UPGRADES = {
    **dict(zip(("fast_rifle", "heavy_shotgun", "fast_railgun"), GUNS, strict=True)),
    "explosions": Sprite(_paint_explosion, 1.1),
    "armour": props.SHIELD,
    "speed": Sprite(_paint_speed, 1.1),
    "ammo_drops": props.AMMO,
    "repair": props.ENERGY,
    "ally_damage": Sprite(_paint_target, 1.1),
    "ally_armour": props.SHIELD,
    "long_joint_move": BOLT,
    "closeness": Sprite(_paint_pair, 1.1),
}


@functools.cache
def marker(colour: Colour) -> Sprite:
    """Paints an arrowhead that points down at somebody."""
    return Sprite(lambda pen: pen.polygon(colour, [(-0.8, -0.6), (0.8, -0.6), (0, 0.75)], 0.16), 1.1)

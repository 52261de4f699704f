"""The layout of the arrays that the kernels share.

Metres and seconds; y points down. A place or a direction is a complex number, `x + yj`.
"""

from typing import Any, NamedTuple

import numpy as np

from ai.controls import BUTTON, ControlRange
from games.engine.kernels.records import layout

FULL = 1000  # a stick pushed all the way
CONTROLS = ("move_x", "move_y", "aim_x", "aim_y", "shoot", "strike", "use", "call", "cheer", "give_up")
MOVE_X, MOVE_Y, AIM_X, AIM_Y, SHOOT, STRIKE, USE, CALL, CHEER, GIVE_UP = range(len(CONTROLS))
LEVERS = dict.fromkeys(CONTROLS[:SHOOT], ControlRange(-1, 1, FULL)) | dict.fromkeys(CONTROLS[SHOOT:], BUTTON)

NOBODY = -1
NOWHERE = 0j  # inside the outer wall, and conveniently false
FRIEND_TEAM, ENEMY_TEAM = 0, 1
ENERGY, AMMO = 0, 1  # the kinds of supply


def _layout(vectors: str, floats: str = "", integers: str = "") -> np.dtype[Any]:
    return np.dtype([(name, "c16") for name in vectors.split()] + layout(floats, integers).descr)


ROUND = _layout(
    "marker",
    integers="tick last_tick finished survived"
    " objective mark moved_on",  # of an expedition; the last is for the latest tick
)
SOLDIER = _layout(
    "position velocity facing push home",
    "energy"
    # Its body, from the rules.
    " full_energy radius speed turn_rate sight memory damage spread reload windup bullet_speed range"
    " strike_damage heals"
    # What its feelings do to it; see traits.Effects.
    " sight_factor speed_factor regain weak_below keeps_away silent"
    " haste"  # of an ally that has fallen behind
    " hurt"  # in the latest tick
    " partner_gap"  # summed over the ticks
    " plea_lead",  # since its plea: how much further the partner has come towards it than it has gone
    "team partner ammo full_ammo pellets cover target attacker"
    " hidden"  # in tall grass
    " band serves_warden asleep thinks spotted"  # of a creature; see expedition/wildlife.py
    " reload_ticks windup_ticks strike_ticks call_ticks cheer_ticks plea_ticks noisy_ticks"
    " revive_ticks"  # how long its partner has been at work on it
    " down_ticks"
    " fired struck fell rose called cheered clicked"  # in the latest tick
    " kills kills_near_partner falls pickups calls revivals friendly_hits pleas pleas_answered",  # in all
)
BULLET = _layout("position heading", "flown", "flying stopped")  # stopped: by a wall, in the latest tick
SUPPLY = _layout("position", integers="kind wait_ticks taken_by")
COVER = _layout("position", integers="used_ticks wait_ticks occupant broke")


class Outlook(NamedTuple):
    """What a soldier knows that its skills need. A place that it does not know of is NOWHERE."""

    position: complex
    facing: complex
    partner: complex
    target: complex  # where it last noticed the enemy that it is after
    aim: complex  # where a bullet would meet that enemy
    threat: complex  # the middle of the enemies that it knows of
    cover: complex
    energy: complex
    ammo: complex
    objective: complex
    home: complex
    scent: complex  # where the player is
    radius: float
    range: float
    keeps_away: float
    target_visible: bool
    clear_shot: bool  # in sight, in range, and no team mate in the way
    leads: bool  # it has the player's seat
    tick: int


OUTLOOK = np.dtype(list(Outlook.__annotations__.items()))

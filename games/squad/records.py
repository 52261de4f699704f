"""The layout of the arrays that the kernels share.

Units are metres and seconds, and y points down. A place or a direction is a complex number, `x + yj`.
"""

from typing import Any, NamedTuple

import numpy as np

from ai.controls import BUTTON, ControlRange
from games.engine.kernels.records import layout

FULL = 1000  # a stick pushed all the way
FIGHT_CONTROLS = ("move_x", "move_y", "aim_x", "aim_y", "shoot", "strike", "use", "call", "cheer", "give_up")
MOVE_X, MOVE_Y, AIM_X, AIM_Y, SHOOT, STRIKE, USE, CALL, CHEER, GIVE_UP = range(len(FIGHT_CONTROLS))
CONTROLS = (*FIGHT_CONTROLS, "slot_1", "slot_2", "slot_3", "joint_move")  # only a run reads these four
SLOT_1, JOINT_MOVE = CONTROLS.index("slot_1"), CONTROLS.index("joint_move")
CONTROL_RANGES = {key: ControlRange(-1, 1, FULL) if key in CONTROLS[:SHOOT] else BUTTON for key in CONTROLS}

NOBODY = -1
NOWHERE = 0j  # it is inside the outer wall, and it is false in an `if`
FRIEND_TEAM, ENEMY_TEAM = 0, 1
ENERGY, AMMO = 0, 1  # the kinds of supply


def _layout(vectors: str, floats: str = "", integers: str = "") -> np.dtype[Any]:
    return np.dtype([(name, "c16") for name in vectors.split()] + layout(floats, integers).descr)


ROUND = _layout(
    "marker",
    integers="tick last_tick finished survived"
    " objective mark moved_on",  # for an expedition: `mark` is its step; `moved_on` is about the latest tick
)
SOLDIER = _layout(
    "position velocity facing push home",
    "energy"
    # Its body, from the rules.
    " full_energy radius speed turn_rate sight memory damage spread reload windup bullet_speed range"
    " strike_damage heals shield"
    # The effects of its emotions; see traits.Effects.
    " sight_factor speed_factor regain weak_below keeps_away silent"
    " haste"  # of an ally that has fallen behind, or of a player with a load
    " hurt"  # in the latest tick
    " partner_gap"  # summed over the ticks
    " threat"  # the energy of the opponents that are after it
    " plea_lead",  # since its call: how much more the partner has closed the gap than it has itself
    "team partner ammo full_ammo pellets cover target attacker"
    " hidden"  # in tall grass
    " band serves_warden asleep thinks spotted"  # of a creature; see expedition/wildlife.py
    " reload_ticks windup_ticks strike_ticks call_ticks cheer_ticks noisy_ticks"
    " revive_ticks"  # how long its partner has been reviving it
    " down_ticks"
    # Its call for help; see calls.py.
    " plea plea_reason plea_about plea_ticks plea_age overdue defended_ticks pinned calm_ticks hit_ticks"
    " return_fire_ticks"
    " fired struck fell rose called cheered clicked"  # in the latest tick
    " kills kills_near_partner kills_for_partner falls pickups calls revivals hits friendly_hits"  # totals
    " kits_received stray_hits aimed_hits pleas_answered pleas_ignored",
)
# A bullet has its own numbers, since the shooter may change weapons. `stopped` is by a wall, in the latest tick.
BULLET = _layout("position heading", "flown damage speed range", "flying stopped")
SUPPLY = _layout("position", integers="kind wait_ticks taken_by")
COVER = _layout("position", integers="used_ticks wait_ticks occupant broke")


class Percept(NamedTuple):
    """The part of a soldier's knowledge that its skills need. A place that it does not know of is NOWHERE."""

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
    item: complex
    home: complex
    scent: complex  # where the player is
    radius: float
    range: float
    keeps_away: float
    target_visible: bool
    clear_shot: bool  # in sight, in range, and no team mate in the way
    friend: bool  # it is the player or the ally
    leads: bool  # it has the player's seat
    partner_down: bool
    outdoors: bool
    tick: int
    key: np.uint64  # selects its own stream of random numbers


PERCEPT = np.dtype(list(Percept.__annotations__.items()), align=True)

LOOK_AHEAD = 4  # nodes of a path
INTENT = np.dtype(  # how a soldier means to move until its next decision
    [
        ("destination", "c16"),  # or NOWHERE
        ("gap", "f8"),  # it stops this far from there
        ("pace", "f8"),  # as a share of its top speed
        ("velocity", "c16"),  # this is added to the walk, also as a share of its top speed
        ("node", "i8"),  # of the destination, or 0
        ("blocked", "i8"),  # it cannot walk straight there
        ("start", "i8"),  # the two ends of the latest path that it asked for
        ("goal", "i8"),
        ("waypoints", "c16", LOOK_AHEAD + 1),
    ]
)

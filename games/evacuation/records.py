"""The records that the kernels share, and the codes in them.

Units are metres and seconds, and y points down. A place or a direction is a complex number, `x + yj`.
"""

from typing import Any

import numpy as np

from ai.arrays import Array, Mask
from games.engine.frame import WorldCommand
from games.engine.kernels.records import layout

TICKS_PER_SECOND = 25
TICK = 1 / TICKS_PER_SECOND
TICKS_PER_DECISION = 5
DECISION = TICK * TICKS_PER_DECISION

CELL = 0.2  # of the distance fields
FIRE_CELL = 2 * CELL  # of a frame's picture of the fire
SMOKE, FLAMES = 1, 2
CRATE, MAX_CRATES = 1.0, 32  # the side of an obstacle that the director drops
LONGEST_ROUTE = 2000  # cells, for a route that is traced to its end
NONE = -1
NEVER = -1.0  # as a time

# A person's status. From WORKING to TRAPPED they are inside, and from WORKING to SAFE they have a body.
GONE, WORKING, SEATED, LEAVING, TRAPPED, OUT, SAFE, OVERCOME = range(8)

CONTROLS = ("go", "exit", "pace", "formation")
GO, EXIT, PACE, FORMATION = range(len(CONTROLS))
STAY, WORK, LEAVE = range(3)  # where to go; `exit` counts from 1, and 0 is the nearest
WALK, HURRY, PUSH = range(3)

SOUND_ALARM, HOLD_ALARM, TOGGLE_DOOR, DROP_CRATE, START_FIRE = "alarm", "hold", "door", "crate", "fire"


def order(kind: str, x: float = 0.0, y: float = 0.0) -> WorldCommand:
    """Makes a command from the *director*, the user who changes the building during a run."""
    return WorldCommand(kind, (round(x * 100), round(y * 100)))


def is_inside(status: Array) -> Mask:
    return (status >= WORKING) & (status <= TRAPPED)


def _layout(vectors: str, floats: str = "", integers: str = "") -> np.dtype[Any]:
    return np.dtype([(name, "c16") for name in vectors.split()] + layout(floats, integers).descr)


PERSON = _layout(
    "position velocity"
    " facing heading"  # the way that it looks, and the way that its route runs here
    " desired_velocity push"  # `push` is its acceleration by people and walls
    " goal"  # where it is to stand: a seat, or where it stopped
    " slot",  # its place in its formation, or in the safe zone
    "radius free_speed reaction"
    " noticed_at out_at"
    " remaining"  # along its route
    " closest"  # the smallest `remaining` that it has had on its way out
    " urgency"  # 0 at a walk, 1 when it shoves
    " stalled milestone"  # the seconds since it last made progress, and its `remaining` then
    " burnt"  # seconds in flames
    " busy_until"  # the time at which its errand ends
    " density",
    "status go pace formation"
    " asked exit"  # the exit that its brain asked for, and the one that it has settled on
    " cell"
    " route"  # the number of the field that it follows
    " spot home"  # the spot of its errand, and its own desk
    " group slot_index formed"
    " assembled"  # 1: it has a place in the safe zone; 2: it is in the zone, and walks straight there
    " left_by",  # the exit
)
GROUP = _layout("heading", "seconds_fitting", "size formation exit formed assembled")
GUIDE = _layout("position", "reach", "exit is_warden")  # a sign or a warden
SPOT = _layout("position facing", integers="table desk")

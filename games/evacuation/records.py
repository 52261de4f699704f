"""The layout of the arrays that the kernels share, and the codes in them.

Metres and seconds; y points down. A place or a direction is a complex number, `x + yj`.
"""

from typing import Any

import numpy as np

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
NONE = -1
NEVER = -1.0  # as a time

# A person's status. From WORKING to TRAPPED they are inside, and from WORKING to SAFE they have a body.
GONE, WORKING, SEATED, LEAVING, TRAPPED, OUT, SAFE, OVERCOME = range(8)

CONTROLS = ("go", "exit", "pace", "formation")
GO, EXIT, PACE, FORMATION = range(len(CONTROLS))
STAY, WORK, LEAVE = range(3)  # where to go; `exit` counts from 1, and 0 is the nearest
WALK, HURRY, PUSH = range(3)

SOUND_ALARM, HOLD_ALARM, TOGGLE_DOOR, DROP_CRATE, START_FIRE = "alarm", "hold", "door", "crate", "fire"


def order(deed: str, x: float = 0.0, y: float = 0.0) -> WorldCommand:
    """What the director does, and where."""
    return WorldCommand(deed, (round(x * 100), round(y * 100)))


def _layout(vectors: str, floats: str = "", integers: str = "") -> np.dtype[Any]:
    return np.dtype([(name, "c16") for name in vectors.split()] + layout(floats, integers).descr)


PERSON = _layout(
    "position velocity"
    " facing heading"  # the way that it looks, and the way that its route runs here
    " wish push"  # its desired velocity, and its acceleration by people and walls
    " goal"  # where it is to stand: a seat, or where it stopped
    " slot",  # its place in its formation, or in the safe zone
    "radius free_speed reaction"
    " noticed_at out_at"
    " remaining"  # along its route
    " closest"  # the least that was ever left of its way out
    " urgency"  # 0 at a walk, 1 when it shoves
    " stalled milestone"  # seconds for which it has got no further, and what remained then
    " burnt"  # seconds in flames
    " busy_until"  # with its errand
    " density",
    "status go pace formation"
    " asked exit"  # the exit that its brain asked for, and the one that it has settled on
    " cell"
    " route"  # the number of the field that it follows
    " spot home"  # of its errand, and its own desk
    " group rank formed"  # `rank` numbers its slot
    " mustered"  # 1: it has a place in the safe zone; 2: it is in the zone, and walks straight there
    " left_by",  # the exit
)
BODY = _layout(  # what the forces need of a person, copied out in the order of the neighbour grid
    "position velocity way wish force",  # `way` is the direction of its wish
    "radius remaining urgency clearance"
    " gap aside",  # to the nearest person in its way, and how far to its right that one is
    "person route bucket"
    " file"  # its group, while that holds formation
    " ahead"  # the body in its way
    " near",  # how many others are within a metre
)
GROUP = _layout("heading", "clear_for", "size formation exit formed mustered")
SPOT = _layout("position facing", integers="table desk")
WALL = _layout("start along", "inverse_square")  # a segment; the last is 1 / its length squared

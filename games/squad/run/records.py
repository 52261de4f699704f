"""The state of a run, besides the fight itself."""

import numpy as np

from games.engine.kernels.records import layout
from games.squad.rules import FRIENDS, Upgrades, Weapon, Weapons

WEAPONS = tuple(Weapons.model_fields)
RIFLE, SHOTGUN, RAILGUN = range(len(WEAPONS))

UPGRADES = tuple(Upgrades.model_fields)
# An offer has one upgrade from each of these columns.
COLUMNS = (
    ("fast_rifle", "heavy_shotgun", "fast_railgun", "explosions"),
    ("armour", "speed", "ammo_drops", "repair"),
    ("ally_damage", "ally_armour", "long_joint_move", "closeness"),
)
ALLY_COLUMN = 2
NOT_CHOSEN = -1

# The stages of a wave, in their order. The last wave ends with WON.
READY, FIGHT, CLEARED, CHOICE, WON = range(5)


def waves_cleared(wave: int, stage: int) -> int:
    return wave - (stage < CLEARED)


WEAPON = layout(" ".join(Weapon.model_fields))
BONUSES = layout(" ".join(UPGRADES))  # what the upgrades taken so far add up to
RUN = np.dtype(
    [
        *layout(
            "charge"  # of the joint move, from 0 to 1
            " harm",  # the share of their energy that the friends have lost since the director last looked
            "tick wave stage stage_ticks"  # `wave` counts from 1
            " chosen"  # a column of the offer
            " feeling"  # the ally's: 1 for contento, -1 for desprecio, and otherwise 0
            " joint_ticks"  # how long the joint move will go on
            " charged_ticks"  # how long it has been ready
            " joint_started joint_targets joint_moves"  # `joint_started` is about the latest tick
            " summoned"  # the overseer has called since the director last looked
            " upgrades_given",  # to the ally
        ).descr,
        ("offer", "i8", len(COLUMNS)),  # numbers in UPGRADES
        ("weapon", "i8", len(FRIENDS)),
    ]
)
# What a run adds to each soldier. All but `arriving_ticks` are about the latest tick.
MARKS = np.dtype(
    [("beam_end", "c16"), *layout(integers="arriving_ticks counted burnt exploded switched").descr]
)

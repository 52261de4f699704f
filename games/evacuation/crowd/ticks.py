"""What everybody does in a tick, in order. One call does several ticks, since a call costs as much as 30 people."""

from typing import Any

from ai.arrays import Array, Floats, Ints, Mask
from ai.crowd.walls import Walls
from ai.kernel import kernel, lean_kernel
from games.evacuation.crowd import grouping, walking, wayfinding
from games.evacuation.records import NONE, TICK, TICKS_PER_DECISION


@kernel
def move_crowd(
    people: Array,
    panic: Floats,
    hurt: Mask,
    groups: Array,
    members: Ints,
    slots: Array,
    spots: Array,
    fire: Floats,
    costs: Floats,
    fields: Floats,
    exit_at: Ints,
    closed: Mask,
    walls: Walls,
    rulebook: Array,
    key: Any,
    first: int,
    last: int,
) -> int:
    """Plays from tick `first` up to tick `last`. The building must not change in between.

    It may change at `last`, so the caller does that tick's `arrive`. This returns the latest tick at which
    somebody came nearer to getting out, or NONE.
    """
    rules, progress = rulebook[0], NONE
    for tick in range(first, last):
        if tick > first and arrive(people, costs, fields, exit_at, closed, walls.origin, tick):
            progress = tick
        if wayfinding.set_desired_velocities(
            people, panic, spots, fields, fire, costs.shape[1], walls.origin, rules
        ):
            progress = tick
        grouping.keep_formations(people, groups, members, slots, walls, tick % TICKS_PER_DECISION == 0, rules)
        walking.walk(people, walls, rules, key, tick, hurt)
    return progress


@lean_kernel
def arrive(
    people: Array, costs: Floats, fields: Floats, exit_at: Ints, closed: Mask, origin: complex, tick: int
) -> int:
    """Notes the cell that each person has walked to, and counts those who have just got out."""
    wayfinding.locate(people, costs, origin)
    return wayfinding.pass_exits(people, exit_at, closed, fields, tick * TICK)

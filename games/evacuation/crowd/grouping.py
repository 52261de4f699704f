"""Sorts people who want the same formation into groups. `ai.formations` then keeps each group in shape."""

import numpy as np

from ai.arrays import Array, Ints
from ai.crowd.walls import Walls, in_sight
from ai.formations import keep_formation
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import length
from games.engine.kernels.records import Record
from games.evacuation.records import DECISION, LEAVING, NONE, OUT, SAFE, TICK

LOST = 12.0  # metres from the first member, at which one leaves the group


@kernel
def form_groups(
    people: Array, groups: Array, members: Ints, walls: Walls, max_size: int, within: float
) -> None:
    """Each person joins the nearest group in sight that has its shape and has room, or starts a new one."""
    for number, group in enumerate(groups):
        if group.size and not group.assembled:
            _drop_leavers(people, group, members[number])
    open_groups = [
        number for number, group in enumerate(groups) if 0 < group.size < max_size and not group.assembled
    ]
    vacant = 0
    for number, person in enumerate(people):
        in_company = person.group != NONE and groups[person.group].size > 1
        if in_company or not person.formation or person.status != LEAVING:
            continue
        best, least = NONE, within
        for other in open_groups:
            size, same_shape = groups[other].size, groups[other].formation == person.formation
            if other == person.group or not 0 < size < max_size or not same_shape:
                continue
            for member in members[other, :size]:
                mate = people[member]
                distance = length(mate.position - person.position)
                nearer = distance < least and mate.status == LEAVING
                if nearer and in_sight(walls, person.position, mate.position):
                    best, least = other, distance
        if person.group != NONE:
            if best == NONE:
                continue
            groups[person.group].size = 0
        if best == NONE:
            while groups[vacant].size:
                vacant += 1
            best, group = vacant, groups[vacant]
            group.formation, group.heading, group.exit = person.formation, person.heading, person.exit
            group.formed, group.seconds_fitting = 0, 0.0
            open_groups.append(best)
        person.group, person.slot_index = best, groups[best].size
        members[best, person.slot_index] = number
        groups[best].size += 1


@lean_kernel
def _drop_leavers(people: Array, group: Record, members: Ints) -> None:
    kept, first = 0, people[members[0]].position
    for number in members[: group.size]:
        person = people[number]
        walking = person.status == LEAVING or OUT <= person.status <= SAFE
        if walking and person.formation == group.formation and length(person.position - first) < LOST:
            members[kept], person.slot_index = number, kept
            kept += 1
        else:
            person.group, person.formed = NONE, 0
    group.size = kept


@kernel
def keep_formations(
    people: Array, groups: Array, members: Ints, slots: Array, walls: Walls, review: bool, rules: Record
) -> None:
    """Changes the members' desired velocities. On a `review`, each group also chooses its exit."""
    for number, group in enumerate(groups):
        if not group.size or group.assembled:
            continue
        own, shape = members[number, : group.size], slots[group.formation, group.size, : group.size]
        keep_formation(people, group, own, shape, walls, rules, TICK, DECISION if review else 0.0)
        if review:
            group.exit = _exit_of_foremost(people, own)


@lean_kernel
def _exit_of_foremost(people: Array, own: Ints) -> int:
    chosen, least = NONE, np.inf
    for member in own:
        remaining = people[member].remaining if people[member].status == LEAVING else 0.0
        if remaining < least:
            chosen, least = people[member].exit, remaining
    return chosen

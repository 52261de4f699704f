"""Groups that walk in formation, break it where it will not fit, and form it again beyond.

A group has no leader. Its slots lie round the middle of its members, and it heads the way that their routes
run on average, so it needs no route of its own and cannot leave anybody behind a wall.
"""

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot, length, truncate, unit
from games.engine.kernels.records import Record
from games.evacuation.floorplan.walls import Walls, clearance, in_sight
from games.evacuation.records import DECISION, LEAVING, NONE, OUT, SAFE, TICK

LOOK_AHEAD = 1.0  # metres that must be clear before every slot
CLEAR_FOR = 0.6  # seconds for which the shape must fit before the group takes it up again
AGREEMENT = 0.75  # the least length of the members' mean heading
THRONG = 2.5  # people a square metre, at which no shape can be held
TURNING = 2.0  # the share of the way to its new heading that a group turns in a second
STRUNG_OUT = 2.0  # metres ahead of the middle, at which a member slows down for the others
LOST = 12.0  # metres from the first member, at which one leaves the group


@kernel
def enlist(people: Array, groups: Array, members: Ints, walls: Walls, most: int, within: float) -> None:
    """Whoever wants a formation joins the nearest group in sight that has that shape and room, or starts one."""
    for number, group in enumerate(groups):
        if group.size and not group.mustered:
            _dismiss(people, group, members[number])
    open_groups = [
        number for number, group in enumerate(groups) if 0 < group.size < most and not group.mustered
    ]
    vacant = 0
    for number, person in enumerate(people):
        if not (person.formation and person.status == LEAVING) or (
            person.group != NONE and groups[person.group].size > 1
        ):
            continue
        best, least = NONE, within
        for other in open_groups:
            if (
                other != person.group
                and 0 < groups[other].size < most
                and groups[other].formation == person.formation
            ):
                for mate in members[other, : groups[other].size]:
                    distance = length(people[mate].position - person.position)
                    if (
                        distance < least
                        and people[mate].status == LEAVING
                        and in_sight(walls, person.position, people[mate].position)
                    ):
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
            group.formed, group.clear_for = 0, 0.0
            open_groups.append(best)
        person.group, person.rank = best, groups[best].size
        members[best, person.rank] = number
        groups[best].size += 1


@lean_kernel
def _dismiss(people: Array, group: Record, members: Ints) -> None:
    kept, first = 0, people[members[0]].position
    for number in members[: group.size]:
        person = people[number]
        walking = person.status == LEAVING or OUT <= person.status <= SAFE
        if walking and person.formation == group.formation and length(person.position - first) < LOST:
            members[kept], person.rank = number, kept
            kept += 1
        else:
            person.group, person.formed = NONE, 0
    group.size = kept


@kernel
def keep_shape(
    people: Array, groups: Array, members: Ints, slots: Array, walls: Walls, review: bool, rules: Record
) -> None:
    """Changes the members' wishes. On a `review`, each group also decides whether its shape fits."""
    for number, group in enumerate(groups):
        if not group.size or group.mustered:
            continue
        own = members[number, : group.size]
        middle, heading, pace = 0j, 0j, np.inf
        for member in own:
            middle += people[member].position
            heading += people[member].heading
            pace = min(pace, length(people[member].wish))
        middle, heading = middle * (1 / group.size), heading * (1 / group.size)
        group.heading = unit(group.heading + (unit(heading) - group.heading) * (TURNING * TICK))
        places = middle + slots[group.formation, group.size, : group.size] * (group.heading * rules.spacing)
        if review:
            _deal_slots(people, own, places)
            fits = (
                group.size > 1
                and length(heading) > AGREEMENT
                and _fits(people, own, places, group.heading, walls)
            )
            group.clear_for = group.clear_for + DECISION if fits else 0.0
            group.formed, group.exit = group.clear_for >= CLEAR_FOR, _foremosts_exit(people, own)
        error = 0.0
        for rank, member in enumerate(own):
            people[member].slot, people[member].formed = places[rank], group.formed
            error = max(error, length(places[rank] - people[member].position))
        march = group.heading * (pace * min(max(1.1 - 0.5 * error, 0.3), 1.0))
        for member in own:
            person = people[member]
            if group.formed:
                pull = (person.slot - person.position) * rules.cohesion
                person.wish = truncate(march + pull, 1.15 * length(person.wish))
            elif dot(person.position - middle, person.heading) > STRUNG_OUT and person.density < 1:
                person.wish = truncate(person.wish, pace / (1 + rules.cohesion / 2))


@lean_kernel
def _deal_slots(people: Array, own: Ints, places: Array) -> None:
    """Two members swap slots whenever that shortens their ways, which also keeps their ways from crossing."""
    for one in range(len(own)):
        for other in range(one):
            apart = people[own[one]].position - people[own[other]].position
            if dot(apart, places[one] - places[other]) < 0:
                own[one], own[other] = own[other], own[one]
    for rank, member in enumerate(own):
        people[member].rank = rank


@lean_kernel
def _fits(people: Array, own: Ints, places: Array, heading: complex, walls: Walls) -> bool:
    for rank, member in enumerate(own):
        person, place, ahead = people[member], places[rank], places[rank] + heading * LOOK_AHEAD
        if person.density > THRONG or min(clearance(walls, place), clearance(walls, ahead)) < person.radius:
            return False
        if not (in_sight(walls, person.position, place) and in_sight(walls, place, ahead)):
            return False
    return True


@lean_kernel
def _foremosts_exit(people: Array, own: Ints) -> int:
    way, least = NONE, np.inf
    for member in own:
        remaining = people[member].remaining if people[member].status == LEAVING else 0.0
        if remaining < least:
            way, least = people[member].exit, remaining
    return way

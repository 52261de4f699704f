"""Walking in formation without a leader.

A formation is a list of *slots*: places measured from the centre of a group, with x ahead and y to the right.
Each member has its own route, which gives it a `heading` and a `desired_velocity`. At every step:

    1. The group's centre is the mean of its members' positions, and it turns towards their mean heading.
    2. The slots are laid out round that centre, facing that way.
    3. Each member walks at the group's velocity, plus a pull towards its own slot.

Now and then the group holds a *review*: it shares out the slots again, and checks whether the shape fits.
Where it does not, as in a doorway, the formation breaks and each member follows its own route until there is
room again. So the group needs no route of its own, and no member gets stuck behind a wall.

Agents and groups are records in numpy arrays. A vector is a complex number, so multiplying a slot by a heading
turns it to face that way. `kernel` and `lean_kernel` compile a function to machine code.
"""

import numpy as np

from ai.arrays import Array, Ints
from ai.crowd.body import Record
from ai.crowd.walls import Walls, clearance, in_sight
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import dot, length, truncate, unit

TURN_RATE = 2.0  # how quickly a group turns towards its members' mean heading, per second
MIN_AGREEMENT = 0.75  # the least length of the mean heading, which is 1 when all head the same way
MAX_DENSITY = 2.5  # people per m², above which no shape can be held
LOOK_AHEAD = 1.0  # metres that must be clear in front of every slot
REFORM_AFTER = 0.6  # seconds for which the shape must fit before the group takes it up again
MAX_LEAD = 2.0  # metres ahead of the centre at which a member of a broken formation slows, unless crowded


@kernel
def keep_formation(
    agents: Array,
    group: Record,
    members: Ints,
    slots: Array,
    walls: Walls,
    params: Record,
    dt: float,
    review: float,
) -> None:
    """Changes the `desired_velocity` of one group's `members`, which are indices into `agents`.

    `review` is the time since the last review if one is due now, and 0 otherwise.
    `params.spacing` is the metres between slots, and `params.cohesion` is the pull in m/s for each metre.
    """
    centre, heading, slowest = 0j, 0j, np.inf
    for member in members:
        centre += agents[member].position
        heading += agents[member].heading
        slowest = min(slowest, length(agents[member].desired_velocity))
    centre, heading = centre * (1 / len(members)), heading * (1 / len(members))
    group.heading = unit(group.heading + (unit(heading) - group.heading) * (TURN_RATE * dt))
    places = centre + slots * (group.heading * params.spacing)

    if review:
        _assign_slots(agents, members, places)
        agreed = len(members) > 1 and length(heading) > MIN_AGREEMENT
        fits = agreed and _has_room(agents, members, places, group.heading, walls)
        group.seconds_fitting = group.seconds_fitting + review if fits else 0.0
        group.formed = group.seconds_fitting >= REFORM_AFTER

    worst_error = 0.0  # the group slows down while anybody is far from its slot
    for index, member in enumerate(members):
        agent = agents[member]
        agent.slot, agent.formed = places[index], group.formed
        worst_error = max(worst_error, length(agent.slot - agent.position))
    # The group walks at full pace while all are within 0.2 m of their slots, and at 30% when one is 1.6 m off.
    group_velocity = group.heading * (slowest * min(max(1.1 - 0.5 * worst_error, 0.3), 1.0))
    for member in members:
        agent = agents[member]
        if group.formed:  # a member may go 15% faster than it would like, to catch up
            pull = (agent.slot - agent.position) * params.cohesion
            agent.desired_velocity = truncate(group_velocity + pull, 1.15 * length(agent.desired_velocity))
        elif dot(agent.position - centre, agent.heading) > MAX_LEAD and agent.density < 1:
            agent.desired_velocity = truncate(agent.desired_velocity, slowest / (1 + params.cohesion / 2))


@lean_kernel
def _assign_slots(agents: Array, members: Ints, places: Array) -> None:
    """Looks at each pair once, and swaps their slots if that lowers the sum of their squared distances."""
    for one in range(len(members)):
        for other in range(one):
            apart = agents[members[one]].position - agents[members[other]].position
            if dot(apart, places[one] - places[other]) < 0:
                members[one], members[other] = members[other], members[one]
    for index, member in enumerate(members):
        agents[member].slot_index = index


@lean_kernel
def _has_room(agents: Array, members: Ints, places: Array, heading: complex, walls: Walls) -> bool:
    """Says whether every member can reach its slot, stand in it, and walk on from it."""
    for index, member in enumerate(members):
        agent, place, ahead = agents[member], places[index], places[index] + heading * LOOK_AHEAD
        if (
            agent.density > MAX_DENSITY
            or min(clearance(walls, place), clearance(walls, ahead)) < agent.radius
        ):
            return False
        if not (in_sight(walls, agent.position, place) and in_sight(walls, place, ahead)):
            return False
    return True

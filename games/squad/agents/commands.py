"""Turns the soldiers' chosen skills into commands, in three stages.

1. `intend` lets each soldier's skill say where it wants to go.
2. The world plans a path for each soldier that cannot walk straight there.
3. `command` steers along the path, aims, and presses the buttons.
"""

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering.paths import head_for
from ai.steering.vectors import dot, length, truncate, unit
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.squad import records
from games.squad.agents import skills
from games.squad.agents.movement import AIM_STREAM, Ground, can_walk_to, held_random, move
from games.squad.records import FULL, LOOK_AHEAD, NOWHERE
from games.squad.sight import unblocked
from games.squad.terrain import centre_of, node_at

BRAKING = 1.5  # metres over which it comes to a stop
PARTNER_GAP = 2.5  # outdoors, a soldier stops this many radii from a place that its partner has taken
ON_TARGET = 0.95  # the cosine of the widest miss at which it pulls the trigger
WOBBLE_SECONDS = 0.3  # how long a poor aim stays off by the same angle
GLANCE = complex(0.96, 0.28)  # how far it turns at each decision, with nothing to look at


@lean_kernel
def intend(
    choices: Ints,
    agents: Mask,
    percepts: Array,
    intents: Array,
    solid: Mask,
    pace: Floats,
    search_places: Array,
    rule_array: Array,
    requests: Ints,
) -> int:
    """Lists each new path that is needed in `requests`, as (row, agent, start, goal), and returns their number."""
    count = 0
    for row in range(agents.shape[0]):
        ground = Ground(solid[row], pace[row], search_places[row])
        for agent in range(agents.shape[1]):
            if not agents[row, agent]:
                continue
            me, intent = percepts[row, agent], intents[row, agent]
            move(choices[skills.LEGS, row, agent], me, intent, ground, rule_array[0])
            intent.blocked = intent.destination != 0 and not can_walk_to(intent.destination, me, ground.solid)
            start, goal = node_at(ground.solid, me.position), node_at(ground.solid, intent.destination)
            intent.node = goal
            if intent.blocked and (start != intent.start or goal != intent.goal):
                intent.start, intent.goal = start, goal
                for column, number in enumerate((row, agent, start, goal)):
                    requests[count, column] = number
                count += 1
    return count


@lean_kernel
def command(
    choices: Ints,
    agents: Mask,
    percepts: Array,
    intents: Array,
    paths: Ints,
    solid: Mask,
    opaque: Mask,
    rule_array: Array,
    commands: Ints,
) -> None:
    """`paths[row, agent]` has the first nodes of a soldier's path, and then zeros if the path ends there."""
    rules = rule_array[0]
    for row in range(agents.shape[0]):
        for agent in range(agents.shape[1]):
            if not agents[row, agent]:
                continue
            me, intent, order = percepts[row, agent], intents[row, agent], commands[row, agent]
            legs, weapon = choices[skills.LEGS, row, agent], choices[skills.WEAPON, row, agent]
            velocity = truncate(_walk(me, intent, paths[row, agent], solid[row]) + intent.velocity, 1.0)
            order[records.MOVE_X] = round(velocity.real * FULL)
            order[records.MOVE_Y] = round(velocity.imag * FULL)
            _fight(weapon, me, velocity, opaque[row], rules, order)
            # It uses things only at its destination, or it would pick up whatever it passed on the way.
            wants_to_use = legs in skills.USING or intent.destination == me.objective != NOWHERE
            order[records.USE] = wants_to_use and length(intent.destination - me.position) <= rules.reach
            order[records.CALL] = choices[skills.VOICE, row, agent] == skills.CALL_HELP
            order[records.CHEER] = choices[skills.VOICE, row, agent] == skills.CHEER
            order[records.GIVE_UP] = 0


@lean_kernel
def _walk(me: Record, intent: Record, path: Ints, solid: Mask) -> complex:
    """Returns the velocity towards its destination, as a share of the top speed."""
    place = intent.destination
    if not place or _has_arrived(me, intent, on_path=intent.blocked and path[0] != 0):
        return 0j
    count, waypoints = 0, intent.waypoints
    while intent.blocked and count < LOOK_AHEAD and path[count + 1]:  # the place stands in for the last node
        waypoints[count] = centre_of(solid, path[count])
        count += 1
    waypoints[count] = place
    index = min(
        count, LOOK_AHEAD - 1
    )  # the furthest waypoint that it can walk straight to, as in `follow_path`
    while index and not can_walk_to(waypoints[index], me, solid):
        index -= 1
    return complex(head_for(me.position, waypoints[: count + 1], index, BRAKING) * intent.pace)


@lean_kernel
def _has_arrived(me: Record, intent: Record, on_path: bool) -> bool:
    distance = length(intent.destination - me.position)
    if me.outdoors and length(intent.destination - me.partner) < distance <= PARTNER_GAP * me.radius:
        return True  # it does not push a partner who got there first
    if me.outdoors and not me.friend and distance < me.radius / 2:
        return True  # a creature may be too wide to stand exactly there
    return not on_path and bool(distance <= intent.gap)


@lean_kernel
def _fight(skill: int, me: Record, velocity: complex, opaque: Mask, rules: Record, order: Ints) -> None:
    aim_at = me.partner if skill == skills.SHOOT_PARTNER else me.aim
    gaze = unit(aim_at - me.position if aim_at else velocity if velocity else me.facing * GLANCE)
    if skill == skills.SHOOT_WILDLY and aim_at:
        error = rules.wild_aim * (2 * held_random(me, AIM_STREAM, WOBBLE_SECONDS) - 1)
        gaze *= complex(maths.cos(error), maths.sin(error))
    order[records.AIM_X], order[records.AIM_Y] = round(gaze.real * FULL), round(gaze.imag * FULL)
    order[records.STRIKE] = order[records.SHOOT] = 0
    if skill == skills.STRIKE:
        arms_length = 2 * me.radius + rules.strike_reach
        order[records.STRIKE] = me.target_visible and length(me.target - me.position) <= arms_length
    elif skill in skills.SHOOTING:
        order[records.SHOOT] = dot(gaze, me.facing) >= ON_TARGET and me.clear_shot
    elif skill == skills.SHOOT_WILDLY:
        order[records.SHOOT] = me.target_visible and length(me.target - me.position) <= me.range
    elif skill == skills.SHOOT_PARTNER:
        order[records.SHOOT] = dot(gaze, me.facing) >= ON_TARGET and unblocked(opaque, me.position, aim_at)

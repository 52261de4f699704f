"""Which exit is best for each person: the quickest, counting its queue, and the one that those nearby make for."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.crowd.walls import Walls
from ai.kernel import kernel
from games.engine.kernels.records import layout
from games.evacuation.crowd.surroundings import EARSHOT, sort_bodies
from games.evacuation.crowd.wayfinding import nearest_exit
from games.evacuation.records import LEAVING, NEVER, NONE, TRAPPED, WORKING

FAR = 999.0
USUAL_FLOW = 1.5  # people a second that an exit is assumed to pass, until its rate has been measured
FLOW_WINDOW = 30.0  # seconds over which that rate is measured
QUEUE_SIZE, QUEUE_WITHIN = 8, 4.0  # this many people within this many metres of an exit are a queue
SWITCH_MARGIN = 0.2  # a person adds this share to the estimate for another exit before switching
LONGEST = 500  # metres; queues are counted by the metre up to this

ESTIMATE = layout(
    "distance queue saved_on_nearest saved_on_own time_by_own", "quickest"
)  # of one person, at one decision


@kernel
def weigh_exits(estimates: Array, people: Array, fields: Floats, ruled_out: Mask, now: float) -> None:
    """The time by an exit is the longer of the walk and the wait in its queue, plus a quarter of the shorter.

    `ruled_out` is [person, exit], or has a single row for everybody.
    """
    exits = ruled_out.shape[1]
    flows, ahead = _flows(people, exits, now), _queues(people, exits)
    times, queues = np.full(exits, 0.0), np.full(exits, 0.0)
    for number in range(len(people)):
        person, estimate = people[number], estimates[number]
        estimate.distance = estimate.queue = estimate.saved_on_nearest = estimate.saved_on_own = 0.0
        estimate.quickest, estimate.time_by_own = NONE, 0.0
        if not WORKING <= person.status <= TRAPPED:
            continue
        closed = ruled_out[min(number, len(ruled_out) - 1)]
        nearest = quickest = nearest_exit(fields, closed, person.cell)
        if nearest == NONE:
            estimate.distance = FAR
            continue
        for each in range(exits):
            distance = np.inf if closed[each] else np.float64(fields[each, person.cell])
            metres = min(distance, LONGEST - 1.0)
            entry, part = int(metres) * exits + each, metres - int(metres)
            queues[each] = ahead[entry] * (1 - part) + ahead[entry + exits] * part
            walk, wait = distance / person.free_speed, queues[each] / flows[each]
            times[each] = max(walk, wait) + 0.25 * min(walk, wait)
        for each in range(exits):
            quickest = each if times[each] < times[quickest] else quickest
        own = person.exit if person.exit != NONE and times[person.exit] < np.inf else nearest
        estimate.quickest, estimate.time_by_own = quickest, times[own]
        estimate.distance = np.rint(10 * min(np.float64(fields[nearest, person.cell]), FAR - 1)) / 10
        estimate.queue = round(queues[own])
        estimate.saved_on_nearest = round(times[nearest] - times[quickest])
        estimate.saved_on_own = times[own] - (1 + SWITCH_MARGIN) * times[quickest]


@kernel
def _queues(people: Array, exits: int) -> Floats:
    """Entry `metres * exits + exit` counts those on their way to an exit who are less far than that from it."""
    ahead = np.full((LONGEST + 1) * exits, 0.0)
    for person in people:
        if person.status == LEAVING and person.route != NONE:
            ahead[(int(min(person.remaining, LONGEST - 1.0)) + 1) * exits + person.route] += 1
    for entry in range(exits, len(ahead)):
        ahead[entry] += ahead[entry - exits]
    return ahead


@kernel
def _flows(people: Array, exits: int, now: float) -> Floats:
    """Estimates the people a second that each exit can pass. Where there is a queue, it uses the real rate."""
    passed, since, waiting = np.full(exits, 0.0), np.full(exits, now), np.full(exits, 0.0)
    for person in people:
        if person.out_at > max(now - FLOW_WINDOW, NEVER):
            passed[person.left_by] += 1
            since[person.left_by] = min(since[person.left_by], person.out_at)
        elif person.status == LEAVING and person.remaining < QUEUE_WITHIN:
            waiting[person.route] += 1
    flows = np.full(exits, USUAL_FLOW)
    for each in range(exits):
        seen = passed[each] / (now - since[each] + 1 / USUAL_FLOW)
        if passed[each] >= QUEUE_SIZE / 2 and (waiting[each] >= QUEUE_SIZE or seen > USUAL_FLOW):
            flows[each] = seen
    return flows


@kernel
def popular_exits(people: Array, walls: Walls, exits: int) -> Ints:
    """Finds the exit that most of each person's neighbours are heading for, or NONE."""
    bodies, starts = sort_bodies(people, walls)
    favourites, votes = np.full(len(people), NONE), np.full(exits, 0)
    for body in bodies:
        line, column = divmod(body.bucket, walls.columns)
        left, right = max(column - EARSHOT, 0), min(column + EARSHOT + 1, walls.columns)
        for row in range(max(line - EARSHOT, 0), min(line + EARSHOT + 1, walls.rows)):
            for other in bodies[starts[row * walls.columns + left] : starts[row * walls.columns + right]]:
                if 0 <= other.route < exits and other.person != body.person:
                    votes[other.route] += 1
        most = 0
        for each in range(exits):
            if votes[each] > most:
                favourites[body.person], most = each, votes[each]
            votes[each] = 0
    return favourites

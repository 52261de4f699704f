"""What a person knows. Everybody knows the building, and hears at once of any change to it."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.brain import Sense
from ai.crowd.walls import Walls
from ai.kernel import kernel
from games.evacuation.crowd.surroundings import EARSHOT, sort_bodies
from games.evacuation.crowd.wayfinding import nearest_exit
from games.evacuation.records import LEAVING, NEVER, NONE, SEATED, TRAPPED, WORKING
from games.evacuation.simulation import Simulation

FAR = 999.0
SENSES = (
    Sense("alarm", "It has noticed the alarm, or smoke.", "0 or 1"),
    Sense("exit_distance", "Along its way to the nearest open exit; 999 if there is none.", "m"),
    Sense("queue", "How many are ahead of it on the way to its exit.", "people"),
    Sense("time_saved", "How much sooner it would be out by the quickest exit than by the nearest.", "s"),
    Sense("density", "Others within a metre of it.", "people/m²"),
    Sense("speed", "How fast it is moving.", "m/s"),
    Sense("fear", "From 0 to 1."),
    Sense("afraid", "Its fear is over the threshold, so that it hurries and pushes.", "0 or 1"),
    Sense("fire_distance", "Along the floor to the nearest flames; 999 if there are none.", "m"),
    Sense("trapped", "No open exit can be reached.", "0 or 1"),
    Sense("seated", "It is sitting at a desk or a table.", "0 or 1"),
    Sense("outside", "It has passed an exit.", "0 or 1"),
    Sense("group_size", "How many are in its group, itself included.", "people"),
    Sense("formed", "Its group is holding formation.", "0 or 1"),
    Sense("character", "A number from 0 to 1 that is its own, with which to make people differ."),
)

USUAL_FLOW = 1.5  # people a second that an exit is assumed to pass, until its rate has been measured
FLOW_WINDOW = 30.0  # seconds over which that rate is measured
QUEUE_SIZE, QUEUE_WITHIN = 8, 4.0  # this many people within this many metres of an exit are a queue
SWITCH_MARGIN = 0.2  # a person adds this share to the estimate for another exit before switching
LONGEST = 500  # metres; queues are counted by the metre up to this


class ExitEstimates:
    """Estimates, at one decision, how long each person would take to get out by each exit."""

    def __init__(self, simulation: Simulation) -> None:
        people, closed = simulation.people, simulation.building.exit_closed
        flows = _flows(people, len(closed), simulation.now)
        self.quickest, figures = _weigh_exits(people, simulation.building.routes.fields, closed, flows)
        self.distance, self.queue, self.saved_on_nearest, self.saved_on_own = figures


def read(simulation: Simulation, estimates: ExitEstimates, character: Floats, readings: Floats) -> None:
    """Fills in `readings` [sense, person]."""
    people = simulation.people
    status, velocity, group = people["status"], people["velocity"], people["group"]
    values = {
        "alarm": people["noticed_at"] != NEVER,
        "exit_distance": estimates.distance,
        "queue": estimates.queue,
        "time_saved": estimates.saved_on_nearest,
        "density": people["density"],
        "speed": np.sqrt(velocity.real**2 + velocity.imag**2).round(2),
        "fear": simulation.fear.levels.round(2),
        "afraid": simulation.fear.active,
        "fire_distance": simulation.fire_distances().clip(0, FAR).round(1),
        "trapped": estimates.distance == FAR,
        "seated": status == SEATED,
        "outside": people["out_at"] != NEVER,
        "group_size": np.where(group == NONE, 1, simulation.groups["size"][group]),
        "formed": people["formed"],
        "character": character,
    }
    for row, sense in zip(readings, SENSES, strict=True):
        row[:] = values[sense.name]


@kernel
def _flows(people: Array, exits: int, now: float) -> Floats:
    """Estimates the people a second that each exit can pass. Where there is a queue, it uses the real rate."""
    passed, since, waiting = np.zeros(exits), np.full(exits, now), np.zeros(exits)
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
def _weigh_exits(people: Array, fields: Floats, closed: Mask, flows: Floats) -> tuple[Ints, Floats]:
    """The time by an exit is the longer of the walk and the wait in its queue, plus a quarter of the shorter."""
    ahead = np.zeros((len(closed), LONGEST + 1))
    for person in people:
        if person.status == LEAVING and person.route != NONE:
            ahead[person.route, int(min(person.remaining, LONGEST - 1)) + 1] += 1
    for each in range(len(closed)):
        ahead[each] = np.cumsum(ahead[each])
    best, figures = np.full(len(people), NONE), np.zeros((4, len(people)))
    distances, own_queues, saved_on_nearest, saved_on_own = figures[0], figures[1], figures[2], figures[3]
    times, queues = np.zeros(len(closed)), np.zeros(len(closed))
    for number, person in enumerate(people):
        if not WORKING <= person.status <= TRAPPED:
            continue
        nearest = quickest = nearest_exit(fields, closed, person.cell)
        if nearest == NONE:
            distances[number] = FAR
            continue
        for each in range(len(closed)):
            distance = np.inf if closed[each] else fields[each, person.cell]
            metres, part = divmod(min(distance, LONGEST - 1), 1.0)
            queues[each] = ahead[each, int(metres)] * (1 - part) + ahead[each, int(metres) + 1] * part
            walk, wait = distance / person.free_speed, queues[each] / flows[each]
            times[each] = max(walk, wait) + 0.25 * min(walk, wait)
        for each in range(len(closed)):
            quickest = each if times[each] < times[quickest] else quickest
        own = person.exit if person.exit != NONE and times[person.exit] < np.inf else nearest
        best[number] = quickest
        distances[number] = round(min(fields[nearest, person.cell], FAR - 1), 1)
        own_queues[number] = round(queues[own])
        saved_on_nearest[number] = round(times[nearest] - times[quickest])
        saved_on_own[number] = times[own] - (1 + SWITCH_MARGIN) * times[quickest]
    return best, figures


@kernel
def popular_exits(people: Array, walls: Walls, exits: int) -> Ints:
    """Finds the exit that most of each person's neighbours are heading for, or NONE."""
    bodies, starts = sort_bodies(people, walls)
    favourites, votes = np.full(len(people), NONE), np.zeros(exits, np.int64)
    for body in bodies:
        votes[:] = 0
        line, column = divmod(body.bucket, walls.columns)
        left, right = max(column - EARSHOT, 0), min(column + EARSHOT + 1, walls.columns)
        for row in range(max(line - EARSHOT, 0), min(line + EARSHOT + 1, walls.rows)):
            for other in bodies[starts[row * walls.columns + left] : starts[row * walls.columns + right]]:
                if 0 <= other.route < exits and other.person != body.person:
                    votes[other.route] += 1
        if votes.any():
            favourites[body.person] = votes.argmax()
    return favourites

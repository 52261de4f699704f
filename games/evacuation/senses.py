"""What a person knows. Everybody knows the building, and hears at once of any change to it."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.brain import Sense
from ai.kernel import kernel
from games.evacuation.crowd.neighbours import EARSHOT, sort_bodies
from games.evacuation.crowd.wayfinding import nearest_exit
from games.evacuation.floorplan.walls import Walls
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

USUAL_FLOW = 1.5  # people a second that an exit is taken to pass, until it has been seen at work
WATCHED = 30.0  # seconds over which that is seen
THRONG, THRONG_WITHIN = 8, 4.0  # people, and metres
DOUBT = 0.2  # how much longer than reckoned somebody under way expects another exit to take
LONGEST = 500  # metres; queues are counted by the metre up to this


class Prospects:
    """What each exit offers each person, as of one decision."""

    def __init__(self, drill: Simulation) -> None:
        people, closed = drill.people, drill.building.exit_closed
        flows = _flows(people, len(closed), drill.now)
        ways, figures = _weigh_exits(people, drill.building.routes.fields, closed, flows)
        self.nearest, self.quickest = ways
        self.distance, self.queue, self.saved_on_nearest, self.saved_on_own = figures


def read(drill: Simulation, prospects: Prospects, character: Floats, readings: Floats) -> None:
    """Fills in `readings` [sense, person]."""
    people = drill.people
    status, velocity, group = people["status"], people["velocity"], people["group"]
    values = {
        "alarm": people["noticed_at"] != NEVER,
        "exit_distance": prospects.distance,
        "queue": prospects.queue,
        "time_saved": prospects.saved_on_nearest,
        "density": people["density"],
        "speed": np.sqrt(velocity.real**2 + velocity.imag**2).round(2),
        "fear": drill.fear.levels.round(2),
        "afraid": drill.fear.active,
        "fire_distance": drill.fire_distances().clip(0, FAR).round(1),
        "trapped": prospects.distance == FAR,
        "seated": status == SEATED,
        "outside": people["out_at"] != NEVER,
        "group_size": np.where(group == NONE, 1, drill.groups["size"][group]),
        "formed": people["formed"],
        "character": character,
    }
    for row, sense in zip(readings, SENSES, strict=True):
        row[:] = values[sense.name]


@kernel
def _flows(people: Array, exits: int, now: float) -> Floats:
    """People a second. An exit with a throng before it has shown what it can pass."""
    passed, since, waiting = np.zeros(exits), np.full(exits, now), np.zeros(exits)
    for person in people:
        if person.out_at > max(now - WATCHED, NEVER):
            passed[person.left_by] += 1
            since[person.left_by] = min(since[person.left_by], person.out_at)
        elif person.status == LEAVING and person.remaining < THRONG_WITHIN:
            waiting[person.route] += 1
    flows = np.full(exits, USUAL_FLOW)
    for way in range(exits):
        seen = passed[way] / (now - since[way] + 1 / USUAL_FLOW)
        if passed[way] >= THRONG / 2 and (waiting[way] >= THRONG or seen > USUAL_FLOW):
            flows[way] = seen
    return flows


@kernel
def _weigh_exits(people: Array, fields: Floats, closed: Mask, flows: Floats) -> tuple[Ints, Floats]:
    """The time by an exit is that of the walk or that of the queue ahead, whichever is longer, and a little of both."""
    ahead = np.zeros((len(closed), LONGEST + 1))
    for person in people:
        if person.status == LEAVING and person.route != NONE:
            ahead[person.route, int(min(person.remaining, LONGEST - 1)) + 1] += 1
    for way in range(len(closed)):
        ahead[way] = np.cumsum(ahead[way])
    ways, figures = np.full((2, len(people)), NONE), np.zeros((4, len(people)))
    times, queues = np.zeros(len(closed)), np.zeros(len(closed))
    for number, person in enumerate(people):
        if not WORKING <= person.status <= TRAPPED:
            continue
        nearest = quickest = nearest_exit(fields, closed, person.cell)
        if nearest == NONE:
            figures[0, number] = FAR
            continue
        for way in range(len(closed)):
            distance = np.inf if closed[way] else fields[way, person.cell]
            metres, part = divmod(min(distance, LONGEST - 1), 1.0)
            queues[way] = ahead[way, int(metres)] * (1 - part) + ahead[way, int(metres) + 1] * part
            walk, wait = distance / person.free_speed, queues[way] / flows[way]
            times[way] = max(walk, wait) + 0.25 * min(walk, wait)
        for way in range(len(closed)):
            quickest = way if times[way] < times[quickest] else quickest
        own = person.exit if person.exit != NONE and times[person.exit] < np.inf else nearest
        ways[0, number], ways[1, number] = nearest, quickest
        figures[0, number], figures[1, number] = (
            round(min(fields[nearest, person.cell], FAR - 1), 1),
            round(queues[own]),
        )
        figures[2, number], figures[3, number] = (
            round(times[nearest] - times[quickest]),
            times[own] - (1 + DOUBT) * times[quickest],
        )
    return ways, figures


@kernel
def herd_exits(people: Array, walls: Walls, exits: int) -> Ints:
    """For each person, the exit that most of those round it are making for, or NONE."""
    bodies, starts = sort_bodies(people, walls)
    favourites, votes = np.full(len(people), NONE), np.zeros(exits, np.int64)
    for body in bodies:
        votes[:] = 0
        line, column = divmod(body.bucket, walls.columns)
        left, right = max(column - EARSHOT, 0), min(column + EARSHOT + 1, walls.columns)
        for row in range(max(line - EARSHOT, 0), min(line + EARSHOT + 1, walls.lines)):
            for other in bodies[starts[row * walls.columns + left] : starts[row * walls.columns + right]]:
                if 0 <= other.route < exits and other.person != body.person:
                    votes[other.route] += 1
        if votes.any():
            favourites[body.person] = votes.argmax()
    return favourites

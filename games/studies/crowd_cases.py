"""The floor plans of `study crowd`, and what is measured on each. The numbers are those of RiMEA's tests."""

import itertools

import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment

from ai.arrays import Array, Floats, Json
from ai.formations import SHAPES
from games.evacuation import results
from games.evacuation.experiments.headless import HeadlessRun, box
from games.evacuation.records import TICKS_PER_SECOND

IN_SHAPE = 0.2  # metres from its slot, at most, for every member of a formation
JAMB = 0.3  # the thickness of the wall in which a door stands
WIDE = 1.8  # the corridor in which speed is measured against density
LONG, WATCHED, SETTLED, UNTIL = 110, (45, 65), 10, 22  # its length, the stretch that is watched, and when


def lone_walker() -> Json:
    """In test 1, one person starts 40 m from the exit."""
    people = {"count": 1, "area": box(0.45, 0.95, 0.55, 1.05), "speed": 1.33, "reaction": 0}
    return {"walkable": [box(0, 0, 41.5, 2)], "exits": [box(40.5, 0, 41.5, 2)], "people": [people]}


def late_starters() -> Json:
    """In test 5, ten people have reaction times of 10 to 100 s."""
    places = [(1 + 1.5 * (n // 2), 1 + 3 * (n % 2)) for n in range(10)]
    people = [
        {"count": 1, "area": box(x - 0.1, y - 0.1, x + 0.1, y + 0.1), "reaction": 10 * (n + 1)}
        for n, (x, y) in enumerate(places)
    ]
    return {"walkable": [box(0, 0, 8, 5), box(8, 2, 9, 3)], "exits": [box(8.4, 2, 9, 3)], "people": people}


def corner() -> Json:
    """In test 6, twenty people walk round a corner."""
    floor = [[0, 10], [10, 10], [10, 0], [12, 0], [12, 12], [0, 12]]
    return {"walkable": [floor], "exits": [box(10, 0, 12, 0.5)], "people": [_party(20, box(0, 10, 6, 12))]}


def hall(north: list[float], south: list[float], people: int = 1000, reach: float = 30) -> Json:
    """Tests 9 and 11: 30 × 20 m, with doors of 1 m centred at these distances along its long walls."""
    sides = [(x, 0, -1) for x in north] + [(x, 20, 1) for x in south]
    return {
        "walkable": [box(0, 0, 30, 20), *(box(x - 0.5, y, x + 0.5, y + out) for x, y, out in sides)],
        "exits": [box(x - 0.5, y + 0.4 * out, x + 0.5, y + out) for x, y, out in sides],
        "people": [_party(people, box(0, 0, reach, 20))],
    }


def two_rooms(width: float) -> Json:
    """In test 12, a narrow passage joins two rooms."""
    passage = box(10, 5 - width / 2, 15, 5 + width / 2)
    return {
        "walkable": [box(0, 0, 10, 10), passage, box(15, 0, 25, 10)],
        "exits": [box(24, 0, 25, 10)],
        "people": [_party(150, box(0, 0, 10, 10))],
    }


def door(width: float, people: int = 150, speed: float | None = None) -> Json:
    """A room of 10 × 10 m. The door is at x = 10, and opens on a yard that is the exit from 1 m on."""
    gap = box(10, 5 - width / 2, 10 + JAMB, 5 + width / 2)
    return {
        "walkable": [box(0, 0, 10, 10), gap, box(10 + JAMB, 2, 12, 8)],
        "exits": [box(11, 2, 12, 8)],
        "people": [_party(people, box(0, 0, 10, 10)) | {"speed": speed}],
    }


def corridor(density: float) -> Json:
    people = _party(round(density * WIDE * LONG), box(0, 0, LONG, WIDE))
    return {
        "walkable": [box(0, 0, LONG + 40, WIDE)],
        "exits": [box(LONG + 39, 0, LONG + 40, WIDE)],
        "people": [people],
    }


def _party(count: int, area: list[list[float]]) -> Json:
    return {"count": count, "area": area, "reaction": 0}


def shares(run: HeadlessRun) -> list[float]:
    """Returns the share of the people who left by each exit."""
    simulation = run.play()
    return [float(np.mean(simulation.people["left_by"] == way)) for way in range(len(simulation.plan.exits))]


def start_delays(run: HeadlessRun) -> Floats:
    """Times each person from its reaction time until it first moves at 0.5 m/s, which is more than a jostle."""
    started: Floats = np.full(len(run.setup.agents), np.nan)
    for simulation in run.ticks():
        started[np.isnan(started) & (abs(simulation.people["velocity"]) > 0.5)] = simulation.now
    delays: Floats = started - simulation.people["reaction"]
    return delays


def wall_crossings(run: HeadlessRun) -> tuple[int, Json]:
    """Counts the steps that touched a wall or left the floor, using shapely. It also returns the run's stats."""
    places = []
    for simulation in run.ticks():
        places.append(simulation.people["position"].copy())
    inner = simulation.plan.floor.buffer(-0.1)  # a short step that ends in here needs no exact test
    shapely.prepare([inner, simulation.plan.floor])
    start, end = np.array(places[:-1]).ravel(), np.array(places[1:]).ravel()
    count = int(np.count_nonzero(~np.isfinite(end)))
    moved = (start != end) & np.isfinite(end)
    start, end = start[moved], end[moved]
    doubtful = ~shapely.contains_xy(inner, end.real, end.imag) | (abs(end - start) >= 0.1)
    steps = np.stack([start[doubtful], end[doubtful]], axis=1).view(float).reshape(-1, 2, 2)
    count += int((~shapely.contains_properly(simulation.plan.floor, shapely.linestrings(steps))).sum())
    return count, results.stats(simulation)


def speed_at(run: HeadlessRun) -> tuple[float, float]:
    """Measures the mean density and speed in the middle of a `corridor`, before the crowd thins out there."""
    counts, speeds = [], []
    for simulation in itertools.islice(run.ticks(), SETTLED * TICKS_PER_SECOND, UNTIL * TICKS_PER_SECOND, 5):
        x = simulation.people["position"].real
        watched = (x >= WATCHED[0]) & (x < WATCHED[1])
        counts.append(watched.sum())
        speeds += simulation.people["velocity"].real[watched].tolist()
    return float(np.mean(counts)) / (WIDE * (WATCHED[1] - WATCHED[0])), float(np.mean(speeds))


def gateway(people: int) -> Json:
    """A group walks 15 m to a door of 1 m, and on through a second room."""
    return {
        "walkable": [box(-18, -7, 0, 7), box(0, -0.5, JAMB, 0.5), box(JAMB, -7, 35, 7)],
        "exits": [box(34, -7, 35, 7)],
        "people": [_party(people, box(-17, -1.5, -14, 1.5))],
    }


def out_of_shape(places: Array, slots: Array) -> float:
    """Returns the worst distance from a person to a slot, with the shape fitted to the people as well as can be."""
    turned = slots * np.exp(2j * np.pi * np.arange(72) / 72)[:, None]
    distances = abs((places - places.mean())[:, None] - turned[:, None])
    return min(float(each[linear_sum_assignment(each**2)].max()) for each in distances)


def regrouping(shape: str, seed: int, people: int = 9) -> tuple[bool, float, float | None]:
    """Walks a group through the `gateway`. It returns whether the group was in shape before the door, how far
    out of shape it got, and the seconds from the last member clearing the door until it was in shape for
    good.
    """
    source = {"kind": "fsm", "initial": "leaving", "states": {"leaving": {"do": ["nearest_exit", shape]}}}
    run, errors, cleared = HeadlessRun(gateway(people), source, seed), [], None
    slots = np.array(SHAPES[shape](people)) * run.setup.rules["groups"]["spacing"]
    for simulation in itertools.islice(run.ticks(), 0, None, 5):
        places = simulation.people["position"]
        if places.real.max() > 30:
            break
        errors.append((simulation.now, out_of_shape(places, slots - slots.mean())))
        if cleared is None and places.real.min() > JAMB + 0.2:
            cleared = simulation.now
    if cleared is None:
        return False, np.inf, None
    last_out = max(time for time, error in errors if error > IN_SHAPE)
    before = [error for time, error in errors if time < cleared]
    regained = None if last_out == errors[-1][0] else max(last_out + 0.2 - cleared, 0)
    return min(before) <= IN_SHAPE, max(before[int(np.argmin(before)) :]), regained

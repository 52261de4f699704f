"""The people of one round: where each starts, how big and quick it is, and how long it takes to react."""

import numpy as np
import shapely

from ai.arrays import Array, Floats, Ints
from ai.rng import CounterRng
from games.evacuation import records
from games.evacuation.crowd.office_routine import between
from games.evacuation.floorplan import placing
from games.evacuation.floorplan.plan import PreparedFloor
from games.evacuation.floorplan.puzzle_schema import DELAY
from games.evacuation.records import NEVER, NONE
from games.evacuation.rules import MAX_RADIUS, MAX_SPEED, People

SLOWEST = 0.5  # of the mean speed
_SITE, _RADIUS, _SPEED, _REACTION, _FACING, _MIX = range(6)
_COMPASS = np.array([1, 0.8 + 0.6j, 0.6 + 0.8j])[:, None] * [1, 1j, -1, -1j]


def populate(plan: PreparedFloor, rules: People, rng: CounterRng, mixed: bool) -> tuple[Array, Ints]:
    """Returns the people, and the number of the party that each belongs to."""
    people, each = np.zeros(plan.headcount, records.PERSON), rng.fork(np.arange(plan.headcount))
    for name in ("asked", "exit", "route", "spot", "home", "group", "left_by"):
        people[name] = NONE
    people["status"], people["closest"], people["remaining"] = records.WORKING, np.inf, np.inf
    people["noticed_at"] = people["out_at"] = NEVER
    people["facing"] = _COMPASS.take((each.uniform(_FACING) * _COMPASS.size).astype(int))
    radii = rules.radius + rules.radius_spread * (2 * each.uniform(_RADIUS) - 1)
    people["radius"] = radii.clip(max=MAX_RADIUS)
    speeds = rules.speed + rules.speed_spread * _near_normal(each)
    people["free_speed"] = speeds.clip(SLOWEST * rules.speed, MAX_SPEED)
    people["reaction"] = between(rules.reaction, each.uniform(_REACTION))
    first, desks = 0, plan.spots["position"][plan.spots["desk"] == 1]
    for number, (party, sites) in enumerate(zip(plan.drawing.people, plan.sites, strict=True)):
        own = people[first : first + party.count]
        places = placing.draw_sites(sites, np.isin(sites, desks), party.count, rng.fork(_SITE, number))
        own["position"] = own["goal"] = places
        if party.speed is not None:
            own["free_speed"] = party.speed
        if party.reaction is not None:
            own["reaction"] = party.reaction
        first += party.count
    _delay_alarm(people, plan)
    party_of = np.repeat(np.arange(len(plan.sites)), [party.count for party in plan.drawing.people])
    order = np.argsort(each.uniform(_MIX), kind="stable") if mixed else slice(None)
    return people[order], party_of[order]


def _delay_alarm(people: Array, plan: PreparedFloor) -> None:
    """In a staged alarm, those who start in some areas hear it later."""
    if puzzle := plan.drawing.puzzle:
        for site in (puzzle.site(fitting.site) for fitting in plan.drawing.fittings(DELAY)):
            there = shapely.contains_xy(
                shapely.Polygon(site.area), people["position"].real, people["position"].imag
            )
            people["reaction"][there] += site.seconds


def _near_normal(rng: CounterRng) -> Floats:
    """Draws from a bell curve with mean 0 and deviation 1. As a sum of three uniform draws, it stays within ±3."""
    values: Floats = 2 * (rng.uniform(_SPEED, 0) + rng.uniform(_SPEED, 1) + rng.uniform(_SPEED, 2) - 1.5)
    return values

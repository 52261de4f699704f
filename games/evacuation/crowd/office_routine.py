"""The office day: people sit at their desks, walk to other desks and places, and hold meetings."""

from typing import TypeVar

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.rng import CounterRng
from games.evacuation import rules
from games.evacuation.records import NONE, SEATED, WORK, WORKING

DETOUR = 1.4  # how much longer than a straight line a walk is reckoned to be
_WHERE, _HOW_LONG, _MEETING, _FIRST = range(4)

Draw = TypeVar("Draw", float, Floats)


def between(span: rules.Range, draw: Draw) -> Draw:
    return span.least + (span.most - span.least) * draw


class OfficeDay:
    """Hands out errands. A person runs its errand for as long as its brain chooses the skill `work`."""

    def __init__(self, people: Array, spots: Array, tables: int, day: rules.Day, rng: CounterRng) -> None:
        self._people, self._spots, self._day, self._rng = people, spots, day, rng
        seats = [np.flatnonzero((spots["table"] == table) & (spots["desk"] == 0)) for table in range(tables)]
        self._seats = {table: own for table, own in enumerate(seats) if len(own) > 1}
        self._for_anyone = ~np.isin(spots["table"], list(self._seats))
        self._next_meeting = day.between_meetings.least * rng.uniform(_MEETING, np.arange(tables))
        desks = {place: spot for spot, place in enumerate(spots["position"].tolist()) if spots["desk"][spot]}
        people["home"] = people["spot"] = [desks.get(place, NONE) for place in people["position"].tolist()]
        seated = people["home"] != NONE
        people["status"][seated], people["facing"][seated] = SEATED, spots["facing"][people["home"][seated]]
        longest = np.where(seated, day.at_desk.most, day.away.least)
        people["busy_until"] = rng.uniform(_FIRST, np.arange(len(people))) * longest

    def advance(self, now: float, tick: int) -> None:
        people = self._people
        working = (people["go"] == WORK) & (people["status"] >= WORKING) & (people["status"] <= SEATED)
        if not len(self._spots) or not working.any():
            return
        rng = self._rng.fork(tick)
        for table in self._seats:
            if self._next_meeting[table] <= now:
                self._call_meeting(table, np.flatnonzero(working), now, rng.fork(_MEETING, table))
        due = np.flatnonzero(working & (people["busy_until"] <= now))
        taken = ~self._for_anyone
        taken[people["spot"][people["spot"] != NONE]] = taken[people["home"][people["home"] != NONE]] = True
        draw = (rng.uniform(_WHERE, due).tolist(), rng.uniform(_HOW_LONG, due).tolist())
        for number, where, how_long in zip(due.tolist(), *draw, strict=True):
            person, free = people[number], np.flatnonzero(~taken)
            if person["home"] not in (NONE, person["spot"]):
                self._send(number, person["home"], now + between(self._day.at_desk, how_long))
            elif len(free):
                self._send(number, free[int(where * len(free))], now + between(self._day.away, how_long))
                taken[person["spot"]] = True
            else:
                person["busy_until"] = now + between(self._day.away, how_long)

    def _call_meeting(self, table: int, candidates: Ints, now: float, rng: CounterRng) -> None:
        """Fills at least two thirds of the seats. It prefers people nearby, and skips those in another meeting."""
        people, seats = self._people, self._seats[table]
        share, length, pause = rng.uniform(np.arange(3))
        spots = people["spot"][candidates]
        seats = seats[~np.isin(seats, people["spot"])]
        free = candidates[(spots == NONE) | self._for_anyone[spots]]
        until = now + between(self._day.meeting, length)
        self._next_meeting[table] = until + between(self._day.between_meetings, pause)
        if len(seats):
            apart = people["position"][free] - self._spots["position"][seats[0]]
            priority = (abs(apart.real) + abs(apart.imag)) * (0.3 + rng.uniform(_WHERE, free))
            called = free[np.argsort(priority, kind="stable")[: round(len(seats) * (2 + share) / 3)]]
            people["spot"][called], people["busy_until"][called] = seats[: len(called)], until
            people["status"][called] = WORKING

    def _send(self, number: int, spot: int, until: float) -> None:
        person = self._people[number]
        apart = self._spots["position"][spot] - person["position"]
        walk = DETOUR * max(abs(apart.real), abs(apart.imag)) / person["free_speed"]
        person["spot"], person["status"], person["busy_until"] = spot, WORKING, until + walk

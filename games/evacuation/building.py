"""One round's building, and all that can happen to it: the alarm, doors, obstacles and fire."""

import numpy as np
import shapely

from ai.arrays import Array
from games.engine.frame import Direction, Event
from games.evacuation import records
from games.evacuation.fire import Blaze
from games.evacuation.plan import Plan
from games.evacuation.records import (
    CRATE,
    MAX_CRATES,
    NEVER,
    NONE,
    TICK,
    TICKS_PER_DECISION,
    TICKS_PER_SECOND,
)
from games.evacuation.rules import Rules

ARMS_REACH = 1.5  # from where the director points to a door
_NUDGES = sorted(
    (complex(x, y) / 4 for x in range(-4, 5) for y in range(-4, 5)), key=lambda z: z.real**2 + z.imag**2
)


class Building:
    """`events` is where it reports. Rounds share the plan's layout and routes until something changes."""

    def __init__(self, plan: Plan, rules: Rules, events: list[Event]) -> None:
        self.plan, self._rules, self._events = plan, rules, events
        self.layout, self.routes, drawing = plan.layout, plan.routes, plan.drawing
        self.alarm_at, self.ringing = drawing.alarm, False
        self.door_closed, self.exit_closed = (
            np.zeros(len(drawing.doors), bool),
            np.zeros(len(drawing.exits), bool),
        )
        self.crates, self.crate_down = np.zeros(MAX_CRATES, complex), np.zeros(MAX_CRATES, bool)
        self.blaze = Blaze(rules.fire, plan.shape)
        self.changed_at = NEVER
        self._gates = [*(shapely.LineString(door.line) for door in drawing.doors), *plan.exit_shapes]
        self._script: dict[int, list[int | complex]] = {}  # by tick: gates to close, and where fires start
        closings = [door.closes for door in drawing.doors] + [way.closes for way in drawing.exits]
        for gate, closes in enumerate(closings):
            if closes is not None:
                self._script.setdefault(round(closes / TICK), []).append(gate)
        for outbreak in drawing.fires:
            self._script.setdefault(round(outbreak.time / TICK), []).append(complex(*outbreak.at))
        self._stale = False  # the layout and the routes are to be made anew

    def advance(self, tick: int) -> None:
        now = tick * TICK
        for cue in self._script.get(tick, ()):
            if isinstance(cue, complex):
                self._start_fire(cue, now)
            else:
                self._set_gate(cue, True, now)
        self._rebuild_if_stale(now)
        self.routes.prepare(range(self.routes.first_spot))
        if not self.ringing and NEVER < self.alarm_at <= now + TICK / 2:
            self.ringing, self.alarm_at = True, now
            self._events.append(Event("alarm"))
        if self.blaze.burning:
            self._route_round_the_fire(tick)

    def obey(self, direction: Direction, now: float, bodies: Array) -> None:
        """`bodies` are where people stand."""
        if direction.order == records.SOUND_ALARM and not self.ringing:
            self.alarm_at = now
        elif direction.order == records.HOLD_ALARM and not (self.ringing or self.blaze.burning):
            self.alarm_at = NEVER
        elif len(direction.numbers) == 2 and max(map(abs, direction.numbers)) < 10**7:
            point = complex(*direction.numbers) / 100
            if direction.order == records.TOGGLE_DOOR:
                self._toggle_gate(point, now)
            elif direction.order == records.DROP_CRATE:
                self._drop_crate(point, now, bodies)
            elif direction.order == records.START_FIRE:
                self._start_fire(point, now)

    def _toggle_gate(self, point: complex, now: float) -> None:
        distances = shapely.distance(self._gates, shapely.Point(point.real, point.imag)).round(6)
        if distances.min() > ARMS_REACH:
            self._tell("refused", point, text="There is no door or exit here")
            return
        gate = int(distances.argmin())
        self._set_gate(gate, not np.concatenate([self.door_closed, self.exit_closed])[gate], now)

    def _set_gate(self, gate: int, closed: bool, now: float) -> None:
        """Gates are the doors, and after them the exits."""
        if gate < len(self.door_closed):
            self.door_closed[gate], self._stale = closed, True
        else:
            self.exit_closed[gate - len(self.door_closed)] = closed
        self.changed_at = now
        self._tell("close" if closed else "open", complex(*self._gates[gate].centroid.coords[0]))

    def _drop_crate(self, point: complex, now: float, bodies: Array) -> None:
        """It lands beside people, and never on them. One that is there already is lifted instead."""
        there = np.flatnonzero(self.crate_down & _under(self.crates, point))
        on_floor = shapely.contains_xy(self.plan.ground, point.real, point.imag)
        place = next((point + by for by in _NUDGES if not _under(bodies, point + by, 0.1).any()), None)
        if len(there):
            self.crate_down[there[0]] = False
            self._tell("lift", self.crates[there[0]])
        elif not on_floor or place is None or self.crate_down.all():
            full = "There are no more obstacles: lift one first" if self.crate_down.all() else ""
            self._tell("refused", point, text=full or "There is no free floor here")
            return
        else:
            free = self.crate_down.argmin()
            self.crates[free], self.crate_down[free] = place, True
            self._tell("crate", place)
        self.changed_at, self._stale = now, True

    def _start_fire(self, point: complex, now: float) -> None:
        cells = self.layout.cells_at(point + np.array(_NUDGES))
        if not cells.any():
            self._tell("refused", point, text="There is no free floor here")
            return
        self._stale = True
        self.blaze.restart(self.layout, now, int(cells[cells > 0][0]))
        if not self.ringing:
            detected = now + self._rules.fire.detected_after
            self.alarm_at = detected if self.alarm_at == NEVER else min(self.alarm_at, detected)
        self._tell("fire", point)

    def _rebuild_if_stale(self, now: float) -> None:
        if not self._stale:
            return
        self._stale = False
        self.layout = self.plan.layout_with(np.flatnonzero(self.door_closed), self.crates[self.crate_down])
        if self.blaze.burning:
            self.blaze.restart(self.layout, now)
        self.routes = self.plan.routes_over(
            self.layout, self.blaze.costs(self.layout, now) if self.blaze.burning else None
        )

    def _route_round_the_fire(self, tick: int) -> None:
        """One field at a time, between two decisions, so that no tick takes long."""
        if tick % TICKS_PER_DECISION == 0:
            self.blaze.redraw(tick * TICK)
        turn, moment = divmod(tick, TICKS_PER_DECISION)
        turn %= max(TICKS_PER_SECOND // TICKS_PER_DECISION, self.routes.first_spot)
        if moment == 1 and turn < self.routes.first_spot:
            self.routes.costs = self.blaze.costs(self.layout, tick * TICK)
        if moment == 3 and turn < self.routes.first_spot:
            self.routes.refresh(turn)

    def _tell(self, kind: str, point: complex, text: str = "") -> None:
        self._events.append(
            Event(kind, NONE, round(float(point.real), 2), round(float(point.imag), 2), text=text)
        )


def _under(points: Array, crate: complex, margin: float = 0.0) -> Array:
    under: Array = (
        np.maximum(abs(points.real - crate.real), abs(points.imag - crate.imag)) < CRATE / 2 + margin
    )
    return under

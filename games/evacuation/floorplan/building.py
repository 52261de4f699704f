"""One round's building, and all that can happen to it: the alarm, doors, obstacles, fire and earthquakes."""

import numpy as np
import shapely

from ai.arrays import Array
from ai.crowd.walls import in_sight
from ai.messages import N_
from ai.steering.vectors import length
from games.engine.frame import Event, WorldCommand
from games.evacuation import records
from games.evacuation.floorplan.fire import SpreadingFire
from games.evacuation.floorplan.map_schema import Quake
from games.evacuation.floorplan.plan import PreparedFloor, crate_shapes
from games.evacuation.floorplan.shape_schema import Point
from games.evacuation.records import CRATE, MAX_CRATES, NEVER, NONE, TICK, TICKS_PER_DECISION
from games.evacuation.rules import Rules

DOOR_REACH = 1.5  # metres from where the director points to a door
OVERLAP_COST = 20.0  # each m² of a crate inside a wall counts as much as sliding this many metres
NO_GATE = N_("There is no door or exit here")
NO_FLOOR = N_("There is no free floor here")
NO_CRATES = N_("There are no more crates: lift one first")

_GRID = [complex(x, y) / 4 for x in range(-4, 5) for y in range(-4, 5)]
_OFFSETS = np.array(sorted(_GRID, key=lambda offset: offset.real**2 + offset.imag**2))


class Building:
    """Appends what happens to `events`. Rounds share the plan's layout and routes until something changes."""

    def __init__(self, plan: PreparedFloor, rules: Rules, events: list[Event]) -> None:
        self.plan, self._rules, self._events = plan, rules, events
        self.layout, self.routes, drawing = plan.layout, plan.routes, plan.drawing
        self.alarm_at, self.ringing = drawing.alarm, False
        self.door_closed = np.zeros(len(drawing.doors), bool)
        self.exit_closed = np.zeros(len(drawing.exits), bool)
        self.crates, self.crate_down = np.zeros(MAX_CRATES, complex), np.zeros(MAX_CRATES, bool)
        self.crate_in_the_way = np.zeros(MAX_CRATES, bool)
        self.rubble: list[tuple[Point, ...]] = []
        self.fire = SpreadingFire(rules.fire, plan.shape)
        self.changed_at = NEVER
        self._gates = [*(shapely.LineString(door.line) for door in drawing.doors), *plan.exit_shapes]
        # By tick: gates to close, where fires start, and earthquakes.
        self._schedule: dict[int, list[int | complex | Quake]] = {}
        closings = [door.closes for door in drawing.doors] + [way.closes for way in drawing.exits]
        for gate, closes in enumerate(closings):
            if closes is not None:
                self._schedule.setdefault(round(closes / TICK), []).append(gate)
        for outbreak in drawing.fires:
            self._schedule.setdefault(round(outbreak.time / TICK), []).append(complex(*outbreak.at))
        for quake in drawing.quakes:
            self._schedule.setdefault(round(quake.time / TICK), []).append(quake)
        self._stale = False  # whether the layout and the routes must be rebuilt

    def advance(self, tick: int) -> None:
        now = tick * TICK
        for entry in self._schedule.get(tick, ()):
            if isinstance(entry, complex):
                self._start_fire(entry, now)
            elif isinstance(entry, Quake):
                self._shake(entry, tick)
            else:
                self._set_gate(entry, True, now)
        if self._stale:
            self._rebuild(now)
        if self._alarm_is_due(now):
            self.ringing, self.alarm_at = True, now
            self._events.append(Event("alarm"))
        if self.fire.burning:
            self._route_round_the_fire(tick)

    def acts_at(self, tick: int) -> bool:
        """Says whether `advance` has anything to do at this tick."""
        return self._stale or self.fire.burning or tick in self._schedule or self._alarm_is_due(tick * TICK)

    def _alarm_is_due(self, now: float) -> bool:
        return not self.ringing and NEVER < self.alarm_at <= now + TICK / 2

    def apply_world_command(self, command: WorldCommand, now: float, bodies: Array) -> None:
        """`bodies` are where people stand. A puzzle is played by its plan alone, so it takes no commands."""
        if self.plan.drawing.puzzle:
            return
        if command.order == records.SOUND_ALARM and not self.ringing:
            self.alarm_at = now
        elif command.order == records.HOLD_ALARM and not (self.ringing or self.fire.burning):
            self.alarm_at = NEVER
        elif len(command.numbers) == 2 and max(map(abs, command.numbers)) < 10**7:
            point = complex(*command.numbers) / 100
            if command.order == records.TOGGLE_DOOR:
                self._toggle_gate(point, now)
            elif command.order == records.DROP_CRATE:
                self._drop_crate(point, now, bodies)
            elif command.order == records.START_FIRE:
                self._start_fire(point, now)

    def _toggle_gate(self, point: complex, now: float) -> None:
        distances = shapely.distance(self._gates, shapely.Point(point.real, point.imag)).round(6)
        if distances.min() > DOOR_REACH:
            self._emit("refused", point, text=NO_GATE)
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
        self._emit("close" if closed else "open", complex(*self._gates[gate].centroid.coords[0]))

    def _drop_crate(self, point: complex, now: float, bodies: Array) -> None:
        """Drops a crate at the point, or lifts the one that is already there."""
        there = np.flatnonzero(self.crate_down & _under(self.crates, point))
        if len(there):
            self.crate_down[there[0]] = self.crate_in_the_way[there[0]] = False
            self._emit("lift", self.crates[there[0]])
        elif self.crate_down.all() or (place := self._room_for_a_crate(point, bodies)) is None:
            self._emit("refused", point, text=NO_CRATES if self.crate_down.all() else NO_FLOOR)
            return
        else:
            free = self.crate_down.argmin()
            self.crates[free], self.crate_down[free] = place, True
            self._emit("crate", place)
        self.changed_at, self._stale = now, True

    def _room_for_a_crate(self, point: complex, bodies: Array) -> complex | None:
        """Finds a place near the point and clear of people. A crate avoids walls, but may be wedged in a doorway."""
        if not shapely.contains_xy(self.plan.ground, point.real, point.imag):
            return None
        floor = self.plan.floor & crate_shapes(np.array([point]))[0].buffer(CRATE + 1)
        places = point + _OFFSETS
        free = shapely.contains_xy(floor, places.real, places.imag)
        free &= ~_under(bodies[abs(bodies - point) < 3, None], places, 0.1).any(axis=0)
        if shapely.contains_xy(floor, point.real, point.imag):
            free &= [in_sight(self.plan.layout.walls, point, place) for place in places]
        overlap = CRATE**2 - shapely.area(shapely.intersection(crate_shapes(places[free]), floor))
        costs = (length(_OFFSETS[free]) + OVERLAP_COST * overlap).round(4)
        return complex(places[free][costs.argmin()]) if free.any() else None

    def _start_fire(self, point: complex, now: float) -> None:
        cells = self.layout.cells_at(point + _OFFSETS)
        if not cells.any():
            self._emit("refused", point, text=NO_FLOOR)
            return
        self._stale = True
        self.fire.restart(self.layout, now, int(cells[cells > 0][0]))
        self._ring_by(now + self._rules.fire.detected_after)
        self._emit("fire", point)

    def _shake(self, quake: Quake, tick: int) -> None:
        self.rubble, self.changed_at, self._stale = self.plan.drawing.rubble_at(tick), tick * TICK, True
        self._ring_by(tick * TICK)
        self._events.append(Event("quake"))
        for heap in quake.rubble:
            self._emit("collapse", complex(*shapely.Polygon(heap).centroid.coords[0]))

    def _ring_by(self, time: float) -> None:
        if not self.ringing:
            self.alarm_at = time if self.alarm_at == NEVER else min(self.alarm_at, time)

    def _rebuild(self, now: float) -> None:
        self._stale = False
        doors, crates = np.flatnonzero(self.door_closed), self.crates[self.crate_down]
        self.layout = self.plan.layout_with(doors, crates, self.rubble)
        if self.fire.burning:
            self.fire.restart(self.layout, now)
        costs = self.fire.costs(self.layout, now) if self.fire.burning else None
        self.routes = self.plan.routes_over(self.layout, costs)
        self.routes.prepare(range(self.routes.first_spot))

    def _route_round_the_fire(self, tick: int) -> None:
        """Refreshes one distance field at a time, between two decisions, so that no tick takes long."""
        if tick % TICKS_PER_DECISION == 0:
            self.fire.redraw(tick * TICK)
        turn, phase = divmod(tick, TICKS_PER_DECISION)
        turn %= max(records.TICKS_PER_SECOND // TICKS_PER_DECISION, self.routes.first_spot)
        if phase == 1 and turn < self.routes.first_spot:
            self.routes.costs = self.fire.costs(self.layout, tick * TICK)
        if phase == 3 and turn < self.routes.first_spot:
            self.routes.refresh(turn)

    def _emit(self, kind: str, point: complex, text: str = "") -> None:
        x, y = round(float(point.real), 2), round(float(point.imag), 2)
        self._events.append(Event(kind, NONE, x, y, text=text))


def _under(points: Array, crate: complex | Array, margin: float = 0.0) -> Array:
    distances: Array = np.maximum(abs(points.real - crate.real), abs(points.imag - crate.imag))
    return distances < CRATE / 2 + margin

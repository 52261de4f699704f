"""The skills that move a soldier. Each picks a place, plans a path if it must, and steers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeAlias

from ai import steering
from ai.steering.vectors import length, unit
from games.engine.kernels import maths
from games.engine.kernels.tiles import lane
from games.squad.records import NOWHERE, Percept
from games.squad.rules import TICKS_PER_SECOND, Rules
from games.squad.terrain import Terrain

Planner: TypeAlias = Callable[[int, int], list[int]]
"""Takes a start node and a goal node, and returns the path between them, without the start."""

BRAKING = 1.5  # metres over which it comes to a stop
LOOK_AHEAD = 4  # nodes of a path
_SEARCH_STREAM, _DODGE_STREAM, _CIRCLE_STREAM, _DRIFT_STREAM = 1, 2, 3, 4


class Movement(ABC):
    """One soldier's movement at one decision. `key` selects its own stream of random numbers."""

    def __init__(self, percept: Percept, terrain: Terrain, plan: Planner, rules: Rules, key: Any) -> None:
        self.percept = percept
        self.terrain = terrain
        self._plan = plan
        self._settings = rules.habits
        self._key = key
        self.destination = NOWHERE
        self.path: list[int] = []  # the nodes on the way there, if it is not in a straight line

    def steer(self, skill: str) -> complex:
        """Returns the desired velocity, as a share of the top speed."""
        me = self.percept
        match skill:
            case "hunt":
                return self._hunt(self._settings.hunt_to * me.range) + self.avoid_partner()
            case "charge":
                return self._hunt(2 * me.radius)
            case "take_cover":
                return self.move_to(me.cover) + self.avoid_partner() if me.cover else self.escape()
            case "dodge":
                return self._dodge() + self.avoid_partner()
            case "escape":
                return self.escape() + self.avoid_partner()
            case "fetch_ammo":
                return self.move_to(me.ammo) + self.avoid_partner() if me.ammo else self.search()
            case "fetch_energy":
                return self.move_to(me.energy) + self.avoid_partner() if me.energy else self.search()
            case "join_partner":
                return self._approach(me.partner, self._settings.join_to)
            case "revive":
                return self._approach(me.partner, 2 * me.radius)
            case "advance":
                return self.advance()
            case "circle":
                return self._circle()
            case "patrol":
                return self.patrol()
            case "prowl":
                return self._prowl()
            case "go_home":
                return self.move_to(me.home) * self._settings.trot
        return self.avoid_partner()

    @abstractmethod
    def search(self) -> complex:
        """Steers a soldier that does not know where to find what it wants."""

    def move_to(self, place: complex) -> complex:
        position, terrain = self.percept.position, self.terrain
        self.destination = place
        if self._can_walk_to(place):
            return steering.arrive(position, place, BRAKING)
        self.path = self._plan(terrain.node_at(position), terrain.node_at(place))
        waypoints = [terrain.centre(node) for node in self.path[:-1][:LOOK_AHEAD]]
        return steering.follow_path(position, [*waypoints, place], self._can_walk_to, BRAKING, LOOK_AHEAD)

    def advance(self) -> complex:
        return self.move_to(self.percept.objective) if self.percept.objective else self.search()

    def follow(self) -> complex:
        me = self.percept
        return self._approach(me.partner, max(self._settings.follow_to, me.keeps_away))

    def patrol(self) -> complex:
        """Strolls to one spot after another that it can see from its home."""
        me, angle = self.percept, 360 * self.search_choice()
        way = complex(maths.cos(angle), maths.sin(angle))
        room = self._clearance(way, self._settings.patrol_radius, me.home)
        spot = me.home + way * max(room - 2 * me.radius, 0)
        return self._approach(spot, 3 * me.radius) * self._settings.stroll  # a mate may stand on it

    def escape(self) -> complex:
        me = self.percept
        return self._clearest(steering.flee(me.position, me.threat)) if me.threat else 0j

    def blocked_dodge(self, side: complex) -> complex:
        """Steers a soldier that has no room to dodge to this side."""
        return -side

    def avoid_partner(self) -> complex:
        """Steers away from the partner. Only an emotion makes a soldier do this."""
        me = self.percept
        if not me.keeps_away:
            return 0j
        return self._settings.shun_weight * steering.flee(me.position, me.partner, me.keeps_away)

    def search_choice(self) -> float:
        """Returns a random number from 0 to 1 that picks the next place to search."""
        return self._held_random(_SEARCH_STREAM, self._settings.search_seconds)

    def _approach(self, place: complex, gap: float) -> complex:
        velocity = self.move_to(place)
        return 0j if not self.path and length(place - self.percept.position) <= gap else velocity

    def _hunt(self, gap: float) -> complex:
        me = self.percept
        if not me.target:
            return self.search()
        if me.target_visible and length(me.target - me.position) <= gap:
            return 0j if me.clear_shot else self._dodge()  # a team mate is in the way
        return self.move_to(me.target)

    def _prowl(self) -> complex:
        """Follows the player's scent from afar. The scent is lost close by, so that tall grass still hides."""
        me, settings = self.percept, self._settings
        in_territory = length(me.scent - me.home) < settings.scent_to
        if not in_territory or self._held_random(_DRIFT_STREAM, settings.search_seconds) >= settings.drift:
            return self.patrol()
        is_far = length(me.scent - me.position) > settings.scent_from
        return self.move_to(me.scent) * settings.stroll if is_far else 0j

    def _circle(self) -> complex:
        me, radius = self.percept, self._settings.circle_at
        distance = length(me.target - me.position)
        if not me.target_visible or distance > 2 * radius:
            return self._hunt(radius)
        turn = 1 if self._held_random(_CIRCLE_STREAM, self._settings.search_seconds) < 0.5 else -1
        desired = unit(me.target - me.position) * complex(2 * (distance / radius - 1), turn)
        return unit(desired) if self._has_room(unit(desired), 3 * me.radius) else self._clearest(desired)

    def _dodge(self) -> complex:
        me = self.percept
        side = (unit(me.target - me.position) if me.target else me.facing) * 1j
        if self._held_random(_DODGE_STREAM, self._settings.dodge_seconds) < 0.5:
            side = -side
        return side if self._has_room(side, 2 * me.radius) else self.blocked_dodge(side)

    def _clearest(self, desired: complex) -> complex:
        return steering.most_open(desired, lambda way: self._clearance(way, self._settings.escape_room))

    def _can_walk_to(self, place: complex) -> bool:
        offset = place - self.percept.position
        distance = length(offset)
        return distance == 0 or self._has_room(unit(offset), distance)

    def _has_room(self, way: complex, distance: float) -> bool:
        return self._clearance(way, distance) >= distance

    def _clearance(self, way: complex, limit: float, start: complex = NOWHERE) -> float:
        start = start or self.percept.position
        solid, radius = self.terrain.solid, self.percept.radius
        return lane(solid, start.real, start.imag, way.real, way.imag, radius, limit)

    def _held_random(self, purpose: int, seconds: float) -> float:
        """Returns a random number that stays the same for `seconds`, so a skill keeps a choice with no memory."""
        return maths.uniform(self._key, purpose, int(self.percept.tick / (seconds * TICKS_PER_SECOND)))

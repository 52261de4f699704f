"""The skills that move a soldier. Each picks a place, plans a path if it must, and steers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeAlias

from ai import steering
from ai.steering.vectors import length, unit
from games.engine.kernels import maths
from games.engine.kernels.tiles import lane
from games.squad.records import NOWHERE, Outlook
from games.squad.rules import TICKS_PER_SECOND, Rules
from games.squad.terrain import Terrain

Planner: TypeAlias = Callable[[int, int], list[int]]
"""From one node to another: the nodes after the first."""

BRAKING = 1.5  # metres over which it comes to a stop
LOOK_AHEAD = 4  # nodes of a path
_SEARCH_DICE, _DODGE_DICE, _CIRCLE_DICE, _DRIFT_DICE = 1, 2, 3, 4


class Movement(ABC):
    """One soldier's movement at one decision. `key` is its own dice."""

    def __init__(self, outlook: Outlook, terrain: Terrain, plan: Planner, rules: Rules, key: Any) -> None:
        self.outlook = outlook
        self.terrain = terrain
        self._plan = plan
        self._habits = rules.habits
        self._key = key
        self.destination = NOWHERE
        self.path: list[int] = []  # the nodes on the way there, if it is not in a straight line

    def steer(self, skill: str) -> complex:
        """The velocity that it wants, as a share of its top speed."""
        me = self.outlook
        match skill:
            case "hunt":
                return self._hunt(self._habits.hunt_to * me.range) + self.shun()
            case "charge":
                return self._hunt(2 * me.radius)
            case "take_cover":
                return self.move_to(me.cover) + self.shun() if me.cover else self.escape()
            case "dodge":
                return self._dodge() + self.shun()
            case "escape":
                return self.escape() + self.shun()
            case "fetch_ammo":
                return self.move_to(me.ammo) + self.shun() if me.ammo else self.search()
            case "fetch_energy":
                return self.move_to(me.energy) + self.shun() if me.energy else self.search()
            case "join_partner":
                return self._approach(me.partner, self._habits.join_to)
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
                return self.move_to(me.home) * self._habits.trot
        return self.shun()

    @abstractmethod
    def search(self) -> complex:
        """Where it goes when it does not know where to find what it is after."""

    def move_to(self, place: complex) -> complex:
        position, terrain = self.outlook.position, self.terrain
        self.destination = place
        if self._can_walk_to(place):
            return steering.arrive(position, place, BRAKING)
        self.path = self._plan(terrain.node_at(position), terrain.node_at(place))
        waypoints = [terrain.centre(node) for node in self.path[:-1][:LOOK_AHEAD]]
        return steering.follow_path(position, [*waypoints, place], self._can_walk_to, BRAKING, LOOK_AHEAD)

    def advance(self) -> complex:
        return self.move_to(self.outlook.objective) if self.outlook.objective else self.search()

    def follow(self) -> complex:
        me = self.outlook
        return self._approach(me.partner, max(self._habits.follow_to, me.keeps_away))

    def patrol(self) -> complex:
        """Strolls to one spot after another that it can see from its home."""
        me, angle = self.outlook, 360 * self.whim()
        way = complex(maths.cos(angle), maths.sin(angle))
        room = self._room(way, self._habits.patrol_radius, me.home)
        spot = me.home + way * max(room - 2 * me.radius, 0)
        return self._approach(spot, 3 * me.radius) * self._habits.stroll  # a mate may stand on it

    def escape(self) -> complex:
        me = self.outlook
        return self._most_open(steering.flee(me.position, me.threat)) if me.threat else 0j

    def baulk(self, side: complex) -> complex:
        """What it does when there is no room to dodge to this side."""
        return -side

    def shun(self) -> complex:
        """The urge to keep away from its partner, which only a feeling gives it."""
        me = self.outlook
        if not me.keeps_away:
            return 0j
        return self._habits.shun_weight * steering.flee(me.position, me.partner, me.keeps_away)

    def whim(self) -> float:
        """From 0 to 1: which place to look in next."""
        return self._luck(_SEARCH_DICE, self._habits.search_seconds)

    def _approach(self, place: complex, gap: float) -> complex:
        velocity = self.move_to(place)
        return 0j if not self.path and length(place - self.outlook.position) <= gap else velocity

    def _hunt(self, gap: float) -> complex:
        me = self.outlook
        if not me.target:
            return self.search()
        if me.target_visible and length(me.target - me.position) <= gap:
            return 0j if me.clear_shot else self._dodge()  # a team mate is in the way
        return self.move_to(me.target)

    def _prowl(self) -> complex:
        """It follows the player's scent from afar, and loses it at close quarters: so grass still hides."""
        me, habits = self.outlook, self._habits
        in_territory = length(me.scent - me.home) < habits.scent_to
        if not in_territory or self._luck(_DRIFT_DICE, habits.search_seconds) >= habits.drift:
            return self.patrol()
        return (
            self.move_to(me.scent) * habits.stroll
            if length(me.scent - me.position) > habits.scent_from
            else 0j
        )

    def _circle(self) -> complex:
        me, radius = self.outlook, self._habits.circle_at
        distance = length(me.target - me.position)
        if not me.target_visible or distance > 2 * radius:
            return self._hunt(radius)
        sense = 1 if self._luck(_CIRCLE_DICE, self._habits.search_seconds) < 0.5 else -1
        wish = unit(me.target - me.position) * complex(2 * (distance / radius - 1), sense)
        return unit(wish) if self._room(unit(wish), 3 * me.radius) >= 3 * me.radius else self._most_open(wish)

    def _dodge(self) -> complex:
        me = self.outlook
        side = (unit(me.target - me.position) if me.target else me.facing) * 1j
        if self._luck(_DODGE_DICE, self._habits.dodge_seconds) < 0.5:
            side = -side
        return side if self._room(side, 2 * me.radius) >= 2 * me.radius else self.baulk(side)

    def _most_open(self, wish: complex) -> complex:
        return steering.most_open(wish, lambda way: self._room(way, self._habits.escape_room))

    def _can_walk_to(self, place: complex) -> bool:
        offset = place - self.outlook.position
        distance = length(offset)
        return distance == 0 or self._room(unit(offset), distance) >= distance

    def _room(self, way: complex, limit: float, start: complex = NOWHERE) -> float:
        start = start or self.outlook.position
        return lane(
            self.terrain.solid, start.real, start.imag, way.real, way.imag, self.outlook.radius, limit
        )

    def _luck(self, purpose: int, seconds: float) -> float:
        """A roll that stays the same for `seconds`, so that a skill needs no memory to stick to a choice."""
        return maths.uniform(self._key, purpose, int(self.outlook.tick / (seconds * TICKS_PER_SECOND)))

"""The skills that move a soldier. Each picks a place, plans a path if it must, and steers."""

from typing import Any

from ai import steering
from ai.steering.vectors import length, unit
from games.engine import maths
from games.engine.tiles import lane
from games.squad.arena import Arena
from games.squad.records import NOWHERE, Outlook
from games.squad.rules import TICKS_PER_SECOND, Rules

BRAKING = 1.5  # metres over which it comes to a stop
_SEARCH_DICE, _DODGE_DICE = 1, 2


class Legs:
    """One soldier's movement at one decision. `key` is its own dice."""

    def __init__(self, outlook: Outlook, arena: Arena, rules: Rules, key: Any) -> None:
        self.outlook = outlook
        self.arena = arena
        self._habits = rules.habits
        self._key = key
        self.destination = NOWHERE
        self.path: list[int] = []  # the nodes on the way there, if it is not in a straight line

    def steer(self, skill: str) -> complex:
        """The velocity that it wants, as a share of its top speed."""
        me = self.outlook
        match skill:
            case "hunt":
                return self._hunt(self._habits.hunt_to * me.range) + self._shun()
            case "charge":
                return self._hunt(2 * me.radius)
            case "take_cover":
                return self._move_to(me.cover) if me.cover else self._escape()
            case "dodge":
                return self._dodge() + self._shun()
            case "escape":
                return self._escape() + self._shun()
            case "fetch_ammo":
                return self._move_to(me.ammo) if me.ammo else self._search()
            case "fetch_energy":
                return self._move_to(me.energy) if me.energy else self._search()
            case "join_partner":
                return self._approach(me.partner, self._habits.join_to)
            case "revive":
                return self._approach(me.partner, 2 * me.radius)
        return self._shun()

    def _move_to(self, place: complex) -> complex:
        position, arena = self.outlook.position, self.arena
        self.destination = place
        if self._can_walk_to(place):
            return steering.arrive(position, place, BRAKING)
        self.path = arena.path(arena.node_at(position), arena.node_at(place))
        waypoints = [arena.graph.positions[node] for node in self.path[:-1]]
        return steering.follow_path(position, [*waypoints, place], self._can_walk_to, BRAKING)

    def _approach(self, place: complex, gap: float) -> complex:
        velocity = self._move_to(place)
        return 0j if not self.path and length(place - self.outlook.position) <= gap else velocity

    def _hunt(self, gap: float) -> complex:
        me = self.outlook
        if not me.target:
            return self._search()
        if me.target_visible and length(me.target - me.position) <= gap:
            return 0j if me.clear_shot else self._dodge()  # a team mate is in the way
        return self._move_to(me.target)

    def _search(self) -> complex:
        floor = self.arena.floor
        luck = self._luck(_SEARCH_DICE, self._habits.search_seconds)
        return self._move_to(floor[int(luck * len(floor))]) + self._shun()

    def _dodge(self) -> complex:
        me = self.outlook
        side = (unit(me.target - me.position) if me.target else me.facing) * 1j
        if self._luck(_DODGE_DICE, self._habits.dodge_seconds) < 0.5:
            side = -side
        return side if self._room(side, 2 * me.radius) >= 2 * me.radius else -side

    def _escape(self) -> complex:
        me = self.outlook
        if not me.threat:
            return 0j
        away = steering.flee(me.position, me.threat)
        return steering.most_open(away, lambda way: self._room(way, self._habits.escape_room))

    def _shun(self) -> complex:
        """The urge to keep away from its partner, which only a feeling gives it."""
        me = self.outlook
        if not me.keeps_away:
            return 0j
        return self._habits.shun_weight * steering.flee(me.position, me.partner, me.keeps_away)

    def _can_walk_to(self, place: complex) -> bool:
        offset = place - self.outlook.position
        distance = length(offset)
        return distance == 0 or self._room(unit(offset), distance) >= distance

    def _room(self, way: complex, limit: float) -> float:
        me = self.outlook
        return lane(
            self.arena.solid, me.position.real, me.position.imag, way.real, way.imag, me.radius, limit
        )

    def _luck(self, purpose: int, seconds: float) -> float:
        """A roll that stays the same for `seconds`, so that a skill needs no memory to stick to a choice."""
        return maths.roll(self._key, purpose, int(self.outlook.tick / (seconds * TICKS_PER_SECOND)))

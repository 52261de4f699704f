"""Where moving outdoors differs from moving in an arena."""

from ai.navigation import flee_target
from ai.steering.vectors import length
from games.squad.agents.movement import Movement
from games.squad.expedition.land import Land

FLEE_CELLS = 9  # cells that a fleeing soldier looks ahead
PARTNER_GAP = 2.5  # a soldier stops this many radii from a place that its partner has taken


class OutdoorMovement(Movement):
    def move_to(self, place: complex) -> complex:
        """It does not push a partner who got there first."""
        me, velocity = self.percept, super().move_to(place)
        taken = length(place - me.partner) < length(place - me.position) <= PARTNER_GAP * me.radius
        return 0j if taken else velocity

    def escape(self) -> complex:
        """A forest is full of dead ends, so it plans its flight."""
        me, land = self.percept, self.terrain
        if not me.threat:
            return 0j
        node = flee_target(land.pace, land.node_at(me.position), land.node_at(me.threat), FLEE_CELLS)
        return self.move_to(land.centre(node))

    def blocked_dodge(self, side: complex) -> complex:
        """It waits for its next dodge, since turning back among trees would only make it shake."""
        return 0j


class FriendMovement(OutdoorMovement):
    """Friends do not search at random. The player heads for the marker, and the ally follows the player."""

    def search(self) -> complex:
        return self.advance() if self.percept.leads else self.follow()


class StrandedMovement(OutdoorMovement):
    """An ally whose player is down has nobody to follow, so it searches at the nearest cache."""

    terrain: Land

    def search(self) -> complex:
        supplies: list[complex] = self.terrain.supplies.tolist()
        return self.move_to(min(supplies, key=lambda place: length(place - self.percept.position)))


class CreatureMovement(OutdoorMovement):
    def move_to(self, place: complex) -> complex:
        """It has arrived once its body covers the place, since it may be too wide to stand exactly there."""
        me, velocity = self.percept, super().move_to(place)
        return 0j if length(place - me.position) < me.radius / 2 else velocity

    def search(self) -> complex:
        return self.patrol()

"""Where moving outdoors differs from moving in an arena."""

from ai.navigation import refuge
from ai.steering.vectors import length
from games.squad.agents.movement import Movement
from games.squad.expedition.land import Land

FLIGHT = 9  # cells that a fugitive looks ahead
ELBOW_ROOM = 2.5  # radii


class OutdoorMovement(Movement):
    def move_to(self, place: complex) -> complex:
        """It does not jostle a partner who has got there first."""
        me, velocity = self.outlook, super().move_to(place)
        taken = length(place - me.partner) < length(place - me.position) <= ELBOW_ROOM * me.radius
        return 0j if taken else velocity

    def escape(self) -> complex:
        """A forest is full of dead ends, so it plans its flight."""
        me, land = self.outlook, self.terrain
        if not me.threat:
            return 0j
        return self.move_to(
            land.centre(refuge(land.pace, land.node_at(me.position), land.node_at(me.threat), FLIGHT))
        )

    def baulk(self, side: complex) -> complex:
        """It waits for its next step: turning back among trees would only make it shiver."""
        return 0j


class FriendMovement(OutdoorMovement):
    """Nobody searches at random: the player presses on, and the ally keeps with the player."""

    def search(self) -> complex:
        return self.advance() if self.outlook.leads else self.follow()


class StrandedMovement(OutdoorMovement):
    """An ally whose player is down has nobody to follow, so it searches at the nearest cache."""

    terrain: Land

    def search(self) -> complex:
        supplies: list[complex] = self.terrain.supplies.tolist()
        return self.move_to(min(supplies, key=lambda place: length(place - self.outlook.position)))


class CreatureMovement(OutdoorMovement):
    def move_to(self, place: complex) -> complex:
        """Covering a spot is arriving: it may be too broad to stand just where its prey stood."""
        me, velocity = self.outlook, super().move_to(place)
        return 0j if length(place - me.position) < me.radius / 2 else velocity

    def search(self) -> complex:
        return self.patrol()

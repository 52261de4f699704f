"""Where moving outdoors differs from moving in an arena."""

from ai.navigation import refuge
from ai.steering.vectors import length
from games.squad.legs import Legs

FLIGHT = 9  # cells that a fugitive looks ahead
ELBOW_ROOM = 2.5  # radii


class FieldLegs(Legs):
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


class FriendLegs(FieldLegs):
    """Nobody searches at random: the player presses on, and the ally keeps with the player."""

    def search(self) -> complex:
        return self.advance() if self.outlook.leads else self.follow()


class CreatureLegs(FieldLegs):
    def search(self) -> complex:
        return self.patrol()

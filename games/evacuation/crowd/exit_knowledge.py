"""Which exits each person knows, and how it learns of others: by sight, from a sign or a warden, or by following."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.crowd.walls import Walls, in_sight
from ai.kernel import lean_kernel
from ai.steering.vectors import length
from games.evacuation.crowd.wayfinding import is_usable, nearest_exit
from games.evacuation.floorplan.building import Building
from games.evacuation.floorplan.puzzle_schema import SIGN, WARDEN
from games.evacuation.records import GUIDE, NEVER, NONE, TRAPPED, WORKING
from games.evacuation.rules import Guidance


class ExitKnowledge:
    """On most maps everybody knows every exit and nothing guides them. Then it has no work to do."""

    def __init__(self, building: Building, party_of: Ints, rules: Guidance) -> None:
        self._building, self._rules, drawing = building, rules, building.plan.drawing
        names = [way.name for way in drawing.exits]
        by_party = [
            [party.knows is None or name in party.knows for name in names] for party in drawing.people
        ]
        self.known: Mask = np.array(by_party)[party_of]  # [person, exit]
        self._guides = np.array(
            [
                (complex(*each.at), rules.reach(each.tool), names.index(each.exit), each.tool == WARDEN)
                for each in drawing.fittings(SIGN, WARDEN)
                if each.at and each.exit
            ],
            GUIDE,
        )
        self.matters = bool(len(self._guides) or not self.known.all())
        self._ruled_out = ~self.known

    @property
    def ruled_out(self) -> Mask:
        """The exits that are closed or unknown, as [person, exit]. A single row stands for everybody."""
        return self._ruled_out if self.matters else self._building.exit_closed[None]

    def update(self, people: Array, minds: Array, now: float) -> None:
        if self.matters:
            building, fields = self._building, self._building.routes.fields
            walls = building.plan.sight_walls
            _meet_guides(people, minds, self.known, self._guides, walls, building.ringing, now)
            _learn(people, minds, self.known, fields, self._rules.exit_seen_within)
            _rule_out(self.ruled_out, people, self.known, fields, building.exit_closed)

    def steer(self, people: Array, minds: Array) -> None:
        """A warden's word comes before the brain's choice. Without either, a person takes the nearest that it knows."""
        if self.matters:
            _steer(people, minds, self.ruled_out, self._building.routes.fields, self._building.exit_closed)

    def state(self, minds: Array) -> list[Array]:
        return [self.known, minds] if self.matters else []


@lean_kernel
def _meet_guides(
    people: Array, minds: Array, known: Mask, guides: Array, walls: Walls, ringing: bool, now: float
) -> None:
    """A sign shows its exit to those who can see it. Once the alarm rings, a warden also sends them there at once."""
    for number in range(len(people)):
        person = people[number]
        for guide in guides:
            near = (
                WORKING <= person.status <= TRAPPED
                and length(guide.position - person.position) <= guide.reach
            )
            if not (
                near and (ringing or not guide.is_warden) and in_sight(walls, guide.position, person.position)
            ):
                continue
            known[number, guide.exit] = True
            if guide.is_warden:
                minds[number].sent_to = guide.exit
                person.noticed_at = now if person.noticed_at == NEVER else person.noticed_at


@lean_kernel
def _learn(people: Array, minds: Array, known: Mask, fields: Floats, seen_within: float) -> None:
    """A person learns of an exit by coming near it, or by following others towards it."""
    for number in range(len(people)):
        person, count = people[number], 0
        for way in range(known.shape[1]):
            known[number, way] |= way == person.exit or fields[way, person.cell] <= seen_within
            count += known[number, way]
        minds[number].known_exits = count


@lean_kernel
def _rule_out(ruled_out: Mask, people: Array, known: Mask, fields: Floats, closed: Mask) -> None:
    """Somebody who can reach no exit that it knows will try any."""
    for number in range(len(people)):
        own = ruled_out[number]
        for way in range(len(closed)):
            own[way] = closed[way] or not known[number, way]
        if nearest_exit(fields, own, people[number].cell) == NONE:
            for way in range(len(closed)):
                own[way] = closed[way]


@lean_kernel
def _steer(people: Array, minds: Array, ruled_out: Mask, fields: Floats, closed: Mask) -> None:
    for number in range(len(people)):
        person = people[number]
        if is_usable(fields, closed, minds[number].sent_to, person.cell):
            person.asked = minds[number].sent_to
        elif not is_usable(fields, closed, person.asked, person.cell):
            person.asked = nearest_exit(fields, ruled_out[number], person.cell)

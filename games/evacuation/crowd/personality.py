"""What makes one person act unlike another: its patience, boldness and conformity, each from 0 to 1.

The world only publishes these as senses. What they lead to is up to a brain, such as `individual`.
"""

import numpy as np

from ai.arrays import Array, Ints
from ai.kernel import lean_kernel
from ai.messages import N_
from ai.rng import CounterRng
from ai.steering.vectors import length
from games.engine.kernels.records import layout
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.records import DECISION, LEAVING, NONE

TRAITS = (N_("patience"), N_("boldness"), N_("conformity"))
HELD_UP = 0.5  # somebody who walks at less than this share of its own speed is waiting

MIND = layout(
    "patience boldness conformity waited",
    "known_exits"  # how many
    " sent_to",  # the exit to which a warden has sent it, or NONE
)


def draw_minds(drawing: Drawing, party_of: Ints, rng: CounterRng) -> Array:
    """Each trait is drawn evenly from 0 to 1, unless the map gives it for the person's party."""
    minds, each = np.zeros(len(party_of), MIND), rng.fork(np.arange(len(party_of)))
    minds["known_exits"], minds["sent_to"] = len(drawing.exits), NONE
    for stream, trait in enumerate(TRAITS):
        given = np.array([getattr(party, trait) for party in drawing.people], float)[party_of]
        minds[trait] = np.where(np.isnan(given), each.uniform(stream).round(2), given)
    return minds


@lean_kernel
def count_waiting(people: Array, minds: Array) -> None:
    for number in range(len(people)):
        person = people[number]
        if person.status == LEAVING and length(person.velocity) < HELD_UP * person.free_speed:
            minds[number].waited += DECISION

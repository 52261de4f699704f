"""An *influence map* gives every place a number that says how strongly one side can act there.

Each unit is a *source* with a strength. Its influence *decays* with every step along the shortest way, so
it goes round walls and not through them. A side's influence at a place is the sum over all its sources.
Comparing two sides' maps then answers questions such as "where is it safe?" and "where is the front?".
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from ai.kernel import kernel_friendly

FAINT = 0.01  # a source's influence is not followed once it has decayed to this share


@kernel_friendly
def spread(strengths: Floats, neighbours: Ints, decay: float) -> Floats:
    """Returns each place's influence, which is the sum of `strength * decay ** steps` over the sources.

    `strengths` is 0 where there is no source. `neighbours[place]` lists the places beside it, or -1 for none.
    """
    influence = np.zeros(len(strengths))
    queue, shares = np.zeros(len(strengths), np.int64), np.zeros(len(strengths))
    reached_by = np.full(len(strengths), -1)
    for source in range(len(strengths)):
        if strengths[source] == 0:
            continue
        # A breadth-first search reaches each place by its fewest steps.
        queue[0], shares[0], reached_by[source] = source, 1.0, source
        first, end = 0, 1
        while first < end:
            place, share = queue[first], shares[first]
            influence[place] += strengths[source] * share
            first += 1
            for beside in neighbours[place]:
                if beside >= 0 and reached_by[beside] != source and share * decay > FAINT:
                    queue[end], shares[end], reached_by[beside] = beside, share * decay, source
                    end += 1
    return influence


class InfluenceMap(NamedTuple):
    """Two sides' influence over the same places."""

    own: Floats
    enemy: Floats

    @property
    def balance(self) -> Floats:
        """Is above 0 where we are the stronger side, and crosses 0 at the front."""
        return self.own - self.enemy

    @property
    def tension(self) -> Floats:
        """Is high wherever there is much strength, of either side."""
        return self.own + self.enemy

    @property
    def vulnerability(self) -> Floats:
        """Is high where both sides are strong and neither is ahead, so that a little more would decide."""
        return self.tension - abs(self.balance)

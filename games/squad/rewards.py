"""What training pays a soldier for."""

import numpy as np

from ai.arrays import Array, Floats
from ai.kernel import kernel
from games.squad.records import FRIEND_TEAM


@kernel
def earned(rounds: Array, soldiers: Array, table: Array) -> Floats:
    """Returns the reward so far, as [row, agent]. `table` is the rules' `rewards`, as one record."""
    rewards, points = np.zeros(soldiers.shape), table[0]
    for row in range(len(rounds)):
        for agent in range(soldiers.shape[1]):
            me = soldiers[row, agent]
            partner = soldiers[row, me.partner]
            won = (rounds[row].survived != 0) == (me.team == FRIEND_TEAM)
            rewards[row, agent] = (
                rounds[row].finished * (points.win if won else points.loss)
                + points.kill * me.kills
                + points.partner_kill * partner.kills
                + points.hit * me.hits
                + points.fall * me.falls
                + points.partner_fall * partner.falls
                + points.revival * me.revivals
                + points.energy * (me.energy - me.full_energy)
                + points.partner_energy * (partner.energy - partner.full_energy)
                + points.ammo * (me.ammo - me.full_ammo)
            )
    return rewards

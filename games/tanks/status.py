"""Which tanks are in play, and their rewards. These are kernels, since numpy is slow over fields of records."""

import numpy as np

from ai.arrays import Array, Floats, Mask
from ai.kernel import kernel
from games.tanks.rules import TICK


@kernel
def in_play(rounds: Array, tanks: Array) -> Mask:
    """Marks each tank that is alive in an unfinished round."""
    playing = np.zeros(tanks.shape, np.bool_)
    for row in range(len(rounds)):
        if not rounds[row].finished:
            for agent in range(tanks.shape[1]):
                playing[row, agent] = tanks[row, agent].health > 0
    return playing


@kernel
def rewards(rounds: Array, tanks: Array, reward_table: Array) -> Floats:
    """Returns the reward that each tank has earned so far."""
    table, earned = reward_table[0], np.zeros(tanks.shape)
    for row in range(len(rounds)):
        for agent in range(tanks.shape[1]):
            tank = tanks[row, agent]
            won = rounds[row].winner == tank.team
            earned[row, agent] = (
                table.win * won
                + table.loss * (not won and tank.health == 0)
                + table.damage_dealt * tank.dealt
                + table.damage_taken * tank.taken
                + table.shot * tank.shots
                + table.second * tank.ticks_alive * TICK
            )
    return earned

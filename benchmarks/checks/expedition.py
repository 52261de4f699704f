"""Two checks of an expedition that use none of the generator's or the skills' code."""

import numpy as np
from scipy.sparse import csgraph, csr_array

from ai.arrays import Ints, Mask
from games.engine.kernels.tiles import TILE
from games.squad.expedition.land import DONE, Land
from games.squad.expedition.world import ExpeditionWorld
from games.squad.records import AIM_X, AIM_Y, CONTROLS, FULL, MOVE_X, MOVE_Y, STRIKE, USE
from games.squad.rules import ALLY, DECISION, PLAYER, TICKS_PER_DECISION

DUELLING = 20.0  # metres from the lair's middle, within which the walker goes straight for the warden
EFFORT = 0.1  # of full stick: with less, it is not trying to go anywhere
HEADWAY, CONTACT = 1.0, 0.2  # metres


def walk_through(world: ExpeditionWorld, patience: float = 1200) -> Mask:
    """Returns which missions a scripted player completes with the real physics, while no creature thinks.

    It follows SciPy's breadth-first search to each marker in turn, and strikes the warden down.
    It has `patience` seconds.
    """
    graphs = [_graph_of(land) for land in world.lands]
    markers, next_cells = [0j] * len(graphs), [np.zeros(0, int)] * len(graphs)
    commands = np.zeros((*world.soldiers.shape, len(CONTROLS)), np.int16)
    commands[:, PLAYER, [STRIKE, USE]] = 1
    for _ in range(round(patience / DECISION)):
        if world.finished().all():
            break
        places = world.soldiers["position"][:, PLAYER]
        goals = world.rounds["marker"].copy()
        for row in np.flatnonzero(~world.finished()).tolist():
            land, marker, place = world.lands[row], goals[row], places[row]
            if marker != markers[row]:
                markers[row] = marker
                next_cells[row] = csgraph.breadth_first_order(graphs[row], land.node_at(marker), False)[1]
            in_lair = marker == land.lair and abs(marker - place) < DUELLING + 2 * TILE
            if in_lair and world.soldiers["energy"][row, -1]:
                goals[row] = world.soldiers["position"][row, -1]
            elif (cell := int(next_cells[row][land.node_at(place)])) >= 0:
                goals[row] = land.centre(cell)
        ways = FULL * np.exp(1j * np.angle(goals - places))
        commands[:, PLAYER, [MOVE_X, MOVE_Y, AIM_X, AIM_Y]] = np.tile([ways.real, ways.imag], (2, 1)).T
        for _ in range(TICKS_PER_DECISION):
            world.step(commands)
    done: Mask = world.rounds["objective"] == DONE
    return done


def _graph_of(land: Land) -> csr_array:
    cells, free = np.arange(land.solid.size).reshape(land.solid.shape), ~land.solid
    left, upper = cells[:, :-1][free[:, :-1] & free[:, 1:]], cells[:-1][free[:-1] & free[1:]]
    ends = np.concatenate([left, upper]), np.concatenate([left + 1, upper + len(cells[0])])
    return csr_array((np.ones(len(ends[0])), ends), shape=(cells.size, cells.size))


class StuckWatch:
    """Someone is stuck while they are on their feet and trying to move, yet stay within a metre of one spot.

    Pushing against an opponent is fighting, and does not count.
    """

    def __init__(self, world: ExpeditionWorld) -> None:
        self._world = world
        self._spots = world.soldiers["position"].copy()
        self._seconds = np.zeros(self._spots.shape)
        self.longest = np.zeros(self._spots.shape)  # [row, agent]

    def look(self, commands: Ints) -> None:
        """Call it once for each decision."""
        soldiers = self._world.soldiers
        trying = abs(commands[..., MOVE_X] + 1j * commands[..., MOVE_Y]) > EFFORT * FULL
        trying &= (soldiers["energy"] > 0) & (soldiers["asleep"] == 0) & ~self._world.finished()[:, None]
        friends, creatures = soldiers[:, : ALLY + 1, None], soldiers[:, None, ALLY + 1 :]
        gaps = abs(friends["position"] - creatures["position"]) - friends["radius"] - creatures["radius"]
        grappling = (gaps < CONTACT) & (friends["energy"] > 0) & (creatures["energy"] > 0)
        trying &= ~np.hstack([grappling.any(axis=2), grappling.any(axis=1)])
        stuck = trying & (abs(soldiers["position"] - self._spots) < HEADWAY)
        self._spots = np.where(stuck, self._spots, soldiers["position"])
        self._seconds = (self._seconds + DECISION) * stuck
        self.longest = np.maximum(self.longest, self._seconds)

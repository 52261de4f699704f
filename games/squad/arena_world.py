"""A batch of rounds in one arena."""

import numpy as np

from ai.arrays import Ints
from ai.schema import parse
from ai.steering.vectors import unit
from games.engine.kernels.tiles import TILE, tiles_under
from games.engine.python.script_api import Floor
from games.engine.setup import Setup
from games.engine.world import HeatmapGrid
from games.squad import maps
from games.squad.arena import arena_for
from games.squad.rules import FRIENDS
from games.squad.terrain import Grids
from games.squad.world import GATE_STREAM, SquadWorld

GATE_SHIFT = 0.3  # metres between enemies that start at one gate, so that they can push each other apart


class ArenaWorld(SquadWorld):
    def __init__(self, setup: Setup, rounds: range) -> None:
        self.arena = arena = arena_for(parse(maps.SquadMap, setup.map.body).tiles)
        supplies, covers = arena.places(maps.ENERGY, maps.AMMO), arena.places(maps.COVER)
        kinds = np.isin(supplies, arena.places(maps.AMMO))
        super().__init__(setup, rounds, Grids.like(arena, len(rounds)), supplies, kinds, covers)
        self._gates, self._walks = arena.places(maps.GATE), arena.walks
        self._search_places = np.tile(arena.floor, (len(rounds), 1))

        gates, middle = self._gates, sum(arena.floor) / len(arena.floor)
        friends = [*arena.places(maps.PLAYER), *arena.places(maps.ALLY)]
        robots = len(self.seats) - len(FRIENDS)
        first_gates = (setup.rng(rounds).uniform(GATE_STREAM) * len(gates)).astype(int)
        for squad, first in zip(self.soldiers, first_gates, strict=True):
            enemies = [gates[(first + n) % len(gates)] + GATE_SHIFT * 1j**n for n in range(robots)]
            squad["position"] = squad["home"] = [*friends, *enemies]
            squad["facing"] = [unit(middle - place) or 1 for place in squad["position"].tolist()]
        self.perceive()

    def _plan(self, row: int, agent: int, start: int, goal: int) -> list[int]:
        return self.arena.path(start, goal)

    def _floors(self) -> list[Floor]:
        return [Floor.of(self.arena.tiles, self.arena.solid, TILE)] * len(self.rounds)

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid(self.arena.solid)

    def heatmap_positions(self) -> Ints:
        places, present = self.soldiers["position"], (self.soldiers["energy"] > 0) & ~self.finished()[:, None]
        return tiles_under(places.real, places.imag, present)

"""Layer 2: the owner of each hex."""

import math
from collections import defaultdict

import numpy as np

from ai.arrays import Ints
from games.hexwar.generation.draws import Draws
from games.hexwar.records import NOBODY
from games.hexwar.rules import Owners


def deal_land(neighbours: Ints, players: int, settings: Owners, draws: Draws) -> Ints:
    share = max(math.ceil(settings.dealt * len(neighbours) / players), 2)
    while True:
        deal = _Deal(neighbours, settings, draws)
        if deal.give_shares(players, share):
            break
    for at in draws.shuffled(deal.free()):
        # A random hex must not join regions into one so rich that it decides the game.
        sizes = [deal.size_with(at, player) for player in range(players)]
        limit = max(settings.largest_region, min(sizes))
        deal.give(at, draws.pick([player for player in range(players) if sizes[player] <= limit]))
    return np.array(deal.owners)


class _Deal:
    def __init__(self, neighbours: Ints, settings: Owners, draws: Draws) -> None:
        self.owners = [NOBODY] * len(neighbours)
        self._beside = [[other for other in row if other != NOBODY] for row in neighbours.tolist()]
        # For each hex, the connected hexes of its owner. All of those share one set.
        self._holdings: list[set[int]] = [set() for _ in self.owners]
        self._near: dict[int, set[int]] = defaultdict(set)  # by player: the hexes beside its finished regions
        self._settings = settings
        self._draws = draws

    def free(self) -> list[int]:
        return [at for at, owner in enumerate(self.owners) if owner == NOBODY]

    def size_with(self, at: int, player: int) -> int:
        return len(self._joined(at, player))

    def give(self, at: int, player: int) -> None:
        holding = self._joined(at, player)
        self.owners[at] = player
        for member in holding:
            self._holdings[member] = holding

    def give_shares(self, players: int, share: int) -> bool:
        """Players take turns to start a region. It returns False if someone finds no room for their first."""
        owed = [share] * players
        while any(owed):
            for player in self._draws.shuffled([player for player in range(players) if owed[player]]):
                size = self._found_region(
                    player, min(self._draws.between(*self._settings.region_hexes), owed[player])
                )
                if size < 2 and owed[player] == share:
                    return False
                owed[player] -= size
        return True

    def _found_region(self, player: int, size: int) -> int:
        """Grows a region of up to `size` hexes, away from the player's other land if possible. Returns its size."""
        sites, near = self._draws.shuffled(self.free()), self._near[player]
        apart = (at for at in sites if at not in near and self._room_beside([at]))
        region = [next(apart, sites[0])]
        self.give(region[0], player)
        while len(region) < size and region[0] not in near:
            room = [at for at in self._room_beside(region) if at not in near]
            if not room:
                break
            region.append(self._draws.pick(room))
            self.give(region[-1], player)
        near.update(*(self._beside[at] for at in region))
        return len(region)

    def _room_beside(self, hexes: list[int]) -> list[int]:
        """A hex is listed once for each of `hexes` that it touches, which favours round regions."""
        return [other for at in hexes for other in self._beside[at] if self.owners[other] == NOBODY]

    def _joined(self, at: int, player: int) -> set[int]:
        joined = {at}
        for other in self._beside[at]:
            if self.owners[other] == player and other not in joined:
                joined |= self._holdings[other]
        return joined

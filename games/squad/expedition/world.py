"""A batch of expeditions, each on a land of its own."""

import functools
from dataclasses import replace

import numpy as np

from ai.arrays import Ints
from ai.navigation import Navigator
from ai.steering.vectors import unit
from games.engine.frame import Event, Parts, Snapshot
from games.engine.kernels.tiles import TILE
from games.engine.python.script_api import Floor
from games.engine.setup import Setup
from games.engine.world import Outcome
from games.squad import maps
from games.squad.expedition import mission, wildlife
from games.squad.expedition.backdrop import backdrop_of
from games.squad.expedition.generation import land_for
from games.squad.expedition.land import DONE, Land
from games.squad.expedition.snapshot import SHOWN_CREATURE, SHOWN_MISSION, fill
from games.squad.records import ENEMY_TEAM
from games.squad.rules import ALLY, FRIENDS, PLAYER, TICK, WOLF
from games.squad.terrain import Grids
from games.squad.world import SquadWorld

SIDE_BY_SIDE = 2.5  # metres between the friends at the start
_WARDEN = -1


class ExpeditionWorld(SquadWorld):
    def __init__(self, setup: Setup, rounds: range) -> None:
        grids = Grids.like(land_for(setup, rounds[0]), len(rounds))
        self.lands = lands = [grids.keep(row, land_for(setup, number)) for row, number in enumerate(rounds)]
        supplies = np.array([land.supplies for land in lands])
        covers = np.array([land.covers for land in lands])
        super().__init__(setup, rounds, grids, supplies, np.arange(supplies.shape[1]) % 2, covers)
        self._marks = np.array([mission.marks_of(land) for land in lands])
        self._second_dens = np.array([land.dens[1] for land in lands])
        self._navigators = [[Navigator(land.pace) for _ in self.seats] for land in lands]
        self._backdrop = functools.cache(lambda row: backdrop_of(lands[row]))
        self._search_places = supplies

        self.rounds["marker"] = self._marks[:, mission.AT_DOOR]
        self.soldiers["band"] = [agent.band for agent in setup.agents]
        self.soldiers["serves_warden"] = [seat == WOLF for seat in self.seats]
        self.soldiers["energy"][:, _WARDEN] = 0  # until the trail is found
        for squad, land in zip(self.soldiers, lands, strict=True):
            squad["home"] = land.dens[0, squad["band"]]
            squad["home"][list(FRIENDS)] = land.start
            squad["position"] = squad["home"] + [mission.spawn_offset(agent) for agent in range(len(squad))]
            squad["position"][ALLY] += SIDE_BY_SIDE
            squad["facing"] = unit(land.door - land.start)
        self.perceive()

    def _plan(self, row: int, agent: int, start: int, goal: int) -> list[int]:
        return self._navigators[row][agent].path(start, goal)

    def _simulate(self, commands: Ints) -> None:
        super()._simulate(commands)
        mission.update(self.rounds, self.soldiers, commands, self._marks, self._second_dens, self._rule_array)

    def perceive(self) -> None:
        wildlife.update(self.rounds, self.soldiers, self.memories, self.grids, self._rule_array)
        super().perceive()

    def _floors(self) -> list[Floor]:
        return [_floor_of(land) for land in self.lands]

    def outcome(self, row: int) -> Outcome:
        """Only a finished mission is a win. The score counts kills, objectives and, after a win, the time left."""
        fight, rules = super().outcome(row), self.rules.expedition
        kills, objectives = fight.scores[PLAYER], int(self.rounds["objective"][row])
        spare = max(rules.seconds - self.rounds["tick"][row] * TICK, 0)
        time_bonus = int(spare * rules.time_points) if objectives == DONE else 0
        score = kills + rules.objective_points * objectives + time_bonus
        return replace(
            fight,
            winner=ENEMY_TEAM if fight.timed_out else fight.winner,
            scores=[score if agent in FRIENDS else theirs for agent, theirs in enumerate(fight.scores)],
            stats={**fight.stats, "score": score, "kills": kills, "objectives": objectives},
        )

    def _more_to_show(self) -> Parts:
        return {"mission": (SHOWN_MISSION, ()), "creatures": (SHOWN_CREATURE, (len(self.seats),))}

    def snapshot(self, row: int) -> Snapshot:
        events, buffer = self._show(row), self._snapshots.buffer
        state, creatures = buffer.parts["mission"][None], buffer.parts["creatures"]
        moved_on = fill(state, creatures, row, self.rounds, self.soldiers, self.readings)
        arrays = buffer.copy()
        if moved_on:
            mark, (x, y) = int(self.rounds["mark"][row]), arrays["position"][PLAYER].tolist()
            kind = "clue" if mark in (mission.AT_SECOND_CLUE, mission.AT_TRAILHEAD) else "objective"
            events.append(Event(kind, PLAYER, x, y, float(arrays["objective"]), mission.NEWS[mark]))
        return Snapshot(arrays, tuple(events), backdrop=self._backdrop(row))


def _floor_of(land: Land) -> Floor:
    """Uses rows of bytes, since a quarter of a million cells in tuples would be slow to send."""
    tiles = np.where(land.solid, ord(maps.WALL), ord(maps.FLOOR)).astype(np.uint8)
    rows = tuple(row.tobytes().decode() for row in tiles)
    return Floor(rows, tuple(row.tobytes() for row in land.solid), TILE)

"""A batch of expeditions, each on a land of its own."""

import functools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ai.arrays import Array, Ints
from ai.navigation import Navigator
from ai.steering.vectors import unit
from games.engine.frame import Event, Parts, Snapshot
from games.engine.kernels.tiles import TILE
from games.engine.python.script_api import Floor
from games.engine.setup import Setup
from games.engine.world import Outcome
from games.squad import maps
from games.squad.expedition import items, mission, missions, wildlife
from games.squad.expedition.backdrop import backdrop_of
from games.squad.expedition.generation import land_for
from games.squad.expedition.land import DONE, Land
from games.squad.expedition.snapshot import SHOWN_CREATURE, SHOWN_ITEM, SHOWN_MISSION, fill, fill_items
from games.squad.records import ENEMY_TEAM
from games.squad.rules import ALLY, FRIENDS, PLAYER, TICK, WOLF
from games.squad.terrain import Grids
from games.squad.world import SquadWorld

SIDE_BY_SIDE = 2.5  # metres between the friends at the start
_WARDEN = -1
_ITEM_STREAM = 0x17E5


class ExpeditionWorld(SquadWorld):
    def __init__(self, setup: Setup, rounds: range) -> None:
        grids = Grids.like(land_for(setup, rounds[0]), len(rounds))
        self.lands = lands = [grids.keep(row, land_for(setup, number)) for row, number in enumerate(rounds)]
        supplies = np.array([land.supplies for land in lands])
        covers = np.array([land.covers for land in lands])
        super().__init__(setup, rounds, grids, supplies, np.arange(supplies.shape[1]) % 2, covers)
        self.mission = missions.mission_of(setup)
        self._steps = np.array([missions.steps_on(self.mission, land) for land in lands])
        self._progress = np.zeros(len(lands), mission.PROGRESS)
        self._progress["next_band"] = mission.FIRST_PACK
        self._ways = np.array([land.ways.ravel() for land in lands])
        rngs = (setup.rng(range(number, number + 1), _ITEM_STREAM) for number in rounds)
        self.items = np.array([items.scatter(self.mission, *each) for each in zip(lands, rngs, strict=True)])
        self._second_dens = np.array([land.dens[1] for land in lands])
        self._navigators = [[Navigator(land.pace) for _ in self.seats] for land in lands]
        self._backdrop = functools.cache(lambda row: backdrop_of(lands[row]))
        self._search_places = supplies

        self.rounds["marker"] = self._steps["place"][:, 0]
        self.soldiers["band"] = [agent.band for agent in setup.agents]
        self.soldiers["serves_warden"] = [seat == WOLF for seat in self.seats]
        self.soldiers["energy"][:, _WARDEN] = 0  # until a step wakes it
        for squad, land in zip(self.soldiers, lands, strict=True):
            sites = missions.sites_of(self.mission, land)
            squad["home"] = land.dens[0, squad["band"]]
            squad["home"][list(FRIENDS)] = sites["start"]
            squad["position"] = squad["home"] + [mission.spawn_offset(agent) for agent in range(len(squad))]
            squad["position"][ALLY] += SIDE_BY_SIDE
            squad["facing"] = unit(sites["camp"] - sites["start"])
        self.perceive()

    def _plan(self, row: int, agent: int, start: int, goal: int) -> list[int]:
        return self._navigators[row][agent].path(start, goal)

    def _simulate(self, commands: Ints) -> None:
        super()._simulate(commands)
        rules, places = self._rule_array, (self._steps, self._ways, self._second_dens)
        items.update(self.rounds, self.soldiers, self.items, commands, self._steps, rules)
        mission.update(self.rounds, self._progress, self.soldiers, commands, *places, rules)

    def perceive(self) -> None:
        wildlife.update(self.rounds, self.soldiers, self.memories, self.grids, self._rule_array)
        super().perceive()
        items.sense(self.readings, self._percepts, self.soldiers, self.items, self._rule_array)

    def state(self, row: int) -> Sequence[Array]:
        return [*super().state(row), self._progress[row : row + 1], self.items[row : row + 1]]

    def _floors(self) -> list[Floor]:
        return [_floor_of(land) for land in self.lands]

    def outcome(self, row: int) -> Outcome:
        """Only a finished mission is a win. Kills and objectives score, and after a win so do time and relics."""
        fight, rules = super().outcome(row), self.rules.expedition
        kills, objectives = fight.scores[PLAYER], int(self.rounds["objective"][row])
        spare = max(rules.seconds - self.rounds["tick"][row] * TICK, 0)
        found = self.items[row]
        relics = int(((found["kind"] == items.RELIC) & (found["state"] == items.CARRIED)).sum())
        bonus = int(spare * rules.time_points) + rules.relic_points * relics if objectives == DONE else 0
        score = kills + rules.objective_points * objectives + bonus
        return replace(
            fight,
            winner=ENEMY_TEAM if fight.timed_out else fight.winner,
            scores=[score if agent in FRIENDS else theirs for agent, theirs in enumerate(fight.scores)],
            stats={**fight.stats, "score": score, "kills": kills, "objectives": objectives, "relics": relics},
        )

    def _more_to_show(self) -> Parts:
        return {
            "mission": (SHOWN_MISSION, ()),
            "creatures": (SHOWN_CREATURE, (len(self.seats),)),
            "items": (SHOWN_ITEM, (len(items.KINDS),)),
        }

    def snapshot(self, row: int) -> Snapshot:
        events, buffer = self._show(row), self._snapshots.buffer
        state, creatures = buffer.parts["mission"][None], buffer.parts["creatures"]
        step, held = (
            self._steps[row],
            self._progress["held"].item(row) * TICK / self.rules.expedition.hold_seconds,
        )
        moved_on = fill(state, creatures, row, self.rounds, step, held, self.soldiers, self.readings)
        changed = fill_items(buffer.parts["items"], self.items[row])
        arrays = buffer.copy()
        x, y = arrays["position"][PLAYER].tolist()
        for _, kind, item_state, _ in (
            self.items[row][self.items[row]["changed"] != 0].tolist() if changed else ()
        ):
            events.append(Event("item", PLAYER, x, y, text=items.NEWS[kind, item_state]))
        if moved_on:
            done, objective = self.mission.steps[int(arrays["step"]) - 1], int(arrays["objective"])
            kind = "clue" if done.objective == objective else "objective"
            events.append(Event(kind, PLAYER, x, y, float(objective), done.news))
        return Snapshot(arrays, tuple(events), backdrop=self._backdrop(row))


def _floor_of(land: Land) -> Floor:
    """Uses rows of bytes, since a quarter of a million cells in tuples would be slow to send."""
    tiles = np.where(land.solid, ord(maps.WALL), ord(maps.FLOOR)).astype(np.uint8)
    rows = tuple(row.tobytes().decode() for row in tiles)
    return Floor(rows, tuple(row.tobytes() for row in land.solid), TILE)

"""A batch of evacuations, as the engine sees it. Each person is an agent."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.batch_thoughts import BatchThoughts
from ai.rng import CounterRng
from ai.schema import parse
from games.engine.frame import Snapshot, WorldCommand
from games.engine.setup import Setup
from games.engine.world import HeatmapGrid, Outcome, World
from games.evacuation import results, senses, skills
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.records import SAFE, TICKS_PER_DECISION, WORKING
from games.evacuation.rules import Rules
from games.evacuation.simulation import Simulation
from games.evacuation.snapshot import SnapshotBuilder
from games.evacuation.thoughts import thoughts_of

HEAT_CELLS = 3  # cells of the fields along the side of a heat map's square
_CHARACTER_DICE = 0xC4A2


class EvacuationWorld(World):
    def __init__(self, setup: Setup, rounds: range) -> None:
        self.plan, rules = plan_of(setup.map.body), parse(Rules, setup.rules)
        mixed = len(setup.entrants) > 1 or "+" in setup.entrants[0]
        rng = setup.rng(rounds)
        self.drills = [Simulation(self.plan, rules, CounterRng(key), mixed) for key in rng.keys[:, None]]
        self._entrants = np.array([agent.entrant for agent in setup.agents])
        self._painters = [SnapshotBuilder(drill) for drill in self.drills]
        self._characters = rng.uniform(_CHARACTER_DICE, np.arange(self.plan.headcount)[:, None]).T.round(3)
        self._readings = np.zeros((len(senses.SENSES), len(rounds), self.plan.headcount))
        self._prospects: dict[int, senses.Prospects] = {}
        self._nobody = np.zeros((len(rounds), self.plan.headcount), bool)
        self._tick = 0

    def deciding(self) -> Mask:
        if self._tick % TICKS_PER_DECISION:
            return self._nobody
        status = np.array([drill.people["status"] * (not drill.finished) for drill in self.drills])
        deciding: Mask = (status >= WORKING) & (status <= SAFE)
        return deciding

    def sense(self) -> Floats:
        for row, drill in enumerate(self.drills):
            if not drill.finished:
                self._prospects[row] = senses.Prospects(drill)
                senses.read(drill, self._prospects[row], self._characters[row], self._readings[:, row])
        return self._readings

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        for row in np.flatnonzero(agents.any(axis=1)).tolist():
            skills.command(
                self.drills[row], self._prospects[row], choices[:, row], agents[row], commands[row]
            )

    def apply_world_command(self, row: int, direction: WorldCommand) -> None:
        self.drills[row].apply_world_command(direction)

    def step(self, commands: Ints) -> None:
        for drill, own in zip(self.drills, commands, strict=True):
            if not drill.finished:
                drill.step(own)
        self._tick += 1

    def clock(self) -> Floats:
        return np.array([drill.now for drill in self.drills])

    def finished(self) -> Mask:
        return np.array([drill.finished for drill in self.drills])

    def state(self, row: int) -> Sequence[Array]:
        return self.drills[row].state()

    def snapshot(self, row: int) -> Snapshot:
        return Snapshot(self._painters[row].arrays(), tuple(self.drills[row].events))

    def batch_thoughts(self, row: int) -> BatchThoughts:
        return thoughts_of(self.drills[row])

    def outcome(self, row: int) -> Outcome:
        """The crowd wins if all are out in time. Each person has the score and the stats of its brain's people."""
        drill, entrants = self.drills[row], self._entrants.tolist()
        whole = results.stats(drill)
        stats = [results.stats(drill, self._entrants == entrant) for entrant in range(entrants[-1] + 1)]
        scores = [results.score(each) for each in stats]
        return Outcome(
            winner=None if whole["left_inside"] or whole["late"] else 0,
            scores=[scores[entrant] for entrant in entrants],
            agent_stats=[stats[entrant] for entrant in entrants],
            stats=whole,
            summary=results.summary(whole),
            timed_out=bool(drill.inside().any()),
        )

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid(~self.plan.layout.open[1::HEAT_CELLS, 1::HEAT_CELLS])

    def heatmap_positions(self) -> Ints:
        found = [np.zeros((0, 4), int)]
        for row, drill in enumerate(self.drills):
            agents = np.flatnonzero(drill.inside() & (not drill.finished))
            lines, columns = np.divmod(drill.people["cell"][agents], self.plan.shape[1])
            found.append(
                np.column_stack(
                    [np.full(len(agents), row), agents, columns // HEAT_CELLS, lines // HEAT_CELLS]
                )
            )
        return np.concatenate(found)

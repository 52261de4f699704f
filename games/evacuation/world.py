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
_CHARACTER_STREAM = 0xC4A2


class EvacuationWorld(World):
    def __init__(self, setup: Setup, rounds: range) -> None:
        self.plan, rules = plan_of(setup.map.body), parse(Rules, setup.rules)
        mixed = len(setup.entrants) > 1 or "+" in setup.entrants[0]
        rng = setup.rng(rounds)
        self.simulations = [Simulation(self.plan, rules, CounterRng(key), mixed) for key in rng.keys[:, None]]
        self._entrants = np.array([agent.entrant for agent in setup.agents])
        self._snapshots = [SnapshotBuilder(simulation) for simulation in self.simulations]
        self._characters = rng.uniform(_CHARACTER_STREAM, np.arange(self.plan.headcount)[:, None]).T.round(3)
        self._readings = np.zeros((len(senses.SENSES), len(rounds), self.plan.headcount))
        self._estimates: dict[int, senses.ExitEstimates] = {}
        self._nobody = np.zeros((len(rounds), self.plan.headcount), bool)
        self._tick = 0

    def deciding(self) -> Mask:
        if self._tick % TICKS_PER_DECISION:
            return self._nobody
        status = np.array([each.people["status"] * (not each.finished) for each in self.simulations])
        deciding: Mask = (status >= WORKING) & (status <= SAFE)
        return deciding

    def sense(self) -> Floats:
        for row, simulation in enumerate(self.simulations):
            if not simulation.finished:
                self._estimates[row] = senses.ExitEstimates(simulation)
                senses.read(simulation, self._estimates[row], self._characters[row], self._readings[:, row])
        return self._readings

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        for row in np.flatnonzero(agents.any(axis=1)).tolist():
            skills.command(
                self.simulations[row], self._estimates[row], choices[:, row], agents[row], commands[row]
            )

    def apply_world_command(self, row: int, command: WorldCommand) -> None:
        self.simulations[row].apply_world_command(command)

    def step(self, commands: Ints) -> None:
        for simulation, own in zip(self.simulations, commands, strict=True):
            if not simulation.finished:
                simulation.step(own)
        self._tick += 1

    def clock(self) -> Floats:
        return np.array([simulation.now for simulation in self.simulations])

    def finished(self) -> Mask:
        return np.array([simulation.finished for simulation in self.simulations])

    def state(self, row: int) -> Sequence[Array]:
        return self.simulations[row].state()

    def snapshot(self, row: int) -> Snapshot:
        return Snapshot(self._snapshots[row].arrays(), tuple(self.simulations[row].events))

    def batch_thoughts(self, row: int) -> BatchThoughts:
        return thoughts_of(self.simulations[row])

    def outcome(self, row: int) -> Outcome:
        """The crowd wins if all are out in time. People who run the same brain share a score and stats."""
        simulation, entrants = self.simulations[row], self._entrants.tolist()
        whole = results.stats(simulation)
        stats = [results.stats(simulation, self._entrants == entrant) for entrant in range(entrants[-1] + 1)]
        scores = [results.score(each) for each in stats]
        return Outcome(
            winner=None if whole["left_inside"] or whole["late"] else 0,
            scores=[scores[entrant] for entrant in entrants],
            agent_stats=[stats[entrant] for entrant in entrants],
            stats=whole,
            summary=results.summary(whole),
            timed_out=bool(simulation.inside().any()),
        )

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid(~self.plan.layout.open[1::HEAT_CELLS, 1::HEAT_CELLS])

    def heatmap_positions(self) -> Ints:
        found = [np.zeros((0, 4), int)]
        for row, simulation in enumerate(self.simulations):
            agents = np.flatnonzero(simulation.inside() & (not simulation.finished))
            lines, columns = np.divmod(simulation.people["cell"][agents], self.plan.shape[1])
            rows = np.full(len(agents), row)
            found.append(np.column_stack([rows, agents, columns // HEAT_CELLS, lines // HEAT_CELLS]))
        return np.concatenate(found)

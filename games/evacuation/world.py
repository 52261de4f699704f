"""A batch of evacuations, as the engine sees it. Each person is an agent."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.batch_thoughts import BatchThoughts
from ai.rng import CounterRng
from ai.schema import parse
from games.engine.frame import Snapshot, WorldCommand
from games.engine.setup import Setup
from games.engine.world import EpisodeEnds, HeatmapGrid, Outcome, World
from games.evacuation import exit_choice, results, senses, skills
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.records import DECISION, GO, NEVER, NONE, SAFE, TICK, TICKS_PER_DECISION, WORK, WORKING
from games.evacuation.rules import Rules
from games.evacuation.simulation import Simulation
from games.evacuation.snapshot import SnapshotBuilder
from games.evacuation.thoughts import thoughts_of

HEAT_CELLS = 3  # cells of the fields along the side of a heat map's square
_CHARACTER_STREAM = 0xC4A2


class EvacuationWorld(World):
    """A round is quicker if it plays all the ticks between two decisions at once. So in a batch it lags behind
    until the next decision, or until somebody asks about it.
    """

    def __init__(self, setup: Setup, rounds: range) -> None:
        self.plan, rules = plan_of(setup.map.body), parse(Rules, setup.rules)
        mixed = len(setup.entrants) > 1 or "+" in setup.entrants[0]
        rng = setup.rng(rounds)
        self.simulations = [Simulation(self.plan, rules, CounterRng(key), mixed) for key in rng.keys[:, None]]
        self._entrants = np.array([agent.entrant for agent in setup.agents])
        self._snapshots = [SnapshotBuilder(simulation) for simulation in self.simulations]
        shape = (len(rounds), self.plan.headcount)
        self._characters = rng.uniform(_CHARACTER_STREAM, np.arange(shape[1])[:, None]).T.round(3).copy()
        self.kept_senses = np.zeros((len(senses.SENSES), *shape))
        self._estimates = np.zeros(shape, exit_choice.ESTIMATE)
        self._nobody, self._no_favourites = np.zeros(shape, bool), np.full(shape[1], NONE)
        self._exit_names = self.plan.drawing.exit_names(setup.map)
        self._worked = np.zeros(shape)  # decisions to work, before it noticed the alarm
        self._tick = 0

    def deciding(self) -> Mask:
        if self._tick % TICKS_PER_DECISION:
            return self._nobody
        status = np.array([each.people["status"] for each in self.simulations])
        deciding: Mask = (status >= WORKING) & (status <= SAFE) & ~self.finished()[:, None]
        return deciding

    def sense(self) -> Floats:
        for row, simulation in enumerate(self.simulations):
            if simulation.finished:
                continue
            people, estimates = simulation.people, self._weigh_exits(row)
            dangers = (simulation.fear.levels, simulation.fear.active, simulation.fire_distances())
            senses.read(
                self.kept_senses,
                row,
                people,
                simulation.minds,
                simulation.groups,
                estimates,
                *dangers,
                self._characters,
            )
        return self.kept_senses

    def _weigh_exits(self, row: int) -> Array:
        simulation = self.simulations[row]
        estimates: Array = self._estimates[row]
        fields, ruled_out = simulation.building.routes.fields, simulation.knowledge.ruled_out
        exit_choice.weigh_exits(estimates, simulation.people, fields, ruled_out, simulation.now)
        return estimates

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        following = ((choices[0] == skills.FOLLOW) & agents).any(axis=1).tolist()
        for row in np.flatnonzero(agents.any(axis=1)).tolist():
            simulation, popular = self.simulations[row], self._no_favourites
            people, turn = simulation.people, simulation.tick // TICKS_PER_DECISION
            if following[row]:
                popular = exit_choice.popular_exits(
                    people, simulation.building.layout.walls, len(self.plan.exits)
                )
            skills.command(commands, choices, agents, row, people, self._estimates[row], popular, turn)

    def apply_world_command(self, row: int, command: WorldCommand) -> None:
        self._caught_up(row).apply_world_command(command)

    def step(self, commands: Ints) -> None:
        self._advance(commands, 1)

    def step_to_decision(self, commands: Ints) -> int:
        ticks = TICKS_PER_DECISION - self._tick % TICKS_PER_DECISION
        self._advance(commands, ticks)
        return ticks

    def _advance(self, commands: Ints, ticks: int) -> None:
        deciding, self._tick = self._tick % TICKS_PER_DECISION == 0, self._tick + ticks
        for row, simulation in enumerate(self.simulations):
            if deciding and not simulation.finished:
                self._worked[row] += (commands[row, :, GO] == WORK) & (
                    simulation.people["noticed_at"] == NEVER
                )
                simulation.obey(commands[row])
            if self._tick % TICKS_PER_DECISION == 0 or len(self.simulations) == 1:
                simulation.run_to(self._tick)

    def _caught_up(self, row: int) -> Simulation:
        self.simulations[row].run_to(self._tick)
        return self.simulations[row]

    def clock(self) -> Floats:
        return np.array([each.now if each.finished else self._tick * TICK for each in self.simulations])

    def finished(self) -> Mask:
        return np.array([simulation.finished for simulation in self.simulations])

    def state(self, row: int) -> Sequence[Array]:
        return self._caught_up(row).state()

    def snapshot(self, row: int) -> Snapshot:
        events = tuple(self._caught_up(row).events)
        return Snapshot(self._snapshots[row].arrays(), events)

    def batch_thoughts(self, row: int) -> BatchThoughts:
        return thoughts_of(self._caught_up(row), self._exit_names)

    def rewards(self) -> Floats:
        rewards = np.zeros(self._worked.shape)
        for row, simulation in enumerate(map(self._caught_up, range(len(rewards)))):
            to_go = self._weigh_exits(row)["time_by_own"] * (not simulation.finished)
            rewards[row] = results.rewards(simulation, to_go, self._worked[row] * DECISION)
        return rewards

    def episode_ends(self, teams: Ints) -> EpisodeEnds:
        """A person is done once it is out or overcome. It has won if it was out by the deadline, if there is one."""
        rounds, deadline = [*map(self._caught_up, range(len(self.simulations)))], self.plan.drawing.deadline
        out_at = np.array([each.people["out_at"] for each in rounds])
        due = np.array(
            [[np.inf if deadline is None else each.building.alarm_at + deadline] for each in rounds]
        )
        terminated = ~np.array([each.inside() for each in rounds])
        return EpisodeEnds(
            terminated, self.finished()[:, None] & ~terminated, (out_at != NEVER) & (out_at <= due)
        )

    def outcome(self, row: int) -> Outcome:
        """The crowd wins if all are out within the target. People who run the same brain share a score and stats."""
        simulation, entrants = self._caught_up(row), self._entrants.tolist()
        whole = results.stats(simulation)
        stats = [results.stats(simulation, self._entrants == entrant) for entrant in range(entrants[-1] + 1)]
        scores = [results.score(each) for each in stats]
        return Outcome(
            winner=0 if results.meets_target(whole, self.plan.drawing) else None,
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
        for row, simulation in enumerate(map(self._caught_up, range(len(self.simulations)))):
            agents = np.flatnonzero(simulation.inside() & (not simulation.finished))
            lines, columns = np.divmod(simulation.people["cell"][agents], self.plan.shape[1])
            rows = np.full(len(agents), row)
            found.append(np.column_stack([rows, agents, columns // HEAT_CELLS, lines // HEAT_CELLS]))
        return np.concatenate(found)

"""The match loop: world, senses, brains, skills, commands, step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol, runtime_checkable

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts, ThinksInBatches
from ai.brain import Decision
from ai.sense_table import SenseTable
from games.engine.controllers import BrainController, Controller, brain_controllers
from games.engine.crowd_thoughts import CrowdThoughts
from games.engine.faults import Fault
from games.engine.frame import Frame, WorldCommand
from games.engine.game import Game
from games.engine.setup import Setup
from games.engine.world import FORFEIT

_FLOAT16_MAX = 65504.0


@runtime_checkable
class KeepsSenses(Protocol):
    """A world whose `sense` returns this one array, and changes it only for the agents that decide."""

    kept_senses: Floats


class Match:
    """A batch of rounds in play. A window shows a batch of one."""

    def __init__(
        self, game: Game, setup: Setup, rounds: range, controllers: Sequence[Controller] | None = None
    ) -> None:
        self.game = game
        self.setup = setup
        self.rounds = rounds
        self.world = game.create(setup, rounds)
        self.controllers = brain_controllers(game, setup, rounds) if controllers is None else controllers
        self.tick = 0
        shape = (len(rounds), len(setup.agents))
        self.commands: Ints = np.zeros((*shape, len(game.controls)), np.int16)
        self.choices: Ints = np.zeros((len(game.vocabulary.channels), *shape), np.int8)
        self.senses: Floats = np.zeros((len(game.vocabulary.senses), *shape))
        if isinstance(self.world, KeepsSenses):
            self.senses = self.world.kept_senses
        self._sense_rows = {name: row for row, name in enumerate(game.vocabulary.senses)}
        self.faults: Mask = np.zeros(shape, bool)
        self.forfeits: list[list[Fault]] = [[] for _ in rounds]
        self.causes: dict[tuple[int, int], Fault] = {}  # of each agent's first forfeit, by row and agent
        self.team_entries: dict[str, Floats] = {}  # every team's blackboard: see TeamBoard
        self.non_blocking = False  # a window is waiting, so a brain that thinks for long says "ask again"
        self._answered: list[Controller] = []  # in this tick
        self._directions: list[tuple[int, WorldCommand]] = []  # for the next tick, each with its row
        self._obeyed: list[tuple[int, WorldCommand]] = []  # in the latest one
        self._minds: tuple[object, Array, CrowdThoughts] | None = None  # a crowd's, until its next decision
        self._brain_thoughts: dict[tuple[Controller, int], list[Json]] = {}  # by row, likewise
        self._halves: dict[int, tuple[Json, Json, Json]] = {}  # of each agent's thoughts, and their union

    @property
    def finished(self) -> bool:
        return bool(np.count_nonzero(self.world.finished()) == len(self.rounds))  # quicker than `all`

    def step(self, wait: bool = False) -> bool:
        """Plays one tick. False means not yet: a person has to move or, unless we `wait`, a brain still thinks."""
        deciding = self.look()
        self.non_blocking = not wait
        for controller in self.controllers:
            if controller not in self._answered:  # a brain that was asked twice would move on twice
                if not controller.control(self, deciding):
                    return False
                self._answered.append(controller)
        self.advance()
        return True

    def look(self) -> Mask:
        """Refreshes the senses of the agents that must decide now, and returns who they are."""
        deciding = self.world.deciding()
        if deciding.any():
            if (fresh := self.world.sense()) is not self.senses:
                np.copyto(self.senses, fresh, where=deciding)
            self._minds = None
            self._brain_thoughts.clear()
        return deciding

    def slots_of(self, agents: list[int]) -> Ints:
        """A *slot* is one agent in one round, numbered row by row: the first round's, then the second's."""
        return (np.arange(len(self.rounds))[:, None] * len(self.setup.agents) + agents).ravel()

    def senses_in(self, slots: Ints) -> SenseTable:
        """By name, as one batch. They hold until the next `look`."""
        return SenseTable(self.senses.reshape(len(self.senses), -1), self._sense_rows, slots)

    def perform_in(self, decision: Decision, senses: Mapping[str, Floats], slots: Ints, mask: Mask) -> None:
        """Turns such a batch's skills into commands. `mask` has an entry for each of `slots`."""
        self.game.vocabulary.drop_unusable(decision, senses)
        acting, chosen = np.zeros(self.faults.shape, bool), slots[mask]
        acting.put(chosen, True)
        for channel, choices in enumerate(decision.choices):
            self.choices[channel].put(chosen, choices[mask])
        self.world.perform(self.choices, acting, self.commands)
        for name, settings in decision.controls.items():
            least, most, steps = self.game.vocabulary.controls[name]
            column = self.commands.reshape(acting.size, -1)[:, self.game.controls.index(name)]
            column[chosen] = (settings[mask].clip(least, most) * steps).round()

    def senses_of(self, agents: list[int]) -> SenseTable:
        """Of these agents in every round."""
        return self.senses_in(self.slots_of(agents))

    def perform(
        self, decision: Decision, senses: Mapping[str, Floats], agents: list[int], mask: Mask
    ) -> None:
        """For these agents in every round. `mask` is [row, place in `agents`]."""
        self.perform_in(decision, senses, self.slots_of(agents), mask.ravel())

    def forfeit(self, row: int, agent: int, fault: Fault) -> None:
        """Gives up the round by a command, so that a replay of it verifies."""
        self.commands[row, agent] = 0
        self.commands[row, agent, 0] = FORFEIT
        self.faults[row, agent] = True
        self.forfeits[row].append(fault)
        self.causes.setdefault((row, agent), fault)

    def apply_world_command(self, direction: WorldCommand, row: int = 0) -> None:
        """It takes effect at the next tick, whose frame records it."""
        self._directions.append((row, direction))

    def advance(self) -> None:
        self._obeyed, self._directions = self._directions, []
        for row, direction in self._obeyed:
            if not self.world.finished()[row]:
                self.world.apply_world_command(row, direction)
        self.world.step(self.commands)
        self.tick += 1
        self._answered.clear()

    def play_out(self) -> None:
        """Plays to the end, without waiting for a person. Between decisions only people are asked anything."""
        people = self.setup.humans
        while True:
            if np.count_nonzero(self.world.deciding()) or (people and not self.finished):
                self.step(wait=True)
            elif self.finished:
                return
            else:
                self.advance()

    def close(self) -> None:
        for controller in self.controllers:
            controller.close()

    def frame(self, row: int = 0, wins: Sequence[int] | None = None) -> Frame:
        snapshot = self.world.snapshot(row)
        senses, thoughts = (
            self._crowd_minds(row) if self.game.crowd else (self._senses(row), self._thoughts(row))
        )
        return Frame(
            round=self.rounds[row],
            tick=self.tick,
            wins=tuple(wins or [0] * self.setup.teams),
            arrays=snapshot.arrays,
            events=snapshot.events,
            notes=snapshot.notes,
            backdrop=snapshot.backdrop,
            commands=self.commands[row].copy(),
            senses=senses,
            choices=self.choices[:, row].T.copy(),
            thoughts=thoughts,
            directions=tuple(direction for place, direction in self._obeyed if place == row),
        )

    def _senses(self, row: int) -> Array:
        return self.senses[:, row].T.clip(-_FLOAT16_MAX, _FLOAT16_MAX).astype(np.float16)

    def _thoughts(self, row: int) -> tuple[Json, ...]:
        thoughts = [self.world.thoughts(row, agent) for agent in range(len(self.setup.agents))]
        for controller in self.controllers:
            own = self._brain_thoughts.get((controller, row))
            if own is None or not isinstance(controller, BrainController):  # others think between decisions
                own = [controller.thoughts(row, agent) for agent in controller.agents]
                self._brain_thoughts[controller, row] = own
            for agent, thought in zip(controller.agents, own, strict=True):
                thoughts[agent] = self._merged(agent, thoughts[agent], thought)
        return tuple(thoughts)

    def _merged(self, agent: int, of_world: Json, of_brain: Json) -> Json:
        """The very same dict for as long as both halves are, so that a recorder need not compare them."""
        before = self._halves.get(agent)
        if before is None or before[0] is not of_world or before[1] is not of_brain:
            before = self._halves[agent] = (of_world, of_brain, of_world | of_brain)
        return before[2]

    def _crowd_minds(self, row: int) -> tuple[Array, CrowdThoughts]:
        """Its senses and thoughts. The frames between two decisions share them."""
        about = (row, *self.controllers)
        if self._minds is None or self._minds[0] != about:
            count = len(self.setup.agents)
            layers = [self._batch_thoughts(each, row).among(each.agents, count) for each in self.controllers]
            self._minds = (about, self._senses(row), CrowdThoughts((self.world.batch_thoughts(row), *layers)))
        return self._minds[1:]

    def _batch_thoughts(self, controller: Controller, row: int) -> BatchThoughts:
        agents = controller.agents
        if isinstance(controller, BrainController) and isinstance(controller.brain, ThinksInBatches):
            whole, own = controller.brain.batch_thoughts(), slice(row * len(agents), (row + 1) * len(agents))
            return replace(whole, kind_of=whole.kind_of[own], numbers=whole.numbers[:, own].copy())
        return BatchThoughts.of(
            [np.arange(len(agents))], lambda place: controller.thoughts(row, agents[place])
        )

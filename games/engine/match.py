"""The match loop. At each tick the agents sense the world, their controllers give commands, and the world steps."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import Decision
from ai.sense_table import SenseTable
from games.engine.faults import Fault
from games.engine.frame import Frame, WorldCommand
from games.engine.frame_builder import FrameBuilder, Thinker
from games.engine.game import Game
from games.engine.setup import Setup
from games.engine.world import FORFEIT


class Controller(Thinker):
    """Gives some agents their commands. The loop does not care whether a brain or a person is behind it."""

    senses_read: Collection[str] | None = None  # the senses that it may read, or None for any

    @abstractmethod
    def control(self, match: "Match", deciding: Mask) -> bool:
        """Writes its agents' part of `match.commands`. It returns False if it must be asked again later."""

    def mark_senses(self, match: "Match", wanted: Mask) -> None:
        """Marks its `senses_read` in `wanted`, which is [sense, slot]. By default it may read any agent's."""
        wanted[match.sense_rows(self.senses_read)] = True

    def restart(self, match: "Match", rows: Ints) -> None:
        """Forgets the rounds in these rows, where new ones begin."""

    def close(self) -> None:
        """Releases anything that it holds outside this process. It is not asked for commands again."""


@runtime_checkable
class KeepsSenses(Protocol):
    """A world whose `sense` always returns this one array, and changes it only for the agents that decide."""

    kept_senses: Floats


class Match:
    """A batch of rounds in play, with one *row* of each array for each round. A window shows a batch of one.

    A *slot* is one agent in one round. Slots are numbered row by row: the first round's, then the second's.
    """

    def __init__(
        self, game: Game, setup: Setup, rounds: range, controllers: Sequence[Controller] = ()
    ) -> None:
        self.game, self.setup, self.rounds, self.controllers = game, setup, rounds, controllers
        self.world = game.create(setup, rounds)
        self.tick = 0
        shape = (len(rounds), len(setup.agents))
        self.commands: Ints = np.zeros((*shape, len(game.controls)), np.int16)  # [row, agent, control]
        channels = len(game.vocabulary.channels)
        self.choices: Ints = np.zeros((channels, *shape), np.int8)  # [channel, row, agent]
        self.senses: Floats = np.zeros((len(game.vocabulary.senses), *shape))  # [sense, row, agent]
        if isinstance(self.world, KeepsSenses):
            self.senses = self.world.kept_senses
        self.faults: Mask = np.zeros(shape, bool)
        self.forfeits: list[list[Fault]] = [[] for _ in rounds]
        self.causes: dict[tuple[int, int], Fault] = {}  # of each agent's first forfeit, by row and agent
        self.team_entries: dict[str, Floats] = {}  # every team's blackboard: see TeamBoard
        self.non_blocking = False  # a window is waiting, so a slow brain should say "ask again"
        self._sense_rows = {name: row for row, name in enumerate(game.vocabulary.senses)}
        self._answered: list[Controller] = []  # in this tick
        self._pending: list[tuple[int, WorldCommand]] = []  # for the next tick, each with its row
        self._applied: list[tuple[int, WorldCommand]] = []  # in the latest tick
        self._frames = self._frame_builder()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Copying or pickling separates a numpy view from its array, so the world's senses are taken again."""
        self.__dict__.update(state)
        if isinstance(self.world, KeepsSenses):
            self.senses = self.world.kept_senses
            self._frames = self._frame_builder()

    def _frame_builder(self) -> FrameBuilder:
        return FrameBuilder(
            self.world, self.rounds, self.senses, self.choices, self.commands, self.game.crowd
        )

    @property
    def finished(self) -> bool:
        return bool(np.count_nonzero(self.world.finished()) == len(self.rounds))  # quicker than `all`

    def step(self, wait: bool = False) -> bool:
        """Plays one tick. It returns False if a person has yet to move or, without `wait`, a brain still thinks."""
        if decided := self.decide(wait):
            self.advance()
        return decided

    def decide(self, wait: bool) -> bool:
        """Gets the commands for the next tick."""
        return self._ask(self.update_senses(), wait)

    def _ask(self, deciding: Mask, wait: bool) -> bool:
        self.non_blocking, anyone = not wait, np.count_nonzero(deciding)
        for controller in self.controllers:
            asked = anyone or controller.thinks_between_decisions
            if asked and controller not in self._answered:  # a brain that was asked twice would move on twice
                if not controller.control(self, deciding):
                    return False
                self._answered.append(controller)
        return True

    def update_senses(self) -> Mask:
        """Refreshes the senses of the agents that must decide now, and returns who they are."""
        deciding = self.world.deciding()
        if np.count_nonzero(deciding):
            if (fresh := self.world.sense()) is not self.senses:
                np.copyto(self.senses, fresh, where=deciding)
            self._frames.note_decision()
        return deciding

    def advance(self, to_decision: bool = False) -> None:
        """Steps the world by one tick or, if it can and `to_decision` is set, until somebody must decide."""
        self._applied, self._pending = self._pending, []
        for row, command in self._applied:
            if not self.world.finished()[row]:
                self.world.apply_world_command(row, command)
        if to_decision:
            self.tick += self.world.step_to_decision(self.commands)
        else:
            self.world.step(self.commands)
            self.tick += 1
        self._answered.clear()

    def skip_unread_senses(self, shown: int | None = None) -> None:
        """Lets the world leave out the senses that nobody reads. Only the row `shown` then has whole frames."""
        wanted = np.zeros((len(self.senses), self.faults.size), bool)
        wanted[self.sense_rows(self.game.vocabulary.needed_senses)] = True
        for controller in self.controllers:
            controller.mark_senses(self, wanted)
        by_row: Mask = wanted.reshape(self.senses.shape)
        if shown is not None:
            by_row[:, shown] = True
        self.world.limit_senses(by_row)

    def play_out(self) -> None:
        """Plays to the end, without frames. Between decisions, only a person is asked for commands."""
        people = self.setup.humans
        self.skip_unread_senses()
        while True:
            if np.count_nonzero(deciding := self.update_senses()) or (people and not self.finished):
                if not self._ask(deciding, wait=True):
                    continue
            elif self.finished:
                return
            self.advance(to_decision=not people)

    def restart(self, rows: Ints) -> None:
        """Begins new rounds in these rows, while the others go on. Ask `seating.can_restart` first."""
        self.world.restart(rows)
        self.faults[rows] = False
        for entries in self.team_entries.values():
            entries.reshape(len(self.rounds), -1)[rows] = 0
        for controller in self.controllers:
            controller.restart(self, rows)

    def frame(self, row: int = 0, wins: Sequence[int] | None = None) -> Frame:
        applied = [command for place, command in self._applied if place == row]
        return self._frames.build(row, self.tick, wins or [0] * self.setup.teams, self.controllers, applied)

    def close(self) -> None:
        for controller in self.controllers:
            controller.close()

    # Controllers call the rest.

    def slots_of(self, agents: list[int]) -> Ints:
        return (np.arange(len(self.rounds))[:, None] * len(self.setup.agents) + agents).ravel()

    def sense_rows(self, names: Collection[str] | None) -> Ints:
        """Returns the rows of these senses, or of all. It ignores other names, such as a blackboard's."""
        return np.flatnonzero([names is None or name in names for name in self._sense_rows])

    def senses_in(self, slots: Ints) -> SenseTable:
        """Returns the senses of these slots, by name. They are valid until the next `update_senses`."""
        return SenseTable(self.senses.reshape(len(self.senses), -1), self._sense_rows, slots)

    def perform(self, decision: Decision, senses: Mapping[str, Floats], slots: Ints, mask: Mask) -> None:
        """Turns the chosen skills into commands. `decision` and `mask` have an entry for each of `slots`."""
        self.game.vocabulary.drop_unusable(decision, senses)
        places = mask.nonzero()[0]
        acting, chosen = np.zeros(self.faults.shape, bool), slots[places]
        acting.ravel()[chosen] = True
        for channel, choices in enumerate(decision.choices.take(places, axis=1)):
            self.choices[channel].ravel()[chosen] = choices
        self.world.perform(self.choices, acting, self.commands)
        for name, settings in decision.controls.items():
            low, high, steps = self.game.vocabulary.controls[name]
            column = self.commands.reshape(acting.size, -1)[:, self.game.controls.index(name)]
            column[chosen] = (settings[places].clip(low, high) * steps).round()

    def forfeit(self, row: int, agent: int, fault: Fault) -> None:
        """Gives up the round. That is done by a command, so that a replay of the round can be verified."""
        self.commands[row, agent] = 0
        self.commands[row, agent, 0] = FORFEIT
        self.faults[row, agent] = True
        self.forfeits[row].append(fault)
        self.causes.setdefault((row, agent), fault)

    def apply_world_command(self, command: WorldCommand, row: int = 0) -> None:
        """The command takes effect at the next tick, whose frame records it."""
        self._pending.append((row, command))

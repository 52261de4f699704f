"""The controller of a Python brain."""

import collections
import os
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent import futures
from pathlib import Path
from typing import TypeAlias, cast

import numpy as np

from ai.arrays import Floats, Json, Mask
from ai.brain import REST, Decision
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.python.batch import AgentBatch
from games.engine.python.messages import NOT_SET, printable
from games.engine.python.output_relay import OutputRelay, shared_relay
from games.engine.setup import BrainFile, Setup
from games.engine.system.privacy import without_home, without_home_in
from games.engine.system.threads import in_background

Answers: TypeAlias = dict[int, Sequence[int]]

LINES_SHOWN, LINE_LENGTH = 6, 120  # for the latest lines that an agent printed
SHORT_WAIT = 0.003  # seconds that a window waits for a brain that is still thinking
FIRST_WAIT = 0.5  # in real time it first waits this long, so that an ordinary brain never misses a tick

_PYTHON_STREAM = 0x9717


class PythonController(Controller):
    """Plays all of one file's agents in all the rounds. Here a slot's number is `row * len(agents) + column`."""

    def __init__(
        self,
        game: Game,
        brain: BrainFile,
        agents: Sequence[int],
        setup: Setup,
        rounds: range,
        values: Mapping[str, Floats] | None = None,
    ) -> None:
        self.agents = list(agents)
        self._printed = _Printed(brain, rounds, len(agents))
        self._batch = AgentBatch(game, brain, len(rounds), len(agents), self._printed.add, values)
        self._batch.watched.update(range(len(agents)))  # the first round is the one that is shown or recorded
        rng = setup.rng(np.repeat(rounds, len(agents)), _PYTHON_STREAM)
        self._rng = rng.fork(np.tile(agents, len(rounds)))
        self._thinking: futures.Future[Answers] | None = None
        self._first_wait_ends = 0.0
        self._playing = np.zeros(len(rounds), bool)  # the unfinished rounds that it has been asked about

    def control(self, match: Match, deciding: Mask) -> bool:
        mine = deciding[:, self.agents]
        if not mine.any():
            return True
        if self._batch.is_local or (self._thinking is None and not match.non_blocking):
            answers = self._question(match, mine)()
        else:
            if self._thinking is None:
                self._thinking = in_background(self._question(match, mine))
                self._first_wait_ends = time.monotonic() + (0 if match.game.turn_based else FIRST_WAIT)
            time_left = self._first_wait_ends - time.monotonic()
            patience = max(time_left, SHORT_WAIT) if match.non_blocking else None
            if not futures.wait([self._thinking], patience).done:
                return False
            answers, self._thinking = self._thinking.result(), None
        self._apply(match, answers)
        for slot in set(np.flatnonzero(mine).tolist()) - answers.keys():
            self._forfeit(match, slot)
        return True

    def thoughts(self, row: int, agent: int) -> Json:
        slot = row * len(self.agents) + self.agents.index(agent)
        self._batch.watched.add(slot)
        self._batch.draws = True  # somebody is making frames
        thoughts = {"memory": {}, **self._batch.thoughts.get(slot, {}), "printed": self._printed.latest(slot)}
        if fault := self._batch.faults.get(slot):
            traceback = fault.traceback.replace(f'"{Path(self._batch.path).parent}{os.sep}', '"')
            thoughts["fault"] = str(Fault(fault.place, printable(fault.problem), printable(traceback)))
        return cast(Json, without_home_in(thoughts))  # thoughts go into replays

    def close(self) -> None:
        self._batch.close()

    def _question(self, match: Match, mine: Mask) -> Callable[[], Answers]:
        """Takes from the match all that the brain needs, so that another thread may do the asking."""
        batch, slots = self._batch, np.flatnonzero(mine)
        rows, agents = slots // len(self.agents), np.array(self.agents)[slots % len(self.agents)]
        seeds, senses = self._rng.fork(match.tick).keys[slots], match.senses[:, rows, agents].T
        observations = None
        if batch.uses_control:
            batch.static_observation = batch.static_observation or match.world.static_observation()
            observations = list(map(match.world.observe, rows.tolist(), agents.tolist()))
        ended = self._playing & match.world.finished()
        self._playing = self._playing & ~ended | mine.any(axis=1)
        finished = np.flatnonzero(ended.repeat(len(self.agents))).tolist()
        return lambda: batch.ask(slots.tolist(), seeds, senses, observations, finished)

    def _apply(self, match: Match, answers: Answers) -> None:
        if not answers:
            return
        slots, values = np.array(list(answers)), np.array(list(answers.values()))
        rows, columns = np.divmod(slots, len(self.agents))
        agents, channels = np.array(self.agents)[columns], len(match.choices)
        choices, commands = values[:, :channels], values[:, channels:]
        skilled = cast(Mask, choices.any(axis=1)) | (not self._batch.uses_control)
        if skilled.any():
            acting = np.zeros(len(match.rounds) * len(self.agents), bool)
            decision = Decision(match.game.vocabulary, len(acting))
            acting[slots], decision.choices[:, slots] = skilled, choices.T
            everyone = match.slots_of(self.agents)
            match.perform(decision, match.senses_in(everyone), everyone, acting)
        if self._batch.uses_control:  # a control that it sets overrules the skills
            match.choices[:, rows[~skilled], agents[~skilled]] = REST
            by_skills = match.commands[rows, agents] * skilled[:, None]
            match.commands[rows, agents] = np.where(commands == NOT_SET, by_skills, commands)

    def _forfeit(self, match: Match, slot: int) -> None:
        row, column = divmod(slot, len(self.agents))
        fault = self._batch.faults[slot]
        match.forfeit(row, self.agents[column], fault)
        if match.non_blocking:  # a window has no summary at the end
            fault.report()


class _Printed:
    """Echoes what the brain prints, and keeps each slot's last lines."""

    def __init__(self, brain: BrainFile, rounds: range, agents: int) -> None:
        self._relay = OutputRelay(brain.name) if len(rounds) == 1 else shared_relay(brain.name, brain.source)
        self._rounds, self._agents = rounds, agents
        self._lines: dict[int, list[str]] = collections.defaultdict(list)

    def add(self, slot: int, line: str) -> None:
        self._relay.say(line, self._rounds[slot // self._agents] if slot >= 0 else None)
        self._lines[slot] = [*self._lines[slot], line][-LINES_SHOWN:]

    def latest(self, slot: int) -> list[str]:
        return [printable(without_home(line)[:LINE_LENGTH]) for line in self._lines.get(slot, ())]

"""A batch of agents that share one Python file and one process. A *slot* is one agent in one round.

When a call hangs or crashes, the process goes, and with it the memories of all the other slots.
So every question is kept in a journal, and a new process is asked them all again: a brain that
gets the same senses and the same random numbers comes to the same memories.
"""

import ast
import os
import pickle
import tempfile
import textwrap
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ai.arrays import Array, Floats, Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.python import debugging
from games.engine.python.faults import Sources
from games.engine.python.limits import Limits
from games.engine.python.local import FunctionBrain, LocalProcess, probe
from games.engine.python.messages import IDLE, STARTING, Opening, Question, Reply, Stop
from games.engine.python.parameters import WrittenTable, declared_beside, tables_for
from games.engine.python.process import DiedError, Process
from games.engine.python.script import CONTROL, Script, read_script
from games.engine.python.splitting import Strikes, TooManyRoundsError
from games.engine.setup import BrainFile

_NEVER_RUN = N_("{name} is Python code from a replay, which is never run; use your own copy of its file")
_SERVER = "games.engine.python.child.brain:BrainServer"


class AgentBatch:
    """`on_print(slot, line)` hears what the brain prints; the slot is negative while the file is imported."""

    def __init__(
        self,
        game: Game,
        brain: BrainFile,
        rounds: int,
        agents: int,
        on_print: Callable[[int, str], None],
        values: Mapping[str, Floats] | None = None,
    ) -> None:
        self._function = brain.function if isinstance(brain, FunctionBrain) else None
        if self._function:
            text = textwrap.dedent(brain.source.decode())
            self.path, self._script = brain.name, Script(text, ast.Module([], []), brain.outline["function"])
            declared = declared_beside(self._function.globals)
        elif brain.files:
            self.path = brain.bundle.main if brain.bundle else brain.files[0]
            self._script = read_script(brain.source, self.path)
            declared = WrittenTable(self._script, self.path).declared
        else:
            raise InputError(_NEVER_RUN, name=brain.name)
        self._parameters = tables_for(declared, values)
        # A private copy is what a tournament or an exercise plays, and that never runs in this process.
        self.is_local = not brain.bundle and bool(
            debugging.prepare(self._script.text, brain.files[1:]) or self._function or probe.get()
        )
        self.uses_control = self._script.function == CONTROL
        self.static_observation: Any = None  # for `control`, set before the first question
        self.faults: dict[int, Fault] = {}  # by slot
        self.watched: set[int] = set()
        self.draws = False  # whether the watched slots draw
        self.thoughts: dict[int, Json] = {}  # of the watched slots, as of their latest answers
        self._game, self._brain, self._on_print = game, brain, on_print
        self._rounds, self._agents = rounds, agents
        self._limits, self._strikes = Limits.current(), Strikes(brain)
        self._sources = Sources(self._script, self.path, brain.bundle)
        self._shares_copy = bool(brain.bundle) and rounds > 1
        self._final_fault = self._strikes.final_fault()  # for all who ask, once the brain is given up on
        self._lengths: list[int] = []  # of the journal's entries
        self._open(b"")

    def ask(
        self,
        slots: list[int],
        seeds: Array,
        senses: Floats,
        observations: list[Any] | None,
        finished: list[int],
    ) -> dict[int, Sequence[int]]:
        """`senses` is [slot, sense]. A slot that gets no answer is in `faults`."""
        situations = slots, seeds.tolist(), senses.tobytes(), observations
        message = pickle.dumps(Question(*situations, {*self.watched}, finished, self.draws))
        answers: dict[int, Sequence[int]] | None = None
        while answers is None and not self._final_fault:
            with self._system_errors():
                try:
                    answers = self._exchange(message)
                except DiedError as death:
                    self._recover(death)
        answers = answers or {}
        if self._final_fault:
            self.faults = dict.fromkeys(set(slots) - answers.keys(), self._final_fault) | self.faults
            self._process.close()
        return answers

    def close(self) -> None:
        self._final_fault = Fault(self.path, N_("the match is over"), "")
        self._process.close()
        self._close_journal()

    def __getstate__(self) -> dict[str, Any]:
        """A copy gets a process of its own, which the journal brings to where this one is."""
        journal = b""
        if not self._journal.closed:
            self._journal.seek(0)
            journal = self._journal.read()
        return vars(self) | {"_journal": journal, "_process": None, "_close_journal": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._open(state["_journal"])

    @contextmanager
    def _system_errors(self) -> Iterator[None]:
        """A full disk, or no more processes, is not the brain's fault."""
        try:
            yield
        except OSError as error:
            if self.is_local:  # here it may well be the brain's own
                raise
            cause = (error.strerror or str(error)).lower()
            raise InputError("{path}: cannot run it: {cause}", path=self.path, cause=cause) from None

    def _open(self, journal: bytes) -> None:
        with self._system_errors():
            self._journal = tempfile.TemporaryFile()  # noqa: SIM115
            self._close_journal = weakref.finalize(self, self._journal.close)
            self._journal.write(journal)
            self._start()

    def _start(self) -> None:
        bundle = self._brain.bundle
        self._process: Process | LocalProcess = (
            LocalProcess(self._function)
            if self.is_local
            else Process(_SERVER, self._limits, bool(bundle), bare=bool(bundle and bundle.confined))
        )
        self._caught_up = False

    def _exchange(self, message: bytes) -> dict[int, Sequence[int]]:
        if not self._caught_up:
            self._catch_up()
            if self._final_fault:
                return {}
        reply: Reply = self._process.exchange(message)
        self._journal.write(message)
        self._lengths.append(len(message))
        self._read_reply(reply)
        return reply.answers

    def _catch_up(self) -> None:
        """Gives a new process the file, and brings it to where the last one was."""
        vocabulary, bundle = self._game.vocabulary, self._brain.bundle
        opening = Opening(
            path=self.path,
            text=self._script.text,
            function=self._script.function,
            files=bundle.files if bundle else None,
            confined=bool(bundle and bundle.confined),
            shares_copy=self._shares_copy,
            agents=self._agents,
            script_api=(self.uses_control and self._game.script_api) or "",
            static_observation=self.static_observation,
            senses=list(vocabulary.senses),
            skills={name: vocabulary.slot(name) for name in vocabulary.skills},
            controls=self._game.controls,
            parameters=self._parameters,
            forfeited=set(self.faults),
        )
        self._process.exchange(pickle.dumps(opening))
        self._journal.seek(0)
        for length in self._lengths:
            if not self._final_fault:
                self._read_reply(self._process.exchange(self._journal.read(length)), echo=False)
        self._journal.seek(0, os.SEEK_END)
        self._caught_up = True

    def _read_reply(self, reply: Reply, echo: bool = True) -> None:
        shorten = self._process.shorten
        self.thoughts |= reply.thoughts
        for slot, line in reply.printed if echo else ():
            self._on_print(slot, shorten(line))
        for slot, failure in reply.errors.items():
            self._record_fault(slot, self._sources.fault_of(failure, shorten))

    def _recover(self, death: DiedError) -> None:
        self._process.close()
        if self._final_fault:  # it died because the batch was closed
            return
        if death.stop == Stop.WRITES:
            self._give_each_round_a_copy()
        elif death.stop == Stop.MEMORY and self._rounds > 1:
            # If it was still running the file for the first time, the rounds so far show how many fit.
            started = death.slot // self._agents if death.slot > IDLE and not self._lengths else None
            fitting = None if started is None else max(1, started * 3 // 4)
            raise TooManyRoundsError(self._brain.name, self._limits.explain(Stop.MEMORY, False), fitting)
        else:
            for line in death.printed:
                self._on_print(death.slot, self._process.shorten(line))
            self._record_fault(death.slot, self._sources.fault_of_death(death, self._limits))
        if not self._final_fault:
            self._start()

    def _give_each_round_a_copy(self) -> None:
        """Most brains never write a file, so the copies are made only for one that is about to."""
        assert self._brain.bundle
        size = sum(map(len, self._brain.bundle.files.values()))
        if size * self._rounds > self._limits.bytes:
            problem = N_("each needs a copy of its files")
            raise TooManyRoundsError(self._brain.name, problem, max(1, self._limits.bytes // size))
        self._shares_copy = False

    def _record_fault(self, slot: int, fault: Fault) -> None:
        self._strikes.add(fault)
        if slot > IDLE:
            self.faults[slot] = fault
        self._final_fault = self._final_fault or (fault if slot == STARTING else self._strikes.final_fault())

"""A batch of agents that share one Python file and one process. A *slot* is one agent in one round.

When a call hangs or crashes, the process goes, and with it the memories of all the other slots.
So every question is kept in a journal, and a new process is asked them all again: a brain that
gets the same senses and the same random numbers comes to the same memories.
"""

import math
import os
import pickle
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ai.arrays import Array, Floats, Json
from games.engine.errors import InputError
from games.engine.faults import Fault
from games.engine.game import Game
from games.engine.language import phrase
from games.engine.python.faults import fault_of, mishap_from_death
from games.engine.python.messages import IDLE, IMPORTING, Mishap, Opening, Question, Reply
from games.engine.python.process import DiedError, Process
from games.engine.python.script import CONTROL, read_script
from games.engine.setup import BrainFile

SECONDS, SECONDS_VARIABLE = 5.0, "MINDFIELD_THINK_SECONDS"  # the limit for a call, and how to change it
STRIKES = 3  # costly faults, after which the brain is asked nothing more


class Batch:
    """`on_print(slot, line)` hears what the brain prints; the slot is negative while the file is imported."""

    def __init__(self, game: Game, brain: BrainFile, seed: int, on_print: Callable[[int, str], None]) -> None:
        if not brain.files:
            raise InputError(
                f"{brain.name} is Python code from a replay, which is never run; use your own copy of its file"
            )
        self.path = brain.files[0]
        self.script = read_script(brain.source, self.path)
        self.steers = self.script.function == CONTROL
        self.scenery: Any = None  # for `control`, set before the first question
        self.faults: dict[int, Fault] = {}  # by slot
        self.watched: set[int] = set()
        self.thoughts: dict[int, Json] = {}  # of the watched slots, as of their latest answers
        self._game, self._seed, self._on_print = game, seed, on_print
        self._seconds = _time_limit()
        with self._needing_the_system():
            self._journal = tempfile.TemporaryFile()  # noqa: SIM115
            self._start()
        self._close_journal = weakref.finalize(self, self._journal.close)
        self._lengths: list[int] = []  # of the journal's entries
        self._strikes = 0
        self._last_resort: Fault | None = None  # for all who ask, once the brain is given up on

    def ask(
        self, slots: list[int], seeds: Array, senses: Floats, observations: list[Any] | None = None
    ) -> dict[int, Sequence[int]]:
        """`senses` is [slot, sense]. A slot that gets no answer is in `faults`."""
        question = Question(slots, seeds.tolist(), senses.tobytes(), observations, set(self.watched))
        message = pickle.dumps(question)
        answers: dict[int, Sequence[int]] | None = None
        while answers is None and not self._last_resort:
            with self._needing_the_system():
                try:
                    answers = self._exchange(message)
                except DiedError as death:
                    self._recover(death)
        answers = answers or {}
        if self._last_resort:
            self.faults = dict.fromkeys(set(slots) - answers.keys(), self._last_resort) | self.faults
            self._process.close()
        return answers

    def close(self) -> None:
        self._last_resort = Fault(self.path, "the match is over", "")
        self._process.close()
        self._close_journal()

    @contextmanager
    def _needing_the_system(self) -> Iterator[None]:
        """A full disk, or no more processes, is not the brain's fault."""
        try:
            yield
        except OSError as error:
            raise InputError(
                f"{self.path}: cannot run it: {(error.strerror or str(error)).lower()}"
            ) from None

    def _start(self) -> None:
        self._process = Process((self.steers and self._game.cockpit) or "")
        self._briefed = False

    def _exchange(self, message: bytes) -> dict[int, Sequence[int]]:
        if not self._briefed:
            self._brief()
            if self._last_resort:
                return {}
        reply = self._process.exchange(message)
        self._journal.write(message)
        self._lengths.append(len(message))
        self._take_note(reply)
        return reply.answers

    def _brief(self) -> None:
        """Has a new process run the file, and brings it to where the last one was."""
        vocabulary = self._game.vocabulary
        opening = Opening(
            path=self.path,
            text=self.script.text,
            function=self.script.function,
            senses=list(vocabulary.senses),
            skills={name: vocabulary.slot(name) for name in vocabulary.skills},
            scenery=self.scenery,
            seed=self._seed,
            seconds=self._seconds,
            forfeited=set(self.faults),
        )
        self._take_note(self._process.exchange(pickle.dumps(opening)), echo=not self._strikes)
        self._journal.seek(0)
        for length in self._lengths:
            if not self._last_resort:
                self._take_note(self._process.exchange(self._journal.read(length)), echo=False)
        self._journal.seek(0, os.SEEK_END)
        self._briefed = True

    def _take_note(self, reply: Reply, echo: bool = True) -> None:
        self.thoughts |= reply.thoughts
        for slot, line in reply.printed if echo else ():
            self._on_print(slot, line)
        for slot, mishap in reply.mishaps.items():
            self._blame(slot, mishap)

    def _recover(self, death: DiedError) -> None:
        self._process.close()
        if not self._last_resort:  # else it died because the batch was closed
            for line in death.printed:
                self._on_print(death.slot, line)
            self._blame(death.slot, mishap_from_death(death, self.script, self.path, self._seconds))
        if not self._last_resort:
            self._start()

    def _blame(self, slot: int, mishap: Mishap) -> None:
        fault = fault_of(mishap, self.script, self.path)
        self._strikes += mishap.costly
        if slot > IDLE:
            self.faults[slot] = fault
        if slot <= IMPORTING:
            self._last_resort = fault
        elif self._strikes >= STRIKES and not self._last_resort:
            problem = phrase(
                "it was not asked again, after {strikes} hangs, crashes or floods. The last: {problem}"
            ).format(strikes=STRIKES, problem=fault.problem)
            self._last_resort = Fault(fault.place, problem, "")


def _time_limit() -> float:
    text = os.environ.get(SECONDS_VARIABLE) or SECONDS
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0.1 <= seconds <= 86_400:
        raise InputError(f"{SECONDS_VARIABLE} must be a number of seconds from 0.1 to 86400, not {text!r}")
    return seconds

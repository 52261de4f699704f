"""Plays a batch again in smaller parts, when its rounds together pass a limit that is meant for one round."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.faults import Fault
from games.engine.setup import BrainFile

STRIKES = 3  # costly faults in a batch, after which the brain is asked nothing more in it

Result = TypeVar("Result")

_strikes: ContextVar[list[tuple[BrainFile, Fault]] | None] = ContextVar("strikes", default=None)


class TooManyRoundsError(InputError):
    """`fitting` is how many of the rounds to try at once, if that is known."""

    def __init__(self, name: str, problem: str, fitting: int | None = None) -> None:
        message = N_("{name} cannot play so many rounds at once: {problem}")
        super().__init__(message.format(name=name, problem=problem))
        self.fitting = fitting
        self._arguments = name, problem, fitting

    def __reduce__(self) -> tuple[type, tuple[str, str, int | None]]:
        return type(self), self._arguments


def in_parts(rounds: range, play: Callable[[range], Result]) -> list[Result]:
    """Returns what `play` gives for each part, in order. Nearly always there is one part, with all the rounds."""
    strikes: list[tuple[BrainFile, Fault]] = []
    results, waiting = [], [rounds]
    token = _strikes.set(strikes)
    try:
        while waiting:
            part, strikes_before = waiting.pop(), len(strikes)
            try:
                results.append(play(part))
            except TooManyRoundsError as error:
                del strikes[strikes_before:]  # they will happen again
                size = min(error.fitting or math.ceil(len(part) / 4), len(part) - 1)
                waiting += reversed([part[start : start + size] for start in range(0, len(part), size)])
    finally:
        _strikes.reset(token)
    return results


class Strikes:
    """Counts a brain's costly faults over all the parts of a batch, since each one takes seconds."""

    def __init__(self, brain: BrainFile) -> None:
        self._brain = brain
        self._all = [] if (shared := _strikes.get()) is None else shared

    def add(self, fault: Fault) -> None:
        if fault.costly:
            self._all.append((self._brain, fault))

    def final_fault(self) -> Fault | None:
        """Once the brain has had too many, this returns the fault with which it forfeits all its remaining rounds."""
        own = [fault for brain, fault in self._all if brain is self._brain]
        if len(own) < STRIKES:
            return None
        problem = N_("it was not asked again, after failing badly {strikes} times. The last time, {problem}")
        return Fault(own[-1].place, problem.format(strikes=STRIKES, problem=own[-1].problem), "")

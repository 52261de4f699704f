"""How much time and memory a brain with a process of its own may use."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.python.messages import Stop

SECONDS, SECONDS_VARIABLE = 5.0, "MINDFIELD_THINK_SECONDS"
MEGABYTES, MEGABYTES_VARIABLE = 1024, "MINDFIELD_BRAIN_MEGABYTES"

LOADING_FACTOR = 4  # a call that imports or loads something may take this many times as long
CLOCK_FACTOR = 12  # the limit by the clock, for a brain that waits, is this many times that on processor time


class Limits(NamedTuple):
    seconds: float  # of processor time, for one call
    megabytes: float

    @classmethod
    def current(cls) -> "Limits":
        return _imposed.get() or cls(
            _setting(SECONDS_VARIABLE, SECONDS, 0.1, 86_400),
            _setting(MEGABYTES_VARIABLE, MEGABYTES, 10, 1_000_000),
        )

    @contextmanager
    def imposed(self) -> Iterator[None]:
        """Uses these limits in place of this machine's, since a cluster's workers must all judge alike."""
        token = _imposed.set(self)
        try:
            yield
        finally:
            _imposed.reset(token)

    @property
    def bytes(self) -> int:
        return int(self.megabytes * 2**20)

    def processor_seconds(self, loading: bool) -> float:
        return self.seconds * (LOADING_FACTOR if loading else 1)

    def clock_seconds(self, loading: bool) -> float:
        return self.processor_seconds(loading) * CLOCK_FACTOR

    def explain(self, stop: Stop, loading: bool) -> str:
        if stop == Stop.MEMORY:
            problem = N_("it needed more than {limit:,g} MB of memory ({variable} sets that limit)")
            return problem.format(limit=self.megabytes, variable=MEGABYTES_VARIABLE)
        if stop == Stop.CLOCK_TIME:
            return N_("it was still waiting after {limit:g} s", limit=self.clock_seconds(loading))
        problem = N_("it was still running after {limit:g} s of processor time")
        return problem.format(limit=self.processor_seconds(loading))


_imposed: ContextVar[Limits | None] = ContextVar("limits", default=None)


def _setting(variable: str, default: float, lowest: float, highest: int) -> float:
    text = os.environ.get(variable) or default
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not lowest <= number <= highest:
        problem = N_("{variable} must be a number from {lowest} to {highest}, not {text!r}")
        raise InputError(problem, variable=variable, lowest=lowest, highest=highest, text=text)
    return number

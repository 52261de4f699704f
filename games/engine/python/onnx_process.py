"""Runs an ONNX brain's graph in a process of its own, under the same limits as a Python brain."""

import functools
import pickle
import threading
from collections.abc import Sequence
from typing import Any

from ai.arrays import Floats
from ai.neural.onnx_session import Graph
from ai.schema import DefinitionError
from games.engine.errors import InputError
from games.engine.python.faults import cause_of
from games.engine.python.limits import Limits
from games.engine.python.messages import Stop
from games.engine.python.process import DiedError, Process

_SERVER = "games.engine.python.child.onnx:OnnxServer"


class GraphStoppedError(InputError):
    """The graph passed a limit, or crashed its process."""

    def __init__(self, problem: str, stop: Stop = Stop.NOT_STOPPED) -> None:
        super().__init__(problem)
        self.stop = stop


class RemoteSession:
    """Stands in for an `ai.neural.onnx_session.Session`. After its process has died, the next run starts another."""

    def __init__(self, source: bytes, limits: Limits) -> None:
        self._source, self._limits = source, limits
        self._process: Process | None = None
        self._lock = threading.Lock()
        self.graph: Graph = self._ask(None)

    def run(self, inputs: dict[str, Floats], outputs: Sequence[str], seed: int) -> list[Floats]:
        with self._lock:
            if self._process is None:
                self._ask(None)
            results: list[Floats] = self._ask((inputs, outputs, seed))
            return results

    def __reduce__(self) -> tuple[Any, ...]:
        return open_session, (self._source, self._limits)

    def _ask(self, question: object) -> Any:
        process, self._process = self._process, None  # an interrupted exchange leaves it unusable
        try:
            if process is None:
                process = Process(_SERVER, self._limits)
                process.exchange(pickle.dumps(self._source))
            reply = process.exchange(pickle.dumps(question))
        except DiedError as death:
            raise GraphStoppedError(cause_of(death, self._limits), death.stop) from None
        self._process = process
        if isinstance(reply, str):
            raise DefinitionError(reply)
        return reply


@functools.lru_cache(maxsize=16)
def open_session(source: bytes, limits: Limits) -> RemoteSession:
    """A graph keeps nothing from one run to the next, so every match can use the same process."""
    return RemoteSession(source, limits)

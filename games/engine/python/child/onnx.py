"""Runs an ONNX graph, which can loop and take memory as freely as a program."""

import importlib
from collections.abc import Sequence

from ai.arrays import Floats
from ai.neural.onnx_session import Graph, Session
from ai.schema import DefinitionError
from games.engine.python.child.crash_log import CrashLog


class OnnxServer:
    def __init__(self, source: bytes, crash_log: CrashLog, scratch: str) -> None:
        importlib.import_module("onnxruntime")  # before the limits begin to count
        self._source, self._crash_log = source, crash_log

    def answer(
        self, question: tuple[dict[str, Floats], Sequence[str], int] | None
    ) -> Graph | list[Floats] | str:
        """None loads the graph. Any other question has the arguments of `Session.run`. A text is an error."""
        self._crash_log.begin(0, loading=question is None)
        try:
            if question is None:
                self._session = Session(self._source)
            return self._session.run(*question) if question else self._session.graph
        except DefinitionError as error:
            return str(error)
        finally:
            self._crash_log.check_memory()

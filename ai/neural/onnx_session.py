"""Runs an ONNX graph on a batch of any size. Only this file imports onnxruntime, and only when asked to."""

import re
import tempfile
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from ai.arrays import Floats
from ai.schema import DefinitionError

_NUMBERS = {"tensor(float)": np.float32, "tensor(double)": np.float64, "tensor(float16)": np.float16}
_FATAL_ONLY = 4  # onnxruntime's log level; its errors reach us as exceptions anyway
_RANDOM_OPERATORS = re.compile(rb"RandomNormal|RandomUniform|Multinomial|Bernoulli")
MAX_FIXED_BATCH = 65_536


class Graph(NamedTuple):
    """What a file says about itself."""

    metadata: dict[str, str]
    widths: dict[str, int | None]  # for each input; None if the graph takes any width
    outputs: list[str]


class Runner(Protocol):
    """A `Session`, or something that passes the work on to one."""

    graph: Graph

    def run(self, inputs: dict[str, Floats], outputs: Sequence[str], seed: int) -> list[Floats]: ...


class Session:
    """Inputs and outputs have a row for each agent. Every failure raises a DefinitionError."""

    def __init__(self, source: bytes) -> None:
        self._source, self._session = source, _open(source, 0)
        self._is_random = bool(_RANDOM_OPERATORS.search(source))
        try:
            self._describe()
        except UnicodeError:
            raise DefinitionError("this is not an ONNX file, or it is damaged") from None

    def _describe(self) -> None:
        outputs = [output.name for output in self._session.get_outputs()]
        self.graph = Graph(self._session.get_modelmeta().custom_metadata_map, {}, outputs)
        self._types: dict[str, type] = {}
        self._fixed_batch: int | None = None
        for each in self._session.get_inputs():
            if each.type not in _NUMBERS or len(each.shape) != 2:
                raise DefinitionError(
                    "its input {name!r} is a {type} of shape {shape}; it must be floats of shape [batch, "
                    "numbers]",
                    name=each.name,
                    type=each.type,
                    shape=each.shape,
                )
            batch, width = (size if isinstance(size, int) else None for size in each.shape)
            if batch is not None and not 0 < batch <= MAX_FIXED_BATCH:
                raise DefinitionError(
                    "its batch size is {batch:,}, and must be from 1 to {limit:,}",
                    batch=batch,
                    limit=MAX_FIXED_BATCH,
                )
            self.graph.widths[each.name], self._types[each.name] = width, _NUMBERS[each.type]
            self._fixed_batch = self._fixed_batch or batch

    def run(self, inputs: dict[str, Floats], outputs: Sequence[str], seed: int) -> list[Floats]:
        """A graph with a fixed batch size is run as often as it takes, with the last batch filled up."""
        if self._is_random:  # onnxruntime seeds such operators only as it loads the graph
            self._session = _open(self._source, seed)
        agents = len(next(iter(inputs.values())))
        size, parts = self._fixed_batch or agents, []
        for first in range(0, agents, size):
            rows = np.arange(first, first + size) % agents
            parts.append(self._run({name: values[rows] for name, values in inputs.items()}, outputs, size))
        return [np.concatenate(pieces)[:agents] for pieces in zip(*parts, strict=True)]

    def _run(self, inputs: dict[str, Floats], outputs: Sequence[str], size: int) -> list[Floats]:
        feed: dict[str, Floats] = {name: each.astype(self._types[name]) for name, each in inputs.items()}
        try:
            results = [np.asarray(each, np.float32) for each in self._session.run(list(outputs), feed)]
        except Exception as error:  # onnxruntime's errors have no base class of their own
            raise DefinitionError("it cannot be run: {cause}", cause=_cause(error)) from None
        for name, result in zip(outputs, results, strict=True):
            if result.ndim != 2 or len(result) != size:
                raise DefinitionError(
                    "for a batch of {size}, its output {name!r} has shape {shape}; it must be [batch, numbers]",
                    size=size,
                    name=name,
                    shape=list(result.shape),
                )
        return results


def _open(source: bytes, seed: int) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    onnxruntime.set_seed(seed % 2**23)  # some operators keep it in a 32-bit float
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1  # matches use processes, not threads
    options.log_severity_level = _FATAL_ONLY
    # A graph may name other files that hold its weights. A replay would not have them, so none may be found.
    with tempfile.TemporaryDirectory() as empty:
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", empty)
        try:
            return onnxruntime.InferenceSession(
                source, options, providers=["CPUExecutionProvider"], enable_fallback=False
            )
        except Exception as error:
            cause = _cause(error)
    if "external" in cause.lower():
        raise DefinitionError(
            "its weights are in another file; export it as one (in torch, with external_data=False)"
        )
    if "protobuf" in cause.lower():
        raise DefinitionError("this is not an ONNX file, or it is damaged")
    raise DefinitionError("onnxruntime cannot load it: {cause}", cause=cause)


def _cause(error: Exception) -> str:
    """Returns the message on one line, without its code or its place in onnxruntime's source."""
    text = " ".join(str(error).split())
    return re.sub(r"\[ONNXRuntimeError\] : \d+ : \w+ : |\S+\.(?:cc|h):\d+ (?:[^(]*\(.*?\) )?", "", text)[:300]

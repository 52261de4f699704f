"""Writes a model as an ONNX graph. It follows `Model.step` line by line, and needs no torch."""

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from ai.neural.model import INPUT_LIMIT, Model
from ai.neural.onnx_policy import ACTIONS, FORMAT_VERSION, MEMORY, NEXT_MEMORY, SCORES, SENSES
from ai.neural.tensor_file import METADATA_KEY

OPSET, IR_VERSION = 17, 8  # old enough for most engines that read ONNX


def to_onnx(model: Model) -> bytes:
    """The actor, from raw senses to actions. The critic is left out."""
    graph = _Graph(model)
    inputs = {SENSES: len(model.spec.inputs)}
    outputs = {ACTIONS: len(model.outputs), SCORES: sum(output.size for output in model.outputs)}
    values = _normalise(graph)
    for i in range(len(model.spec.network_settings.widths)):
        values = graph.add("Relu", graph.linear(values, f"actor.hidden.{i}.weight", f"actor.hidden.{i}.bias"))
    if model.memory_size:
        inputs[MEMORY] = outputs[NEXT_MEMORY] = model.memory_size
        values = _remember(graph, values, model.memory_size // 2)
    graph.add("Identity", graph.linear(values, "actor.output.weight", "actor.output.bias"), called=SCORES)
    _choose(graph, model)

    written = helper.make_model(
        helper.make_graph(graph.nodes, "brain", _batched(inputs), _batched(outputs), graph.constants),
        producer_name="mindfield",
        opset_imports=[helper.make_opsetid("", OPSET)],
        ir_version=IR_VERSION,
    )
    about = {"version": FORMAT_VERSION, "spec": model.spec.to_json(), "notes": model.notes}
    helper.set_model_props(written, {METADATA_KEY: json.dumps(about)})
    return bytes(written.SerializeToString())


class _Graph:
    """Every method returns the name of the value that it adds."""

    def __init__(self, model: Model) -> None:
        self._weights = model.weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str, called: str = "", **attributes: Any) -> str:
        name = called or f"{operator.lower()}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, value: ArrayLike, dtype: type = np.float32, called: str = "") -> str:
        name = called or f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self._weights[name], called=name)

    def linear(self, values: str, weight: str, bias: str) -> str:
        return self.add("Gemm", values, self.weight(weight), self.weight(bias), transB=1)

    def clip(self, values: str, limit: float) -> str:
        return self.add("Clip", values, self.constant(-limit), self.constant(limit))

    def columns(self, values: str, start: int, count: int) -> str:
        first, end, axis = (self.constant([number], np.int64) for number in (start, start + count, 1))
        return self.add("Slice", values, first, end, axis)


def _normalise(graph: _Graph) -> str:
    size = graph.add("Log", graph.add("Add", graph.add("Abs", SENSES), graph.constant(1)))
    squashed = graph.add("Mul", graph.add("Sign", SENSES), size)
    centred = graph.add("Sub", squashed, graph.weight("mean"))
    return graph.clip(graph.add("Div", centred, graph.weight("deviation")), INPUT_LIMIT)


def _remember(graph: _Graph, values: str, width: int) -> str:
    """One step of the LSTM, in plain operators: ONNX's own wants whole sequences, and another order of gates."""
    said, cells = graph.columns(MEMORY, 0, width), graph.columns(MEMORY, width, width)
    gates = graph.add(
        "Add",
        graph.linear(values, "actor.memory.weight_ih_l0", "actor.memory.bias_ih_l0"),
        graph.linear(said, "actor.memory.weight_hh_l0", "actor.memory.bias_hh_l0"),
    )
    take, keep, news, tell = (
        graph.add(curve, graph.columns(gates, i * width, width))
        for i, curve in enumerate(("Sigmoid", "Sigmoid", "Tanh", "Sigmoid"))
    )
    cells = graph.add("Add", graph.add("Mul", keep, cells), graph.add("Mul", take, news))
    said = graph.add("Mul", tell, graph.add("Tanh", cells))
    graph.add("Concat", said, cells, axis=1, called=NEXT_MEMORY)
    return said


def _choose(graph: _Graph, model: Model) -> None:
    """As `best_actions` does."""
    actions, start = [], 0
    for output in model.outputs:
        if output.continuous:
            actions.append(graph.clip(graph.columns(SCORES, start, 1), 1))
        else:
            likeliest = graph.add("ArgMax", graph.columns(SCORES, start, output.size), axis=1)
            actions.append(graph.add("Cast", likeliest, to=TensorProto.FLOAT))
        start += output.size
    graph.add("Concat", *actions, axis=1, called=ACTIONS)


def _batched(widths: dict[str, int]) -> list[ValueInfoProto]:
    return [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", width])
        for name, width in widths.items()
    ]

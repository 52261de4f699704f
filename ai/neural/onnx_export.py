"""Writes a model as an ONNX graph. It follows `Model.step` line by line, and needs no torch."""

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from ai.neural.feedforward import INPUT_LIMIT
from ai.neural.model import Model
from ai.neural.onnx_policy import ACTIONS, FORMAT_VERSION, LOGITS, MEMORY, NEXT_MEMORY, SENSES
from ai.neural.outputs import logit_count
from ai.neural.tensor_file import METADATA_KEY

OPSET, IR_VERSION = 17, 8  # old enough for most engines that read ONNX


def to_onnx(model: Model) -> bytes:
    """Exports the actor, from raw senses to actions. The critic is left out."""
    graph = _Graph(model)
    inputs = {SENSES: len(model.spec.inputs)}
    outputs = {ACTIONS: len(model.outputs), LOGITS: logit_count(model.outputs)}
    values = _normalise(graph)
    for i in range(len(model.spec.network_settings.widths)):
        values = graph.add("Relu", graph.linear(values, f"actor.hidden.{i}.weight", f"actor.hidden.{i}.bias"))
    if model.memory_size:
        inputs[MEMORY] = outputs[NEXT_MEMORY] = model.memory_size
        values = _lstm_step(graph, values, model.lstm_size)
    logits = graph.linear(values, "actor.output.weight", "actor.output.bias")
    if model.masks_options:
        is_zero = graph.add("Cast", graph.add("Equal", SENSES, graph.constant(0)), to=TensorProto.FLOAT)
        logits = graph.add("Add", logits, graph.add("MatMul", is_zero, graph.constant(model.mask_weights)))
    graph.add("Identity", logits, name=LOGITS)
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

    def add(self, operator: str, *inputs: str, name: str = "", **attributes: Any) -> str:
        name = name or f"{operator.lower()}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, value: ArrayLike, dtype: type = np.float32, name: str = "") -> str:
        name = name or f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self._weights[name], name=name)

    def linear(self, values: str, weight: str, bias: str) -> str:
        return self.add("Gemm", values, self.weight(weight), self.weight(bias), transB=1)

    def clip(self, values: str, limit: float) -> str:
        return self.add("Clip", values, self.constant(-limit), self.constant(limit))

    def columns(self, values: str, start: int, count: int) -> str:
        first, end, axis = (self.constant([number], np.int64) for number in (start, start + count, 1))
        return self.add("Slice", values, first, end, axis)


def _normalise(graph: _Graph) -> str:
    size = graph.add("Log", graph.add("Add", graph.add("Abs", SENSES), graph.constant(1)))
    symlog = graph.add("Mul", graph.add("Sign", SENSES), size)
    centred = graph.add("Sub", symlog, graph.weight("mean"))
    return graph.clip(graph.add("Div", centred, graph.weight("deviation")), INPUT_LIMIT)


def _lstm_step(graph: _Graph, values: str, width: int) -> str:
    """Adds `lstm_step` in plain operators, since ONNX's LSTM wants whole sequences in another layout."""
    hidden, cell = graph.columns(MEMORY, 0, width), graph.columns(MEMORY, width, width)
    gates = graph.add(
        "Add",
        graph.linear(values, "actor.memory.weight_ih_l0", "actor.memory.bias_ih_l0"),
        graph.linear(hidden, "actor.memory.weight_hh_l0", "actor.memory.bias_hh_l0"),
    )
    input_gate, forget_gate, candidate, output_gate = (
        graph.add(activation, graph.columns(gates, i * width, width))
        for i, activation in enumerate(("Sigmoid", "Sigmoid", "Tanh", "Sigmoid"))
    )
    cell = graph.add("Add", graph.add("Mul", forget_gate, cell), graph.add("Mul", input_gate, candidate))
    hidden = graph.add("Mul", output_gate, graph.add("Tanh", cell))
    graph.add("Concat", hidden, cell, axis=1, name=NEXT_MEMORY)
    return hidden


def _choose(graph: _Graph, model: Model) -> None:
    """Adds the operators that do the work of `best_actions`."""
    actions, start = [], 0
    for output in model.outputs:
        if output.continuous:
            actions.append(graph.clip(graph.columns(LOGITS, start, 1), 1))
        else:
            likeliest = graph.add("ArgMax", graph.columns(LOGITS, start, output.size), axis=1)
            actions.append(graph.add("Cast", likeliest, to=TensorProto.FLOAT))
        start += output.size
    graph.add("Concat", *actions, axis=1, name=ACTIONS)


def _batched(widths: dict[str, int]) -> list[ValueInfoProto]:
    return [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", width])
        for name, width in widths.items()
    ]

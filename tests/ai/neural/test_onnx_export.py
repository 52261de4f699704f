import json
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from ai.brain import Sense, Skill, Vocabulary
from ai.controls import BUTTON, ControlRange
from ai.neural import Model, Spec
from ai.neural.onnx_export import to_onnx
from ai.neural.outputs import best_actions
from ai.neural.training.network import Network

VOCABULARY = Vocabulary(
    [Sense(name, "") for name in ("near", "far", "odd")],
    [Skill("walk", "legs", ""), Skill("run", "legs", ""), Skill("shout", "voice", "")],
    {"steer": ControlRange(-1, 1, 100), "horn": BUTTON},
)
MIXED = [{"skills": ["walk", "run+shout"]}, {"control": "steer"}, {"control": "horn", "values": 5}]


def lively_model(outputs, memory):
    """Every weight and bias is far from zero, so that a wrong wire shows."""
    network = {"hidden_units": [9, 7], "memory": {"memory_size": 12} if memory else None}
    model = Model.fresh(
        Spec.model_validate({"outputs": outputs, "network_settings": network}).completed(VOCABULARY)
    )
    rng = np.random.default_rng(1)
    weights = {name: rng.normal(0, 0.6, array.shape).astype("f") for name, array in model.weights.items()}
    return replace(model, weights=weights | {"deviation": np.array([0.3, 1, 2], "f")}, notes={"game": "toy"})


@pytest.mark.parametrize("memory", [False, True])
@pytest.mark.parametrize("outputs", ["skills", "controls", MIXED])
def test_torch_numpy_and_onnxruntime_agree_over_a_sequence(outputs, memory):
    model = lively_model(outputs, memory)
    onnx.checker.check_model(to_onnx(model), full_check=True)
    session = onnxruntime.InferenceSession(to_onnx(model))
    senses = np.random.default_rng(2).normal(0, 6, (5, 20, 3)).astype("f")  # [agent, step, sense]
    senses[0, 3] = [0, -1e6, 1e-4]
    ours = theirs = np.zeros((5, model.memory_size), "f")
    with torch.no_grad():
        inputs = torch.tensor(model.normalise(senses)).flatten(0, 1)
        by_torch = Network.actor_of(model)(inputs, torch.tensor(ours)).view(5, 20, -1).numpy()
    for step in range(20):
        scores, ours = model.step(senses[:, step], ours)
        answers = session.run(None, {"senses": senses[:, step]} | ({"memory": theirs} if memory else {}))
        theirs = answers[2] if memory else theirs
        assert answers[0] == pytest.approx(best_actions(model.outputs, scores), abs=1e-4)
        assert answers[1] == pytest.approx(scores, abs=1e-4)
        assert answers[1] == pytest.approx(by_torch[:, step], abs=1e-4)
        assert theirs == pytest.approx(ours, abs=1e-4)


def test_the_file_names_its_ends_and_carries_its_spec():
    session = onnxruntime.InferenceSession(to_onnx(lively_model(MIXED, memory=True)))
    assert {end.name: end.shape for end in [*session.get_inputs(), *session.get_outputs()]} == {
        "senses": ["batch", 3],
        "memory": ["batch", 12],
        "actions": ["batch", 3],
        "scores": ["batch", 3 + 2 + 5],
        "next_memory": ["batch", 12],
    }
    about = json.loads(session.get_modelmeta().custom_metadata_map["mindfield"])
    assert about["spec"]["inputs"] == ["near", "far", "odd"]
    assert about["spec"]["outputs"][0]["skills"] == ["walk", "run+shout"]
    assert about["notes"] == {"game": "toy"}

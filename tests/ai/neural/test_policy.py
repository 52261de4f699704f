import math
from dataclasses import replace

import numpy as np
import pytest

from ai.brain import Decision, Vocabulary
from ai.neural import Model, Policy, tensor_file
from ai.neural.outputs import ActionMap
from ai.schema import DefinitionError
from tests.ai.bench import Bench, assert_batch_equals_singles
from tests.ai.neural.networks import VOCABULARY, fresh, spec, with_weights


def tiny(output, weight, bias):
    """One sense and one hidden unit, h = ln(1 + b)."""
    model = fresh(inputs=["b"], outputs=[output], network_settings={"hidden_units": 1})
    weights = {"actor_hidden_0_weight": [[1]], "actor_output_weight": weight, "actor_output_bias": bias}
    return with_weights(model, **weights)


MODEL = tiny({"skills": ["run", "walk"]}, [[0], [1], [0]], [0, 0, 1])  # logits: none 0, run h, walk 1


def test_a_model_is_wired_to_a_game_by_name():
    bench = Bench(Policy(Model.from_bytes(MODEL.to_bytes()), VOCABULARY))
    assert [bench(b=1, a=9), bench(b=-9), bench(b=2)] == [["walk"], ["walk"], ["run"]]
    total = 1 + 3 + math.e
    assert bench.thoughts == {"outputs": [[round(100 * part / total) for part in (1, 3, math.e)]]}


@pytest.mark.parametrize(
    "policy", [Policy(MODEL, VOCABULARY, explore=True), Policy(MODEL.drawing(), VOCABULARY)]
)
def test_drawing_follows_the_probabilities(policy):
    choices = Bench(policy, agents=10_000).decide(b=2).choices[0]
    none, walk, run = np.bincount(choices) / 10_000
    assert [none, walk, run] == pytest.approx(np.array([1, math.e, 3]) / (4 + math.e), abs=0.02)


def test_a_continuous_output_spans_its_range_and_explores_round_its_mean():
    model = tiny({"control": "tiller", "from": 0, "to": 2}, [[1], [0]], [-1, -2])  # it means h - 1
    settings = Bench(Policy(model, VOCABULARY), 3).decide(b=np.expm1([0, 1.5, 4])).controls["tiller"]
    assert settings == pytest.approx([0, 1.5, 2])
    drawn = Bench(Policy(model, VOCABULARY, explore=True), 10_000).decide(b=math.e - 1).controls["tiller"]
    assert (drawn.mean(), drawn.std()) == pytest.approx((1, 0.02 + 1 / (1 + math.e**2)), abs=0.01)


def test_a_discrete_control_takes_even_steps_and_a_button_two():
    action_map = ActionMap(
        spec(outputs=[{"control": "tiller", "values": 5}, {"control": "horn"}]).outputs, VOCABULARY
    )
    actions = np.array([[0, 1], [3, 0], [4, 1]], np.float32)
    decision = action_map.decision(actions)
    assert {name: list(values) for name, values in decision.controls.items()} == {
        "tiller": [-2, 1, 2],
        "horn": [1, 0, 1],
    }
    assert (action_map.actions(decision) == actions).all()


def test_switches_combine_and_are_read_back_from_a_teachers_skills():
    outputs = spec(
        outputs=[{"skills": "run+wave+shout"}, {"skills": "wave + shout"}, {"skills": "walk"}]
    ).outputs
    action_map, taught = ActionMap(outputs, VOCABULARY), Decision(VOCABULARY, 4)
    for agent, skills in enumerate(["run wave shout", "wave shout", "walk wave shout", "run"]):
        for skill in skills.split():
            taught.use(skill, agent)
    assert action_map.actions(taught).tolist() == [[1, 0, 0], [0, 1, 0], [0, 1, 1], [0, 0, 0]]
    assert action_map.decision(np.array([[1.0, 0, 1]])).skills(0) == ["walk", "wave", "shout"]


def test_each_agent_keeps_a_memory_of_its_own():
    model = fresh(network_settings={"memory": {"memory_size": 8}})
    model.weights["actor.output.weight"][:] *= 500
    assert_batch_equals_singles(Policy(model, VOCABULARY), seed=1)
    bench = Bench(Policy(model, VOCABULARY))
    assert len({str((bench(a=1), bench.thoughts)) for _ in range(3)}) == 3


def test_a_model_for_other_senses_is_refused():
    other = Vocabulary([VOCABULARY.senses["a"]], [VOCABULARY.skills["run"], VOCABULARY.skills["walk"]])
    with pytest.raises(DefinitionError, match="made for other senses or skills: unknown sense 'b'"):
        Policy(MODEL, other)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "damaged"),
        (MODEL.to_bytes()[:-3], "damaged"),
        (tensor_file.pack(MODEL.weights, {"spec": {"outputs": "skills"}, "notes": {}}), "damaged"),
        (replace(MODEL, spec=spec(inputs=["a", "b"])).to_bytes(), "do not match"),
        (with_weights(MODEL, mean=[np.nan]).to_bytes(), "not numbers"),
        (tensor_file.pack({}, {"version": 2}), "format 2"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused(data, message):
    with pytest.raises(DefinitionError, match=message):
        Model.from_bytes(data)

import numpy as np
import onnxruntime
import pytest

from ai.neural import Model, Policy
from ai.neural.onnx_export import to_onnx
from ai.neural.training import PPO
from ai.schema import DefinitionError
from ai.tabular import QTable, TablePolicy, TableSpec
from tests.ai.bench import Bench
from tests.ai.neural.networks import VOCABULARY, fresh, practise, spec, with_weights

WALK, RUN = (VOCABULARY.slot(name)[1] for name in ("walk", "run"))
MASKED = {"inputs": ["b", "a"], "outputs": [{"skills": ["walk", "run"], "needs": {"run": "a"}}]}


def test_an_option_is_ruled_out_while_its_input_is_zero_also_once_saved_or_exported():
    model = Model.from_bytes(with_weights(fresh(**MASKED), actor_output_bias=[0, 5, 50]).to_bytes())
    decision = Bench(Policy(model, VOCABULARY), 3).decide(a=np.array([0, 1, -2]), b=0)
    assert decision.choices[0].tolist() == [WALK, RUN, RUN]
    senses = np.array([[1, 0], [0, 1], [0, -2]], "f")
    actions = onnxruntime.InferenceSession(to_onnx(model)).run(["actions"], {"senses": senses})[0]
    assert actions.ravel().tolist() == [1, 2, 2]


def test_ppo_learns_nothing_about_an_option_that_is_always_ruled_out():
    def walking_pays(bench, rng):
        return [0, bench.decide(a=0, b=1).choices[0] == WALK]

    trainer = PPO(fresh(**MASKED))
    trainer.learn(practise(walking_pays, trainer.model, 1)[0], 0)
    none, walk, run = trainer.model.weights["actor.output.bias"]
    assert none < run == 0 < walk


def test_a_network_keeps_to_its_choice_for_a_period():
    layers = {"hidden_units": [1]}
    model = fresh(inputs=["a"], outputs=[{"skills": ["run"]}], network_settings=layers, decision_period=3)
    runs_if_a = with_weights(
        model, actor_hidden_0_weight=[[1]], actor_output_weight=[[0], [9]], actor_output_bias=[1, 0]
    )
    bench = Bench(Policy(runs_if_a, VOCABULARY), 1)
    running = [bench.decide(a=a).choices[0, 0] == RUN for a in (1, 0, 0, 0, 1, 1, 1)]
    assert running == [True, True, True, False, False, False, True]


def test_a_crowd_of_networks_or_tables_tells_its_thoughts_in_bulk():
    outputs = [{"skills": ["walk", "run"]}, {"control": "tiller"}]
    weights = np.random.default_rng(1).normal(0, 0.3, (5, 32))
    network = with_weights(fresh(outputs=outputs), actor_output_weight=weights).drawing()
    table = QTable.fresh(TableSpec(inputs={"a": (0,)}, actions=("walk", "run")))
    for policy in (Policy(network, VOCABULARY), TablePolicy(table, VOCABULARY)):
        bench = Bench(policy, 40)
        bench.decide(a=np.arange(40) - 20)
        bulk = bench.brain.batch_thoughts()
        assert [bulk[agent] for agent in range(40)] == [bench.brain.thoughts(agent) for agent in range(40)]
        assert len(bulk.kinds) < 20


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        (MASKED | {"inputs": ["b"]}, "unknown input 'a'"),
        ({"outputs": [{"skills": ["walk"], "needs": {"run": "a"}}]}, "unknown option 'run'"),
        ({"decision_period": 2, "network_settings": {"memory": {}}}, "chooses at every decision"),
    ],
)
def test_what_cannot_work_is_refused(written, problem):
    with pytest.raises(DefinitionError, match=problem):
        spec(**written)

"""Small networks for the bench's vocabulary, and a way to let one play."""

from dataclasses import replace

import numpy as np

from ai.brain import Vocabulary
from ai.controls import BUTTON, ControlRange
from ai.neural import Model, Policy, RolloutCollector, Spec
from ai.schema import parse
from tests.ai import bench

VOCABULARY = Vocabulary(
    list(bench.VOCABULARY.senses.values()),
    list(bench.VOCABULARY.skills.values()),
    {"tiller": ControlRange(-2, 2, 10), "horn": BUTTON},
)


def spec(**written):
    return parse(Spec, written).completed(VOCABULARY)


def fresh(seed=0, **written):
    written["network_settings"] = {"hidden_units": 32, "num_layers": 1} | written.get("network_settings", {})
    return Model.fresh(spec(**written), seed)


def with_weights(model, **weights):
    """`actor_output_bias` stands for `actor.output.bias`."""
    changed = {name.replace("_", "."): np.array(array, np.float32) for name, array in weights.items()}
    return replace(model, weights=model.weights | changed)


def practise(task, model, seed, explore=True, teacher=None, teacher_share=0.0, agents=256):
    """Plays a batch. A task takes a bench and a generator, and yields the reward so far: then, and at the end."""
    collector = RolloutCollector(Policy(model, VOCABULARY, explore), teacher, teacher_share)
    table = bench.Bench(collector, agents)
    table.time = 1000 * seed
    earned = [np.zeros(agents) + so_far for so_far in task(table, np.random.default_rng(seed))]
    return collector.experience(earned, np.zeros(agents, bool)), earned[-1].mean()

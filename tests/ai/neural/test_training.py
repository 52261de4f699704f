import numpy as np
import pytest
import torch

from ai.bt import Tree
from ai.neural import Policy
from ai.neural.model import softmax
from ai.neural.training import PPO, Episodes, Imitation, fresh_model
from ai.neural.training.imitation import ImitationSettings
from ai.neural.training.network import Actor
from ai.neural.training.ppo import PPOSettings, advantages_of
from tests.ai.bench import VOCABULARY, Bench

AGENTS = 256


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    torch.set_num_threads(1)


class Errand:
    """Two decisions. The reward comes only at the end: for running at the first exactly when `a` is positive."""

    def __init__(self):
        self.rng = np.random.default_rng(0)

    def __call__(self, blueprint):
        bench, a = Bench(blueprint, AGENTS), self.rng.normal(size=AGENTS)
        bench.time = int(self.rng.integers(10**6))
        right = (bench.decide(a=a).choices[0] == VOCABULARY.slot("run")[1]) == (a > 0)
        bench.decide(a=a, arrived=1)
        return Episodes(np.array([np.zeros(AGENTS), np.zeros(AGENTS), right]), right, np.zeros(AGENTS, bool))


def test_advantages_match_a_sum_worked_by_hand():
    # Agent 0 decides twice and is defeated; agent 1 sleeps through the first decision, then times out.
    awake = [np.array([True, False]), np.array([True, True])]
    episodes = Episodes(np.array([[0.0, 0], [1, 0], [3, 5]]), np.zeros(2, bool), np.array([False, True]))
    advantages = advantages_of(np.array([2.0, 4.0, 6.0]), awake, episodes, gamma=0.5, lambd=0.5)
    last = 2 + 0 - 4
    assert advantages.tolist() == [(1 + 0.5 * 4 - 2) + 0.25 * last, last, 5 + 0.5 * 6 - 6]


def test_torch_and_numpy_give_the_same_probabilities():
    model = fresh_model(VOCABULARY)
    model.layers[-1][0][:] *= 200
    inputs, picks = np.random.default_rng(0).normal(0, 20, (5, 3)), np.array([[2, 1, 0]] * 5)
    actor = Actor(model, "cpu")
    legs, arms, voice = map(softmax, model.scores(inputs))
    found = actor(*actor.tensors(inputs, picks))[0].exp().detach().numpy()
    assert found == pytest.approx(legs[:, 2] * arms[:, 1] * voice[:, 0], rel=1e-3)


def test_ppo_learns_from_a_delayed_reward():
    errand = Errand()
    trainer = PPO(
        fresh_model(VOCABULARY, [32]), VOCABULARY, settings=PPOSettings(learning_rate=0.01, batch_size=128)
    )
    rates = [trainer.iterate(errand, i / 25) for i in range(25)]
    assert rates[0] < 0.6
    assert errand(Policy(trainer.model, VOCABULARY)).won.mean() > 0.9


def test_imitation_learns_a_tree():
    teacher = Tree(
        {"tree": {"fallback": [{"sequence": [{"if": "a > 0.5"}, "run", "wave"]}, "walk"]}}, VOCABULARY
    )
    trainer = Imitation(
        fresh_model(VOCABULARY, [32]), VOCABULARY, teacher, settings=ImitationSettings(0.01, 128, 60)
    )
    errand = Errand()
    assert trainer.agreement(errand, 1) < 0.7
    for i in range(4):
        trainer.iterate(errand, i / 4)
    assert trainer.agreement(errand, 2) > 0.97

from pathlib import Path

import numpy as np
import pytest
import torch
from torch.nn.utils import parameters_to_vector

from ai.bt import Tree
from ai.neural import Model, tensor_file
from ai.neural.agreement import Agreement
from ai.neural.training import PPO, DAgger, DivergedError, ImitationByReward
from ai.neural.training.network import ActionDistribution, Network
from ai.neural.training.ppo import CRITIC_WARM_UP, gae
from tests.ai.neural.networks import VOCABULARY, fresh, practise, spec

RELEASED = Path(__file__).parents[2] / "released/1.0.0/home"
RUN = VOCABULARY.slot("run")[1]
QUICK = {"learning_rate": 0.01, "batch_size": 256}
LSTM = {"memory": {"memory_size": 16, "sequence_length": 8}}
TEACHER = Tree({"tree": {"fallback": [{"sequence": [{"if": "a > 0.5"}, "run", "wave"]}, "walk"]}}, VOCABULARY)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    torch.set_num_threads(1)


def delayed_reward(bench, rng):
    """The reward comes one decision late: for running at the first exactly when `a` is positive."""
    a = rng.normal(size=bench.agents)
    right = (bench.decide(a=a).choices[0] == RUN) == (a > 0)
    bench.decide(a=a, arrived=1)
    return [0, 0, right]


def steering(bench, rng):
    a = rng.uniform(-1, 1, bench.agents)
    return [0, -abs(bench.decide(a=a).controls["tiller"] - a)]


def recall(bench, rng):
    """A sign is shown once. Four blank decisions later, it must run exactly if that was positive."""
    sign = rng.choice([-1, 1], bench.agents)
    for shown in (sign, 0, 0, 0, 0):
        bench.decide(a=shown)
    return [0] * 6 + [(bench.decide(arrived=1).choices[0] == RUN) == (sign > 0)]


def corridor(bench, rng, length=12):
    """Only the far end pays. At each place one option of three leads on, and the others back to the start."""
    place, earned = np.zeros(bench.agents), [0]
    for _ in range(2 * length):
        way_on = place % 3
        choices = bench.decide(place < length, a=place, b=way_on == 1, arrived=way_on == 2).choices[0]
        place = np.where(place < length, (choices == way_on) * (place + 1), place)
        earned.append(place == length)
    return earned


def train(trainer, task, batches, **how):
    for batch in range(batches):
        trainer.learn(practise(task, trainer.model, batch, **how)[0], batch / batches)
    return practise(task, trainer.model, 999, **how | {"explore": False, "agents": 1000})


def test_advantages_match_a_sum_worked_by_hand():
    # One episode of two steps that ends in defeat, then one of a single step that times out.
    rewards, values = np.array([1.0, 2, 5]), np.array([2.0, 4, 6])
    last, timed_out = np.array([False, True, True]), np.array([False, False, True])
    final = 2 + 0 - 4
    expected = [(1 + 0.5 * 4 - 2) + 0.25 * final, final, 5 + 0.5 * 6 - 6]
    assert gae(rewards, values, last, timed_out, 0.5, 0.5).tolist() == expected


def test_the_log_probabilities_and_entropies_of_the_outputs_add_up():
    outputs = spec(outputs=[{"skills": "walk, run"}, {"control": "tiller"}]).outputs
    logits, actions = torch.randn(5, 5), torch.tensor([[2, 0.3]] * 5)
    legs = torch.distributions.Categorical(logits=logits[:, :3])
    tiller = torch.distributions.Normal(logits[:, 3], 0.02 + logits[:, 4].sigmoid())
    policy = ActionDistribution(outputs, logits)
    expected = legs.log_prob(actions[:, 0]) + tiller.log_prob(actions[:, 1])
    assert torch.allclose(policy.log_prob(actions), expected)
    assert torch.allclose(policy.entropy(), legs.entropy() + tiller.entropy())


@pytest.mark.parametrize(
    ("file", "model"),
    [
        ("training/tanks-small/checkpoint.safetensors", "model.0"),
        ("profiles/1/sparring/tanks/notebook.safetensors", "network"),
    ],
)
def test_a_checkpoint_of_the_first_release_resumes_with_its_optimiser_state(file, model):
    tensors, _ = tensor_file.unpack((RELEASED / file).read_bytes(), "a checkpoint")
    stored = {name.removeprefix("trainer."): each for name, each in tensors.items() if "trainer." in name}
    trainer = PPO(Model.from_bytes(tensors[model].tobytes()))
    trainer.restore(stored)
    np.testing.assert_equal(trainer.state(), stored)

    # With no new gradient, Adam moves each weight by its stored averages alone.
    before = parameters_to_vector(trainer.critic.parameters())
    trainer._step("critic", 0 * before.sum(), lr_scale=0.5)
    mean, mean_square, steps = (stored[f"optimiser.critic.{key}"] for key in ("mean", "mean_square", "steps"))
    mean, mean_square = (
        0.9 * mean / (1 - 0.9 ** (steps + 1)),
        0.999 * mean_square / (1 - 0.999 ** (steps + 1)),
    )
    step = 0.5 * trainer.model.spec.hyperparameters.learning_rate * mean / (mean_square**0.5 + 1e-5)
    assert steps > 0 and abs(step).max() > 1e-5
    assert (before - parameters_to_vector(trainer.critic.parameters())).tolist() == pytest.approx(
        step, abs=2e-7
    )


@pytest.mark.parametrize(
    "other", [{"reward_signals": {"curiosity": {}}}, {"network_settings": {"hidden_units": 8}}]
)
def test_the_state_of_another_kind_of_trainer_is_refused(other):
    with pytest.raises(ValueError, match="another kind"):
        PPO(fresh()).restore(PPO(fresh(**other)).state())


@pytest.mark.parametrize("network", [{}, LSTM])
def test_torch_sees_a_sequence_as_numpy_played_it(network):
    model = fresh(network_settings=network)
    model.weights["actor.output.weight"][:] *= 100
    experience, _ = practise(recall, model, 0, agents=4)
    rows, _ = experience.sequences(3)
    inputs, memory = torch.tensor(model.normalise(experience.senses)[rows]), experience.memories[rows[:, 0]]
    logits = Network.actor_of(model)(inputs.flatten(0, 1), torch.tensor(memory)).detach().numpy()
    assert logits == pytest.approx(experience.logits[rows.ravel()], abs=1e-5)


def test_ppo_learns_from_a_delayed_reward_and_its_critic_learns_what_to_expect():
    trainer = PPO(fresh(hyperparameters=QUICK, reward_signals={"extrinsic": {"gamma": 0.5}}))
    experience, reward = train(trainer, lambda *both: [50 * so_far for so_far in delayed_reward(*both)], 30)
    assert reward > 0.9 * 50
    values = trainer.model.value(experience.senses, experience.memories)
    assert [values[::2].mean(), values[1::2].mean()] == pytest.approx([25, 50], rel=0.2)


def test_ppo_learns_a_continuous_output():
    model = fresh(outputs=[{"control": "tiller"}], hyperparameters=QUICK)
    assert practise(steering, model, 0, explore=False)[1] < -0.4
    assert train(PPO(model), steering, 40)[1] > -0.1


@pytest.mark.parametrize("seed", range(3))
def test_a_memory_task_is_solved_with_the_lstm_and_not_without(seed):
    def score(network):
        return train(
            PPO(fresh(seed, network_settings=network, hyperparameters=QUICK)), recall, 20, agents=128
        )[1]

    assert score(LSTM) > 0.95
    assert score({}) < 0.56


@pytest.mark.parametrize("seed", range(3))
def test_curiosity_finds_a_reward_that_chance_does_not(seed):
    def score(signals):
        torch.manual_seed(seed)
        model = fresh(seed, outputs=[{"skills": "walk, run"}], hyperparameters=QUICK, reward_signals=signals)
        return train(PPO(model), corridor, 40, agents=32)[1]

    assert score({"curiosity": {"network_settings": {"hidden_units": [32]}}}) > 0.8
    assert score({}) < 0.05


def test_only_the_critic_learns_while_it_warms_up():
    trainer, actors = PPO(fresh(), warm_up=True), []
    for batch in range(CRITIC_WARM_UP + 1):
        trainer.learn(practise(delayed_reward, trainer.model, batch)[0], 0)
        actors.append(np.array_equal(trainer.model.weights["actor.output.bias"], np.zeros(9)))
    assert actors == [True] * CRITIC_WARM_UP + [False]


def test_a_tree_is_learnt_by_cloning_and_by_reward():
    def agreement(trainer, batches, explore):
        experience, _ = train(trainer, delayed_reward, batches, explore=explore, teacher=TEACHER)
        return Agreement.of(trainer.model.outputs, experience).exact

    settings = QUICK | {"num_epoch": 10}
    assert agreement(DAgger(fresh()), 0, explore=False) < 0.7
    assert agreement(DAgger(fresh(hyperparameters=settings)), 6, explore=False) > 0.95
    assert agreement(ImitationByReward(fresh(hyperparameters=QUICK)), 30, explore=True) > 0.9


def test_a_restored_trainer_goes_on_exactly_as_the_first_would_have():
    first = PPO(fresh(reward_signals={"curiosity": {}}))
    experience, _ = practise(delayed_reward, first.model, 0)
    first.learn(experience, 0)
    second = PPO(first.model)
    second.restore(first.state())
    for trainer in (first, second):
        torch.manual_seed(1)
        trainer.learn(experience, 0.5)
    assert first.model.to_bytes() == second.model.to_bytes()


def test_a_loss_that_is_not_a_number_leaves_the_model_as_it_was():
    trainer = PPO(model := fresh())
    experience, _ = practise(delayed_reward, model, 0)
    experience.rewards[0] = np.inf
    with pytest.raises(DivergedError):
        trainer.learn(experience, 0)
    assert trainer.model is model

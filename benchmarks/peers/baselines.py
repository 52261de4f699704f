"""Stable-Baselines3's PPO on our vector environment, tuned. docs/performance.md says what was tried."""

from typing import Any

import numpy as np
import torch
import torch._dynamo  # or its optimiser would import this on the clock
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecNormalize

from ai.neural import Model, Spec
from ai.neural.feedforward import INPUT_LIMIT
from benchmarks.suite.judges import MOST_STEPS, OPPONENT, Judge, Pace, Race
from benchmarks.suite.processes import Reading
from examples.stable_baselines3_tank import BatchedTanks
from games.tanks.game import Tanks
from games.tanks.rl import TanksVectorEnv

SPEC = Spec.model_validate({}).completed(Tanks.vocabulary)  # our defaults
OURS = SPEC.hyperparameters

FASTEST: dict[str, Any] = {"arenas": 2048, "n_steps": 20}
SOONEST: dict[str, Any] = {"arenas": 256, "n_steps": 32, "learning_rate": 1e-3, "n_epochs": 4}


class Reporter(BaseCallback):
    """Shows a judge the network after each update, in our format, so that both sides sit the same test."""

    def __init__(self, judge: Judge) -> None:
        super().__init__()
        self._judge, self._done = judge, False

    def _on_step(self) -> bool:
        return not self._done

    def _on_rollout_start(self) -> None:
        if not self.model.num_timesteps:
            return
        policy: Any = self.model.policy
        seen: Any = self.training_env
        weights = {"mean": seen.obs_rms.mean, "deviation": np.sqrt(seen.obs_rms.var + seen.epsilon)}
        layers = {f"hidden.{i}": layer for i, layer in enumerate(policy.mlp_extractor.policy_net[::2])}
        for name, layer in (layers | {"output": policy.action_net}).items():
            weights |= {f"actor.{name}.{part}": each.numpy() for part, each in layer.state_dict().items()}
        model = Model(SPEC, {name: each.astype(np.float32) for name, each in weights.items()})
        self._done = self._judge.enough(self.model.num_timesteps, model)


def train(judge: Judge, cores: int, seed: int, arenas: int, **tuned: Any) -> None:
    torch.set_num_threads(cores)
    torch.distributions.Distribution.set_default_validate_args(False)
    gamma = tuned.pop("gamma", SPEC.reward_signals.extrinsic.gamma)
    env = VecNormalize(BatchedTanks(TanksVectorEnv(arenas, OPPONENT)), clip_obs=INPUT_LIMIT, gamma=gamma)
    network = {
        "net_arch": list(SPEC.network_settings.widths),
        "activation_fn": torch.nn.ReLU,
        "optimizer_kwargs": {"eps": 1e-5, "fused": True},
    }
    settings: dict[str, Any] = {
        "batch_size": OURS.batch_size,
        "n_epochs": OURS.num_epoch,
        "learning_rate": OURS.learning_rate,
        "clip_range": OURS.epsilon,
        "ent_coef": OURS.beta,
        "gae_lambda": OURS.lambd,
    }
    ppo = PPO(
        "MlpPolicy", env, gamma=gamma, policy_kwargs=network, seed=seed, device="cpu", **settings | tuned
    )
    ppo.learn(MOST_STEPS, Reporter(judge))


def speed(steps: int, cores: int, seed: int) -> float:
    train(pace := Pace(steps, cores), cores, seed, **FASTEST)
    return pace.rate


def learning(steps: int, seed: int) -> Reading:
    train(race := Race(steps), 1, seed, **SOONEST)
    return race.reading

"""Trains a tank with Stable-Baselines3's PPO, and saves it as a brain that can enter a match.

python -m examples.stable_baselines3_tank my_tank.onnx
mindfield match tanks my_tank.onnx classic --rounds 1000
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from games.tanks.rl import TanksVectorEnv


class BatchedTanks(VecEnv):
    """Our vector environment, behind Stable-Baselines3's own interface for one.

    `PPO("MlpPolicy", gymnasium.make("games.tanks.rl:Tanks-v0"))` works without this class, but far slower.
    """

    def __init__(self, env: TanksVectorEnv) -> None:
        self.env = env
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def reset(self) -> np.ndarray:
        observations, _ = self.env.reset(seed=self._seeds[0])
        self._reset_seeds()
        return observations

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.env.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for i in np.flatnonzero(ended):
            infos[i] = {
                "terminal_observation": observations[i],
                "TimeLimit.truncated": truncated[i],
                "is_success": info["is_success"][i],
            }
        if ended.any():  # it expects the next round at once, where Gymnasium waits a step
            observations, _ = self.env.reset(options={"reset_mask": ended})
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.env.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self.env, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> Any:
        return [getattr(self.env, method_name)(*args, **kwargs)] * len(list(self._get_indices(indices)))

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


class Actor(torch.nn.Module):
    """What a match needs of a policy: observations in, the likeliest actions out."""

    def __init__(self, policy: ActorCriticPolicy, options: list[int] | None) -> None:
        super().__init__()
        self.layers = torch.nn.Sequential(policy.mlp_extractor.policy_net, policy.action_net)
        self.options = options  # how many each channel has; None for controls

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.layers(observations)
        if self.options is None:
            return logits
        channels = torch.split(logits, self.options, dim=1)
        return torch.stack([channel.argmax(dim=1) for channel in channels], dim=1)


def train(opponent: str, actions: str, arenas: int, steps: int, seed: int) -> PPO:
    env = VecMonitor(BatchedTanks(TanksVectorEnv(arenas, opponent, actions=actions)))
    model = PPO(
        "MlpPolicy",
        env,
        n_steps=64,
        batch_size=8 * arenas,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.985,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=10)
    env.close()
    return model


def export(model: PPO, path: Path) -> None:
    options = getattr(model.action_space, "nvec", None)
    actor = Actor(model.policy, None if options is None else options.tolist()).eval()
    sample = torch.tensor(np.array([model.observation_space.sample() for _ in range(2)]))
    torch.onnx.export(
        actor,
        (sample,),
        path,
        dynamic_shapes=[{0: "batch"}],
        external_data=False,  # a brain is one file, so that a replay can hold it
        verbose=False,
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Train a tank with Stable-Baselines3's PPO.")
    parser.add_argument("out", type=Path, help="the .onnx file to write")
    parser.add_argument("--against", default="classic", help="any brain")
    parser.add_argument("--actions", choices=["skills", "controls"], default="skills")
    parser.add_argument("--arenas", type=int, default=128)
    parser.add_argument("--steps", type=int, default=400_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    if args.out.suffix != ".onnx" or args.out.exists() or not args.out.parent.is_dir():
        parser.error(f"{args.out} must be a new .onnx file, in a folder that exists")
    torch.set_num_threads(1)  # the network is too small to gain from more
    export(train(args.against, args.actions, args.arenas, args.steps, args.seed), args.out)
    print(f"Wrote {args.out}. Try: mindfield match tanks {args.out} {args.against} --rounds 1000")


if __name__ == "__main__":
    main()

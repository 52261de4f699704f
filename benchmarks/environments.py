"""Steps for each second of CPU time in the Gymnasium and PettingZoo environments, with random actions."""

import itertools
import statistics

import gymnasium

from benchmarks.suite.stepping import Stepper, rate
from games.tanks.rl import TanksParallelEnv
from games.tanks.senses import SENSES

ID = "games.tanks.rl:Tanks-v0"
RUNS = 3
DRAWN = 200  # actions are drawn beforehand, since sampling a space costs as much as a step


def single() -> Stepper:
    env = gymnasium.make(ID)
    env.reset(seed=1)
    env.action_space.seed(1)
    actions = itertools.cycle([env.action_space.sample() for _ in range(DRAWN)])

    def step() -> int:
        _, _, terminated, truncated, _ = env.step(next(actions))
        if terminated or truncated:
            env.reset()
        return 1

    return step


def vector(arenas: int, opponent: str = "classic", senses: int = len(SENSES)) -> Stepper:
    """The learner observes the first `senses` of the list."""
    names = [sense.name for sense in SENSES[:senses]]
    env = gymnasium.make_vec(ID, arenas, opponent=opponent, senses=names)
    env.reset(seed=1)
    env.action_space.seed(1)
    actions = itertools.cycle([env.action_space.sample() for _ in range(DRAWN)])

    def step() -> int:
        _, _, terminated, truncated, _ = env.step(next(actions))
        return arenas - int((terminated | truncated).sum())  # each of those will spend a step on its reset

    return step


def parallel() -> Stepper:
    env = TanksParallelEnv()
    env.reset(seed=1)
    for seed, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed)
    actions = itertools.cycle(
        [{agent: env.action_space(agent).sample() for agent in env.agents} for _ in range(DRAWN)]
    )

    def step() -> int:
        env.step(next(actions))
        if not env.agents:
            env.reset()
        return 1

    return step


def agent_steps(seconds: float, senses: int = len(SENSES)) -> float:
    """Both tanks of an arena count: each senses what it reads and acts at every step, the opponent by its brain."""
    step = vector(1024, senses=senses)
    for _ in range(DRAWN):  # spreads the rounds' starts out
        step()
    return 2 * rate(step, seconds)


def main() -> None:
    cases = {
        "Gymnasium, single": single(),
        "Gymnasium, vector of 16": vector(16),
        "Gymnasium, vector of 256": vector(256),
        "Gymnasium, vector of 256 against bt": vector(256, "bt"),
        "PettingZoo, two learners": parallel(),
    }
    for name, step in cases.items():
        rate(step)  # loads the kernels, and spreads the rounds' starts out
        rates = [rate(step) for _ in range(RUNS)]
        print(f"{name}: {statistics.median(rates):,.0f} steps/s ({min(rates):,.0f} to {max(rates):,.0f})")


if __name__ == "__main__":
    main()

"""mpe2's `simple_tag`, with its defaults: four agents, and episodes of 25 steps."""

import itertools

from mpe2 import simple_tag_v4

from benchmarks.suite.stepping import rate


def agent_steps(seconds: float) -> float:
    env = simple_tag_v4.parallel_env()
    env.reset(seed=1)
    for seed, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed)
    actions = itertools.cycle(
        [{agent: env.action_space(agent).sample() for agent in env.agents} for _ in range(200)]
    )

    def step() -> int:
        observations = env.step(next(actions))[0]
        if not env.agents:
            env.reset()
        return len(observations)

    rate(step, 0.2)
    return rate(step, seconds)

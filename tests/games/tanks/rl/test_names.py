"""Observations and actions can be read and written by name."""

from contextlib import closing

import numpy as np
import pytest

from games.tanks.rl import TanksEnv, TanksParallelEnv, TanksVectorEnv, action, senses, skills


@pytest.mark.parametrize("kind", [TanksEnv, TanksVectorEnv, TanksParallelEnv])
def test_every_environment_names_its_numbers(kind):
    with closing(kind()) as env, closing(kind(actions="controls")) as raw:
        assert {"distance", "health"} <= set(env.unwrapped.observation_names)
        assert list(env.unwrapped.action_names) == ["drive", "turret", "gun"]
        assert env.action_names["gun"] == ("none", "fire")
        assert list(raw.action_names) == ["throttle", "steer", "turret", "range", "fire"]


def test_an_observation_reads_as_senses_in_their_own_units():
    with closing(TanksVectorEnv(3)) as env:
        observations, _ = env.reset(seed=1)
        column = env.observation_names.index("health")
    assert observations[0, column] == pytest.approx(np.log(101))
    assert senses(observations)["health"] == pytest.approx([100] * 3, abs=1e-3)
    assert senses(-observations[0])["health"] == pytest.approx(-100, abs=1e-3)


def test_an_action_is_made_from_names():
    with closing(TanksEnv()) as env:
        made = action(["fire", "circle"])
        assert env.action_space.contains(made)
        chosen = [options[number] for options, number in zip(env.action_names.values(), made, strict=True)]
    assert chosen == ["circle", "none", "fire"]
    assert skills(action("aim")) == ["aim"]
    with pytest.raises(ValueError, match="did you mean 'chase'"):
        action(["chace"])

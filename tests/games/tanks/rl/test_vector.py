import math

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.tanks.game import Tanks
from games.tanks.rl import TanksEnv, TanksVectorEnv

ID = "games.tanks.rl:Tanks-v0"


def test_make_vec_gives_the_batched_environment():
    env = gymnasium.make_vec(ID, 5, actions="controls")
    assert isinstance(env, TanksVectorEnv)
    assert env.action_space.shape == (5, 5)
    assert env.reset(seed=1)[0] in env.observation_space
    observations, *rest, _ = env.step(env.action_space.sample())
    assert observations in env.observation_space
    assert [(part.shape, part.dtype.kind) for part in rest] == [((5,), "f"), ((5,), "b"), ((5,), "b")]


@pytest.mark.parametrize("reuses_rows", [True, False])
def test_rounds_that_start_at_different_times_end_as_in_a_match(brain, monkeypatch, reuses_rows):
    monkeypatch.setattr("games.engine.environments.arenas.can_restart", lambda game, setup: reuses_rows)
    monkeypatch.setattr("games.engine.environments.arenas.LEAST_ROUNDS", 7)
    monkeypatch.setattr("games.engine.environments.arenas.ROUNDS_PER_ARENA", 1)
    charger = brain(
        "charger.yaml", "kind: fsm\ngame: tanks\ninitial: go\nstates: {go: {do: [chase, lead, fire]}}"
    )
    match = new_match(
        Tanks(), build_setup(Tanks(), Request((charger, "fsm"), seed=4, rules="blitz")), range(24)
    )
    match.play_out()
    expected = {
        row: (math.ceil(match.world.rounds["tick"][row] / 6), pytest.approx(reward, abs=1e-4), winner == 0)
        for row, (reward, winner) in enumerate(
            zip(match.world.rewards()[:, 0], match.world.rounds["winner"], strict=True)
        )
    }

    env = RecordEpisodeStatistics(gymnasium.make_vec(ID, 3, opponent="fsm", rules="blitz"))
    env.reset(seed=4)
    playing, dealt, found = [0, 1, 2], 3, {}
    while not found.keys() >= expected.keys():
        _, _, terminated, truncated, info = env.step(np.tile([1, 2, 1], (3, 1)))
        for arena in np.flatnonzero(terminated | truncated):
            assert info["_is_success"][arena]
            record = info["episode"]
            found[playing[arena]] = (record["l"][arena], record["r"][arena], info["is_success"][arena])
            playing[arena], dealt = dealt, dealt + 1
    assert {row: found[row] for row in expected} == expected


def first_views(count, **options):
    env = TanksEnv(**options)
    return [env.reset(seed=None if number else 2)[0] for number in range(count)]


def test_the_step_after_an_ending_begins_the_next_round(rules):
    options = {"opponent": "idle", "rules": rules("round_seconds: 1")}
    env, forward = TanksVectorEnv(2, **options), np.tile([10, 0, 0], (2, 1))
    env.reset(seed=2)
    assert [env.step(forward)[3].tolist() for _ in range(10)] == [[False, False]] * 9 + [[True, True]]
    observations, rewards, terminated, truncated, info = env.step(forward)
    assert np.array_equal(observations, first_views(4, **options)[2:])
    assert (rewards.any(), terminated.any(), truncated.any(), info) == (False, False, False, {})


def test_a_mask_resets_some_arenas_and_leaves_the_others():
    env = TanksVectorEnv(3)
    env.reset(seed=2)
    before = env.step(np.tile([10, 0, 0], (3, 1)))[0]
    after, _ = env.reset(options={"reset_mask": np.array([False, True, False])})
    assert np.array_equal(after, [before[0], first_views(4)[3], before[2]])
    with pytest.raises(ValueError, match="share one seed"):
        env.reset(seed=1, options={"reset_mask": np.array([False, True, False])})

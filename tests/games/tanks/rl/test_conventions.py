"""What users of Gymnasium and PettingZoo expect of any environment: copies, seeds, pictures and a step limit."""

import copy
import pickle
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from games.tanks.rl import TanksEnv, TanksParallelEnv, TanksVectorEnv

ID = "games.tanks.rl:Tanks-v0"
FIGHT = np.array([1, 2, 1])
COUNTER = """
import random

def decide(senses, memory):
    memory["calls"] = memory.get("calls", 0) + 1
    return [random.choice(["chase", "circle"]) if memory["calls"] % 7 else "retreat", "aim", "fire"]
"""

WAYS = {
    "make": lambda **options: gymnasium.make(ID, **options),
    "single": TanksEnv,
    "make_vec": lambda **options: gymnasium.make_vec(ID, 2, **options),
    "vector": lambda **options: TanksVectorEnv(2, **options),
    "parallel": lambda opponent="classic", **options: TanksParallelEnv(["learner", opponent], **options),
}
COPIERS = {"deepcopy": copy.deepcopy, "pickle": lambda env: pickle.loads(pickle.dumps(env))}


def numbers(answer):
    """Of the only agent, or of every arena."""
    return np.asarray(answer["tank_0"] if isinstance(answer, dict) else answer).tolist()


def step(env):
    """Observations, rewards, terminations and truncations."""
    by_name = isinstance(env, TanksParallelEnv)
    action = {"tank_0": FIGHT} if by_name else np.broadcast_to(FIGHT, env.action_space.shape)
    return [numbers(part) for part in env.step(action)[:4]]


def play(env, steps):
    story = []
    for _ in range(steps):
        story.append(step(env))
        if True in story[-1][2:]:  # a vector environment resets itself
            story.append(numbers(env.reset()[0]))
    return story


def assert_copy_plays_on(env, copier):
    env.reset(seed=3)
    play(env, 20)
    with closing(env), closing(COPIERS[copier](env)) as twin:
        story = play(env, 25)
        assert story[0] != story[1]
        assert play(twin, 25) == story


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("way", WAYS)
def test_a_copy_plays_on_as_the_original_does(way, copier, rules):
    assert_copy_plays_on(WAYS[way](opponent="probabilistic", rules=rules("round_seconds: 3")), copier)


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("rival", ["bt", "random", "neural", "stack+concurrent", "python", "onnx"])
def test_a_copy_takes_the_mind_of_any_rival_along(rival, copier, rules, brain, capsys):
    if rival == "python":
        rival = brain("counter.py", COUNTER)
    elif rival == "onnx":
        rival = Path(__file__).parents[3] / "released" / "1.0.0" / "small.onnx"
    assert_copy_plays_on(TanksEnv(rival, rules=rules("round_seconds: 3")), copier)
    assert not capsys.readouterr().err, "the rival must not have forfeited"


@pytest.mark.parametrize("way", WAYS)
def test_a_numpy_seed_is_the_same_as_a_plain_one(way):
    env = WAYS[way]()
    views = [numbers(env.reset(seed=seed)[0]) for seed in (5, np.int64(5), np.uint8(5), 6)]
    assert views[0] == views[1] == views[2] != views[3]


@pytest.mark.parametrize("seed", [-1, 1.5, "7"])
def test_what_is_no_seed_is_refused(seed):
    for env in (TanksEnv(), TanksVectorEnv(1), TanksParallelEnv()):
        with pytest.raises(ValueError, match="a seed is a whole number"):
            env.reset(seed=seed)


@pytest.mark.parametrize("seeds", [[7, 2, 7], np.array([7, 2, 7])])
def test_a_list_of_seeds_plays_as_gymnasiums_own_vector_of_single_environments(seeds):
    options = {"opponent": "random", "map": "random", "max_episode_steps": 6}
    ours = gymnasium.make_vec(ID, 3, **options)
    theirs = gymnasium.make_vec(ID, 3, vectorization_mode="sync", **options)
    assert np.array_equal(ours.reset(seed=seeds)[0], theirs.reset(seed=[7, 2, 7])[0])
    assert play(ours, 16) == play(theirs, 16)


def test_a_list_may_seed_some_arenas_and_let_the_others_go_on():
    env, single = TanksVectorEnv(3), TanksEnv()
    before = env.reset(seed=[1, 2, 3])[0]
    after = env.reset(seed=[9, None, 9], options={"reset_mask": np.array([True, True, False])})[0]
    single.reset(seed=2)
    assert np.array_equal(after, [TanksEnv().reset(seed=9)[0], single.reset()[0], before[2]])
    with pytest.raises(ValueError, match="a list of 3, not of 2"):
        env.reset(seed=[1, 2])


@pytest.mark.parametrize("way", WAYS)
def test_every_episode_is_truncated_at_the_step_limit(way):
    env = WAYS[way](opponent="idle", max_episode_steps=3)
    for _ in range(2):
        env.reset()
        endings = [np.ravel(step(env)[2:]).tolist() for _ in range(3)]
        arenas = len(endings[0]) // 2
        assert endings == [[False] * 2 * arenas] * 2 + [[False] * arenas + [True] * arenas]


@pytest.mark.parametrize("way", WAYS)
def test_pictures_follow_the_round_to_its_end_and_change_nothing(way):
    env, plain = WAYS[way](render_mode="rgb_array", max_episode_steps=8), WAYS[way](max_episode_steps=8)
    env.reset(seed=1), plain.reset(seed=1)
    first = np.array(env.render())
    assert [step(env) for _ in range(8)] == [step(plain) for _ in range(8)]
    last = np.array(env.render())
    assert env.render_mode == "rgb_array" and env.metadata["render_fps"] == 10
    assert (last.shape[-3:], last.dtype, last.ndim) == ((360, 640, 3), np.uint8, 4 if "vec" in way else 3)
    assert (first != last).any()
    assert np.array_equal(copy.deepcopy(env).render(), last)


def test_the_human_mode_shows_each_step_in_a_window():
    with closing(TanksEnv(render_mode="human")) as env:
        env._renderer.metadata["render_fps"] = 0  # no waiting
        env.reset(seed=1)
        window = env._renderer._monitor._window
        first = window.get_surface().get_buffer().raw
        play(env, 3)
        assert window.get_surface().get_buffer().raw != first
        assert env.render() is None


@pytest.mark.parametrize("way", WAYS)
def test_chosen_senses_are_those_columns_of_the_whole_observation(way, rules):
    names, options = (
        ["wall_left", "distance", "incoming"],
        {"rules": rules("round_seconds: 2"), "opponent": "bt"},
    )
    few, every = WAYS[way](senses=names, **options), WAYS[way](**options)
    columns = [every.unwrapped.observation_names.index(name) for name in names]
    assert few.unwrapped.observation_names == tuple(names)
    assert numbers(few.reset(seed=1)[0]) == np.array(numbers(every.reset(seed=1)[0]))[..., columns].tolist()
    for _ in range(20):
        (seen, *rest), (whole, *usual) = step(few), step(every)
        assert (seen, rest) == (np.array(whole)[..., columns].tolist(), usual)
    space = few.observation_space("tank_0") if way == "parallel" else few.observation_space
    assert space.shape == np.shape(seen)


@pytest.mark.parametrize(
    ("senses", "message"),
    [(["helth"], "health"), ([], "one or more"), ("health", "a list"), ([3], "unknown sense")],
)
def test_senses_that_cannot_be_observed_are_refused(senses, message):
    with pytest.raises(ValueError, match=message):
        TanksEnv(senses=senses)


def test_a_mode_or_a_limit_that_cannot_work_is_refused():
    with pytest.raises(ValueError, match="choose from human, rgb_array"):
        TanksEnv(render_mode="rgb")
    with pytest.raises(ValueError, match="1 or more"):
        TanksVectorEnv(max_episode_steps=0)
    with pytest.raises(ResetNeeded):
        TanksEnv(render_mode="rgb_array").render()

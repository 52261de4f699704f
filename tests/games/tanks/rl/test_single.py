import math
import subprocess
import sys
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.tanks.game import Tanks
from games.tanks.rl import TanksEnv, skills

ID = "games.tanks.rl:Tanks-v0"
SENSES = list(Tanks.vocabulary.senses)
REST, CHASE_AIM_FIRE = [0, 0, 0], [1, 1, 1]
CHARGER = "kind: fsm\ngame: tanks\ninitial: go\nstates:\n  go: {do: [chase, aim, fire]}\n"


def sense(observation, name):
    value = float(observation[SENSES.index(name)])
    return math.copysign(math.expm1(abs(value)), value)


def episode(env, policy, seed=None):
    """Every step's (observation, reward, terminated, truncated, info)."""
    observation, _ = env.reset(seed=seed)
    steps = []
    while not steps or not any(steps[-1][2:4]):
        steps.append(env.step(policy(observation) if callable(policy) else policy))
        observation = steps[-1][0]
    return steps


def played(*brains, rounds, seed):
    with closing(
        new_match(Tanks(), build_setup(Tanks(), Request(brains, seed=seed)), range(rounds))
    ) as match:
        match.play_out()
    return match


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("actions", ["skills", "controls"])
def test_gymnasiums_checker_passes(actions):
    check_env(gymnasium.make(ID, opponent="random", map="open", rules="blitz", actions=actions).unwrapped)


def test_episodes_are_the_rounds_of_a_match_with_the_same_seed(brain, monkeypatch):
    monkeypatch.setattr(
        "games.engine.environments.arenas.LEAST_ROUNDS", 4
    )  # so that a second batch is needed
    world = played(brain("charger.yaml", CHARGER), "orbiter", rounds=6, seed=7).world
    env = gymnasium.make(ID, opponent="orbiter")
    for row in range(6):
        steps = episode(env, CHASE_AIM_FIRE, seed=None if row else 7)
        assert len(steps) == math.ceil(world.rounds["tick"][row] / 6)
        assert sum(step[1] for step in steps) == pytest.approx(world.rewards()[row, 0])
        assert steps[-1][2:] == (True, False, {"is_success": world.outcome(row).winner == 0})


def test_a_time_out_truncates_and_shows_how_things_then_stood(rules):
    steps = episode(TanksEnv("idle", rules=rules("round_seconds: 2")), REST, seed=1)
    assert [step[2:4] for step in steps] == [(False, False)] * 19 + [(False, True)]
    assert [sense(step[0], "time_left") for step in steps[-2:]] == pytest.approx([0.1, 0], abs=1e-6)
    assert sense(steps[-1][0], "health") == pytest.approx(100)
    assert steps[-1][4] == {"is_success": False}


def test_rewards_follow_the_table_in_the_rules(rules):
    table = "rewards: {win: 7, loss: -3, damage_dealt: 0, damage_taken: 0, shot: 0, second: 0}"
    won = episode(TanksEnv("idle", "open", rules(table)), CHASE_AIM_FIRE, seed=1)
    lost = episode(TanksEnv("classic", "open", rules(table)), REST, seed=1)
    assert [step[1] for step in won] == [0] * (len(won) - 1) + [7]
    assert [step[1] for step in lost] == [0] * (len(lost) - 1) + [-3]


@pytest.mark.parametrize(("trigger", "reloaded"), [(-0.1, 1), (0.0, 1), (0.1, 0)])
def test_controls_move_the_tank_and_the_trigger_works_above_zero(trigger, reloaded):
    env = TanksEnv("idle", "open", actions="controls")
    env.reset(seed=1)
    observation, *_ = env.step([5.0, 0, 0, 1, trigger])  # the throttle stops at 1
    assert sense(observation, "forward_speed") == pytest.approx(1.2, abs=1e-5)  # 12 m/s² for 0.1 s
    assert sense(observation, "reloaded") == pytest.approx(reloaded)


def test_a_python_brain_plays_a_policy_as_the_environment_does(brain):
    text = """
from games.tanks.rl import observation, skills

def policy(seen):
    return [1 if seen[0] > 2.8 else 3, 2, int(seen[2] > 0)]

def decide(senses, memory):
    return skills(policy(observation(senses)))
"""
    world = played(brain("wrapped.py", text), "classic", rounds=1, seed=3).world
    steps = episode(TanksEnv(), lambda seen: [1 if seen[0] > 2.8 else 3, 2, int(seen[2] > 0)], seed=3)
    assert sum(step[1] for step in steps) == pytest.approx(world.rewards()[0, 0])
    assert world.tanks["dealt"][0, 0] > 0
    assert skills(np.array([3, 2, 1])) == ["circle", "lead", "fire"]
    assert skills([0, 1, 0]) == ["aim"]


def test_a_python_opponent_has_a_new_clock_in_each_round_and_its_fault_is_told_once(brain, capsys):
    text = "def control(view, memory):\n    assert view.time < 0.25\n    return {}\n"
    with TanksEnv(brain("brittle.py", text)) as env:
        for _ in range(3):
            steps = episode(env, REST)
            assert (len(steps), steps[-1][4]) == (4, {"is_success": True})
    assert capsys.readouterr().err.count("brittle.py:2: forfeited") == 1


@pytest.mark.parametrize("action", [[0, 0], [14, 0, 0], [0, -1, 0], [0.5, 0, 0], [math.nan, 0, 0]])
def test_what_is_no_action_is_refused(action):
    env = TanksEnv()
    env.reset()
    with pytest.raises(ValueError, match="action"):
        env.step(action)


def test_a_round_that_is_over_cannot_be_stepped(rules):
    env = TanksEnv("idle", rules=rules("round_seconds: 1"))
    episode(env, REST)
    with pytest.raises(ResetNeeded):
        env.step(REST)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"opponent": "clasic"}, "classic"), ({"opponent": "human"}, "human"), ({"actions": "skill"}, "skills")],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises((InputError, ValueError), match=message):
        TanksEnv(**options)


def test_it_loads_neither_pygame_nor_torch():
    code = "import sys, games.tanks.rl; sys.exit(bool({'pygame', 'torch', 'onnxruntime'} & set(sys.modules)))"
    assert subprocess.call([sys.executable, "-c", code], cwd=folders.DATA.parent) == 0

import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from games.engine.errors import InputError
from games.tanks.rl import TanksParallelEnv

REST, CHASE_AIM_FIRE = [0, 0, 0], [1, 1, 1]
ONLY_RESULTS = "rewards: {win: 7, loss: -3, damage_dealt: 0, damage_taken: 0, shot: 0, second: 0}"


def endings(env, actions):
    """For each agent: the step at which it left, its reward in all, and how it ended."""
    env.reset(seed=1)
    step, totals, found = 0, dict.fromkeys(env.agents, 0), {}
    while env.agents:
        _, rewards, terminated, truncated, infos = env.step({agent: actions[agent] for agent in env.agents})
        step += 1
        for agent, reward in rewards.items():
            totals[agent] += reward
            found[agent] = (step, totals[agent], terminated[agent], truncated[agent], infos[agent])
    return found


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{}, {"actions": "controls"}, {"sides": ["learner+learner", "learner", "classic"], "map": "random"}],
)
def test_pettingzoos_checks_pass(options):
    parallel_api_test(TanksParallelEnv(rules="blitz", **options))
    parallel_seed_test(lambda: TanksParallelEnv(rules="blitz", **options), num_cycles=20)


def test_a_destroyed_tank_leaves_while_the_others_fight_on(rules):
    one_hit = f"damage: 500\nsplash: 1.5\n{ONLY_RESULTS}"  # with little splash, which would hurt the winner
    env = TanksParallelEnv(["learner"] * 3, "open", rules(one_hit))
    found = endings(env, {"tank_0": REST, "tank_1": CHASE_AIM_FIRE, "tank_2": REST})
    assert found["tank_1"][1:] == (7, True, False, {"is_success": True})
    assert found["tank_0"][1:] == found["tank_2"][1:] == (-3, True, False, {"is_success": False})
    first, last = sorted([found["tank_0"][0], found["tank_2"][0]])
    assert first < last == found["tank_1"][0]


def test_team_mates_win_together(rules):
    env = TanksParallelEnv(["idle", "learner+learner"], "open", rules(ONLY_RESULTS))
    found = endings(env, {"tank_0": REST, "tank_1": CHASE_AIM_FIRE})
    assert found["tank_0"] == found["tank_1"]
    assert found["tank_0"][1] == 7


def test_a_time_out_truncates_everybody(rules):
    env = TanksParallelEnv(rules=rules(f"round_seconds: 1\n{ONLY_RESULTS}"))
    found = endings(env, {"tank_0": REST, "tank_1": REST})
    assert list(found.values()) == [(10, 0, False, True, {"is_success": False})] * 2


def test_a_line_up_needs_a_learner_and_a_step_needs_its_action():
    with pytest.raises(InputError, match="at least one `learner`"):
        TanksParallelEnv(["fsm", "bt"])
    env = TanksParallelEnv()
    env.reset()
    with pytest.raises(ValueError, match="tank_1 has no action"):
        env.step({"tank_0": REST})

"""The shared adapter, in the games other than tanks. `tests/games/tanks/rl` goes into its conventions."""

from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test

from games.app.catalogue import GAMES, load_game
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from mindfield import rl

OTHERS = [name for name in GAMES if name != "tanks"]
SMALL = {"hexwar": "small", "evacuation": "corridor"}


def env_id(game):
    return f"mindfield.rl:{game.title()}-v0"


def steady_brain(folder, game, skills):
    path = folder / "steady.yaml"
    path.write_text(f"kind: fsm\ngame: {game}\ninitial: go\nstates: {{go: {{do: {skills}}}}}")
    return str(path)


@pytest.mark.parametrize("game", OTHERS)
def test_the_libraries_checks_pass(game):
    with closing(gymnasium.make(env_id(game), map=SMALL.get(game))) as env:
        check_env(env.unwrapped, skip_render_check=True)
    with closing(rl.parallel_env(game, map=SMALL.get(game), max_episode_steps=8)) as env:
        parallel_api_test(env, num_cycles=10)


@pytest.mark.parametrize(
    ("game", "skills", "opponent", "rules"),
    [("hexwar", ["recruit"], "balanced", ""), ("squad", ["hunt", "shoot"], "gang", "round_seconds: 6")],
)
def test_arenas_play_the_rounds_of_a_match(game, skills, opponent, rules, tmp_path):
    (overrides := tmp_path / "short.yaml").write_text(f"kind: rules\ngame: {game}\n{rules}")
    loaded = load_game(game)
    names = loaded.lineups.facing(steady_brain(tmp_path, game, skills), opponent)
    setup = build_setup(loaded, Request(names, SMALL.get(game), 5, str(overrides)))
    match, agent = new_match(loaded, setup, range(3)), names.index(str(tmp_path / "steady.yaml"))
    first = np.full(3, np.nan)  # the reward at the learner's first decision
    while not match.finished:
        starts = match.world.deciding()[:, agent] & np.isnan(first)
        first[starts] = match.world.rewards()[starts, agent]
        match.step(wait=True)

    env = gymnasium.make_vec(env_id(game), 3, opponent=opponent, map=SMALL.get(game), rules=overrides)
    env.reset(seed=5)
    totals, playing = np.zeros(3), np.ones(3, bool)
    while playing.any():
        _, rewards, terminated, truncated, _ = env.step(np.tile(rl.names(game).action(skills), (3, 1)))
        totals += rewards * playing
        playing &= ~(terminated | truncated)
    assert totals.any() and totals == pytest.approx(match.world.rewards()[:, agent] - first)


def test_players_take_turns_and_the_idle_one_loses():
    env, names = rl.parallel_env("hexwar", map="small"), rl.names("hexwar")
    observations, infos = env.reset(seed=2)
    movers = set()
    while env.agents:
        [mover] = [agent for agent in env.agents if infos[agent]["to_move"]]
        movers.add(mover)
        senses = names.senses(observations["player_1"])
        able = [skill for skill in ("attack", "expand", "recruit", "upgrade") if senses[f"can_{skill}"]]
        actions = {"player_0": names.action([]), "player_1": names.action(able[:1])}
        observations, rewards, terminated, _, infos = env.step(actions)
    assert movers == {"player_0", "player_1"} and all(terminated.values())
    assert infos["player_1"]["is_success"] and rewards["player_1"] > 0 > rewards["player_0"]


def test_a_person_among_a_crowd_is_done_when_it_is_out():
    env, names = gymnasium.make(env_id("evacuation"), map="corridor"), rl.names("evacuation")
    env.reset(seed=1)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = env.step(names.action(["nearest_exit"]))
    assert terminated and info["is_success"] and names.senses(observation)["exit_distance"] < 1


@pytest.mark.parametrize("game", OTHERS)
def test_a_game_is_drawn_by_its_own_view(game):
    with closing(gymnasium.make(env_id(game), map=SMALL.get(game), render_mode="rgb_array")) as env:
        env.reset(seed=1)
        picture = env.render()
    assert picture.shape == (360, 640, 3) and len(np.unique(picture)) > 50


@pytest.mark.parametrize("opponent", ["human", "learner"])
def test_a_crowd_of_people_or_of_learners_is_refused(opponent):
    with pytest.raises(InputError, match=opponent):
        gymnasium.make(env_id("evacuation"), opponent=opponent)

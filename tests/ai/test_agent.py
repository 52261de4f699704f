"""One agent in someone's own game."""

import re
from pathlib import Path

import numpy as np
import pytest

from ai.agent import Agent
from ai.brain import Skill

PAGE = (Path(__file__).parents[2] / "docs/own-game.md").read_text(encoding="utf-8")
GUARD, PROGRAM, PRINTED, *_ = re.findall(r"^```\w*\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.fixture
def agent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(text=GUARD, senses=("distance", "health"), skills=("walk", "run", "shout"), **options):
        Path("guard.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Agent("guard.yaml", senses, skills, **options)

    return make


def test_the_manuals_program_prints_what_it_says(agent, capsys):
    agent()
    exec(PROGRAM, {})
    assert capsys.readouterr().out == PRINTED


def test_each_agent_has_its_own_parameters_and_memory(agent):
    usual, keen = agent(), agent(parameters={"sight": 8})
    assert [each.tick(0.1, distance=7, health=50) for each in (usual, keen)] == [["walk"], ["run", "shout"]]
    keen.reset()
    assert keen.active == []
    assert keen.tick(0.1, distance=9, health=50) == ["walk"]


def test_a_tree_waits_for_a_skill_and_for_the_games_own_seconds(agent):
    tree = "kind: bt\nparameters: {pause: 1}\ntree: {sequence: [walk, {wait: pause}, shout]}"
    guard = agent(tree, ["distance"], [Skill("walk", "legs", "", until="distance < 1"), "shout"])
    chosen = [guard.tick(0.5, distance=distance) for distance in (3, 2, 0, 0, 0)]
    assert chosen == [["walk"], ["walk"], [], [], ["shout"]]


@pytest.mark.filterwarnings("ignore:.*overrules")
def test_a_channel_does_one_skill_and_only_if_it_can(agent):
    skills = [Skill("walk", "legs", ""), Skill("run", "legs", ""), Skill("shout", "voice", "", needs="awake")]
    guard = agent("kind: fsm\ninitial: a\nstates: {a: {enter: walk, do: [run, shout]}}", ["awake"], skills)
    assert guard.tick(0, awake=np.True_) == ["run", "shout"]
    assert guard.tick(0, awake=False) == ["run"]


def test_names_keep_the_games_spelling_and_any_editor_may_save_the_file(agent):
    text = "kind: bt\r\ntree: {sequence: [{if: seesPlayer}, openFire]}\r\n".encode("utf-16")
    assert agent(text, ["seesPlayer"], ["openFire"]).tick(0, seesPlayer=True) == ["openFire"]


def test_random_choices_follow_the_seed(agent):
    def choices(seed):
        guard = agent("kind: bt\ntree: {random: [walk, run]}", senses=[], seed=seed)
        return [guard.tick(1)[0] for _ in range(60)]

    assert choices(1) == choices(1) != choices(2)
    assert choices(None) != choices(None)
    assert set(choices(1)) == {"walk", "run"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("distance <", "distanse <", "guard.yaml:9: unknown sense 'distanse'; did you mean 'distance'?"),
        ("[run]", "[runn]", "guard.yaml:12: unknown skill 'runn'; did you mean 'run'?"),
        ("fsm", "goals", "guard.yaml:1: unknown kind 'goals'; choose from fsm, bt"),
        ("  sight: 5", "\tsight: 5", "guard.yaml:3: indent with spaces, not tabs"),
        ("sight: 5", "sight: far", "guard.yaml:3: value must be a number, not 'far'"),
        ("kind", "\0\0\0\1\xff", "guard.yaml: this is not a text file"),
    ],
)
def test_a_mistake_names_the_file_and_the_line(agent, old, new, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        agent(GUARD.replace(old, new).encode("latin-1"))


def test_a_probable_mistake_gives_a_warning(agent):
    with pytest.warns(UserWarning, match="guard.yaml:15: .*sleep"):
        agent(GUARD + "  sleep: {}\n")


@pytest.mark.parametrize(
    ("seconds", "senses", "message"),
    [
        (1, {"distance": 1}, "none for health"),
        (1, {"distance": 1, "helth": 1}, "did you mean 'health'"),
        (1, {"distance": None, "health": 1}, "distance must be a number"),
        (1, {"distance": np.nan, "health": 1}, "distance must be a number"),
        (-1, {"distance": 1, "health": 1}, "cannot be -1"),
    ],
)
def test_a_bad_tick_is_refused(agent, seconds, senses, message):
    with pytest.raises(ValueError, match=message):
        agent().tick(seconds, **senses)


def test_bad_names_are_refused(agent):
    with pytest.raises(ValueError, match="did you mean 'sight'"):
        agent(parameters={"site": 3})
    with pytest.raises(ValueError, match="cannot name a sense"):
        agent(senses=["player distance"])
    with pytest.raises(TypeError, match="lists of names"):
        agent(senses="distance")

"""Every Python example on the user pages of a released manual runs unchanged."""

import random
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import mindfield
from ai.agent import Agent
from mindfield.checks import Mistake
from tests.released.make import answer


def examples_in(file, suffix=""):
    page = (Path(__file__).parent / "manual" / file).read_text(encoding="utf-8")
    found = re.findall(r"^## ([^\n]+)\n\n```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    return {name + suffix: code for name, code in found}


EXAMPLES = examples_in("examples.md") | examples_in("examples-2.0.0.md", " of 2.0.0")
PRINTED = {  # a pattern for all that each example prints
    "animation 1": r"\{'idle': 0.25, 'run': 0.75\}\n.*",
    "emotion 1": r"fear .* it smelt smoke\nrelief .* only the toast\nanger .* the bard did not pay\n.*",
    "navigation 1": r"\[0, 4, 8, 9, 10, 6, 3\]\n6.41\n",
    "tournaments 1": r"(\d+ of \d+ \w+\n)+results.report.html \w.*",
    "library 1 of 2.0.0": r"fsm 0\.\d+ \[0\.\d+, 0\.\d+\]\n.*decide.*",
    "q-learning 1 of 2.0.0": re.escape("[[2.75, 3.5], [2.5, -10.0]]\n"),
}
SHORT_DUEL = "tanks mine.py classic --rules short.yaml"
BRAINS = {
    "python 1": "tanks mine.py classic",
    "python 2": "hexwar mine.py random --map small",
    "adversarial-search 1 of 2.0.0": "hexwar mine.py random --map small --rules short.yaml",
    "influence 1 of 2.0.0": "hexwar mine.py random --map small --rules short.yaml",
    "influence 2 of 2.0.0": SHORT_DUEL,
    "python 2 of 2.0.0": SHORT_DUEL,
    "python 4 of 2.0.0": SHORT_DUEL,
    "python 5 of 2.0.0": SHORT_DUEL,
    "python 8 of 2.0.0": SHORT_DUEL,
}
SHORT_RULES = {"tanks": "round_seconds: 2", "hexwar": "turn_limit: 3"}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_example(name, **variables):
    exec(EXAMPLES[name], variables)
    return variables


def test_each_example_has_a_test_here():
    assert set(EXAMPLES) == {
        *PRINTED,
        *BRAINS,
        "other-libraries 1",
        "other-libraries 2",
        "search 1",
        "steering 1",
        "adversarial-search 2 of 2.0.0",
        "library 2 of 2.0.0",
        "other-libraries 2 of 2.0.0",
        "other-libraries 3 of 2.0.0",
        "other-libraries 4 of 2.0.0",
        "own-exercises 1 of 2.0.0",
        "own-game 1 of 2.0.0",
        "own-game 2 of 2.0.0",
        "python 6 of 2.0.0",
        "python 7 of 2.0.0",
    }


@pytest.mark.parametrize("name", PRINTED)
def test_an_example_prints_what_it_did(name, capsys):
    run_example(name)
    assert re.fullmatch(PRINTED[name], capsys.readouterr().out, re.DOTALL)


@pytest.mark.parametrize("name", BRAINS)
def test_a_python_brain_plays_without_a_fault(name, capsys):
    game = BRAINS[name].split()[0]
    Path("short.yaml").write_text(f"kind: rules\ngame: {game}\n{SHORT_RULES[game]}\n", encoding="utf-8")
    Path("mine.py").write_text(EXAMPLES[name], encoding="utf-8")
    assert answer(f"match {BRAINS[name]} --rounds 1 --seed 1")["brains"][0]["faults"] == 0
    assert "drew nothing" not in capsys.readouterr().err


def test_a_brain_s_file_can_start_its_own_match(capsys):
    Path("mine.py").write_text(EXAMPLES["python 1"] + EXAMPLES["python 6 of 2.0.0"], encoding="utf-8")
    runpy.run_path("mine.py", run_name="__main__")
    assert "mine" in capsys.readouterr().out


def test_a_brain_passes_its_tests():
    Path("mine.py").write_text(EXAMPLES["python 1"], encoding="utf-8")
    tests = run_example("python 7 of 2.0.0")
    tests["test_it_shoots_when_near"]()
    tests["test_it_goes_back_to_chasing"]()
    decided = mindfield.decide("tanks", "mine.py", distance=30, seconds=3)
    assert (decided.answer, decided.memory, decided.controls) == (["chase"], {}, {})
    assert isinstance(decided.thoughts, dict)


def test_a_result_has_its_table_and_its_replays():
    made = run_example("library 2 of 2.0.0")
    assert Path("end.png").read_bytes().startswith(b"\x89PNG")
    assert made["replay"].verify() is True
    result = mindfield.match("tanks", "fsm", "bt", rounds=2, seed=1)
    assert (len(result.table), result.digest) == (4, result["digest"])
    replay = result.replay(round=2)
    assert replay.film(start=0, end=0.1)._repr_html_()
    replay.export(out="end.png", at=1, force=True)
    replay.export(out="part.csv", start=1, end=2)
    assert Path("part.csv").exists()


def test_a_check_names_the_mistake():
    check = run_example("own-exercises 1 of 2.0.0")["small_turn"]
    check(SimpleNamespace(call=lambda _, angle, wanted: wanted - angle), random.Random(1))
    with pytest.raises(Mistake, match="the wrong way"):
        check(SimpleNamespace(call=lambda _, angle, wanted: angle - wanted), random.Random(1))


GUARD = """
kind: fsm
parameters: {sight: 5}
initial: patrol
states:
  patrol: {do: [walk], transitions: [{to: chase, when: distance < sight and health > 20}]}
  chase: {enter: [shout], do: [run], transitions: [{to: patrol, when: distance > 2 * sight or health <= 20}]}
"""


def test_the_guard_chases_and_gives_up(capsys):
    Path("guard.yaml").write_text(GUARD, encoding="utf-8")
    run_example("own-game 1 of 2.0.0")
    assert capsys.readouterr().out.splitlines() == [
        "9 ['patrol'] ['walk']",
        "4 ['chase'] ['run', 'shout']",
        "7 ['chase'] ['run']",
        "12 ['patrol'] ['walk']",
    ]


def test_a_sequence_waits_for_a_skill_that_takes_time():
    Path("door.yaml").write_text("kind: bt\ntree: {sequence: [go_to_door, shoot]}\n", encoding="utf-8")
    agent = Agent("door.yaml", ["door_distance", "ammo"], run_example("own-game 2 of 2.0.0")["skills"])
    assert agent.tick(0.1, door_distance=5, ammo=1) == ["go_to_door"]
    assert "shoot" in agent.tick(0.1, door_distance=0, ammo=1)


def test_alpha_beta_wins_at_nim():
    root = run_example("adversarial-search 2 of 2.0.0", __name__=__name__)["root"]
    assert dict(root.children)[root.move].value == root.value == 1


def test_the_steered_agents_arrive():
    assert np.abs(run_example("steering 1")["positions"] - 10).max() < 2


class TwoDigits:
    """A game of choosing two digits. The larger their sum, the better."""

    def __init__(self, digits=()):
        self.digits = digits

    def clone(self):
        return TwoDigits(self.digits)

    def legal(self):
        return [1, 2, 3] if len(self.digits) < 2 else []

    def apply(self, move):
        self.digits += (move,)

    def value(self):
        return sum(self.digits)

    def key(self):
        return self.digits


def test_the_search_finds_the_best_moves():
    assert run_example("search 1", state=TwoDigits())["moves"] == [3, 3]


def test_the_environments_start():
    made = run_example("other-libraries 1")
    for name in ("single", "vector", "parallel"):
        observations, _ = made[name].reset(seed=1)
        made[name].close()
        assert len(observations)


def test_observations_and_actions_have_names():
    env = run_example("other-libraries 2 of 2.0.0")["env"].unwrapped
    assert (env.observation_names[0], env.action_names["gun"]) == ("distance", ("none", "fire"))


def test_the_other_games_have_environments():
    made = run_example("other-libraries 3 of 2.0.0")
    assert made["names"].skills(made["names"].action(["recruit"])) == ["recruit"]
    observations, _ = made["parallel"].reset(seed=1)
    assert "person_0" in observations
    assert made["vector"].num_envs == 16
    for name in ("single", "vector", "parallel"):
        made[name].close()
    ids = {f"{game}-v0" for game in ("Tanks", "Flags", "Hexwar", "Squad", "Evacuation")}
    assert ids <= set(made["gymnasium"].registry)


def test_a_stable_baselines3_policy_plays_in_a_python_brain(monkeypatch):
    import gymnasium
    from stable_baselines3 import PPO

    PPO("MlpPolicy", gymnasium.make("games.tanks.rl:Tanks-v0"), device="cpu").save("my_model.zip")
    Path("mine.py").write_text(EXAMPLES["other-libraries 2"], encoding="utf-8")
    monkeypatch.setenv("MINDFIELD_THINK_SECONDS", "60")  # as the manual says, since torch is slow to import
    assert answer("match tanks mine.py classic --rules blitz --rounds 1 --seed 1")["brains"][0]["faults"] == 0
    # This one runs here, where torch is imported already.
    decide = run_example("other-libraries 4 of 2.0.0", __name__="mine")["decide"]
    decided = mindfield.decide("tanks", decide)
    assert decided == decided.answer


def test_a_contagion_has_the_levels_that_the_manual_names():
    from ai.emotion import Contagion, ContagionDefinition

    assert len(Contagion(ContagionDefinition(), 3).levels) == 3

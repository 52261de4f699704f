"""Every Python example on the user pages of the 1.0.0 manual runs unchanged."""

import re
from pathlib import Path

import numpy as np
import pytest

from tests.released.make import answer

PAGE = (Path(__file__).parent / "manual" / "examples.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^## ([^\n]+)\n\n```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
PRINTED = {  # a pattern for all that each example prints
    "animation 1": r"\{'idle': 0.25, 'run': 0.75\}\n.*",
    "emotion 1": r"fear .* it smelt smoke\nrelief .* only the toast\nanger .* the bard did not pay\n.*",
    "navigation 1": r"\[0, 4, 8, 9, 10, 6, 3\]\n6.41\n",
    "tournaments 1": r"(\d+ of \d+ \w+\n)+results.report.html \w.*",
}
BRAINS = {"python 1": "tanks mine.py classic", "python 2": "hexwar mine.py random --map small"}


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
    }


@pytest.mark.parametrize("name", PRINTED)
def test_an_example_prints_what_it_did(name, capsys):
    run_example(name)
    assert re.fullmatch(PRINTED[name], capsys.readouterr().out, re.DOTALL)


@pytest.mark.parametrize("name", BRAINS)
def test_a_python_brain_plays_without_a_fault(name):
    Path("mine.py").write_text(EXAMPLES[name], encoding="utf-8")
    assert answer(f"match {BRAINS[name]} --rounds 1 --seed 1")["brains"][0]["faults"] == 0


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


def test_a_stable_baselines3_policy_plays_in_a_python_brain(monkeypatch):
    import gymnasium
    from stable_baselines3 import PPO

    PPO("MlpPolicy", gymnasium.make("games.tanks.rl:Tanks-v0"), device="cpu").save("my_model.zip")
    Path("mine.py").write_text(EXAMPLES["other-libraries 2"], encoding="utf-8")
    monkeypatch.setenv("MINDFIELD_THINK_SECONDS", "60")  # as the manual says, since torch is slow to import
    assert answer("match tanks mine.py classic --rules blitz --rounds 1 --seed 1")["brains"][0]["faults"] == 0


def test_a_contagion_has_the_levels_that_the_manual_names():
    from ai.emotion import Contagion, ContagionDefinition

    assert len(Contagion(ContagionDefinition(), 3).levels) == 3

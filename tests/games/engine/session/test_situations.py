"""A brain's decisions in situations that a test makes up."""

import pytest

from games.app.catalogue import GAMES, load_game
from games.engine.brains.kinds.function import brain_from_function
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.session.situations import decisions

TANKS = load_game("tanks")
MACHINE = """
kind: fsm
game: tanks
initial: approach
states:
  approach:
    do: [chase]
    transitions: [{to: attack, when: distance <= 17 and visible}]
  attack:
    do: [aim, fire]
    transitions: [{to: approach, when: time_in_state > 5}]
"""


def written(folder, name, text, game=TANKS):
    (folder / name).write_text(text)
    return load_brain(game, str(folder / name))


def test_a_machine_keeps_its_state_and_reads_the_given_clock(tmp_path):
    situations = [{"distance": 30}, {"distance": 12, "visible": True}, {"distance": 30}, {"seconds": 6}]
    decided = decisions(TANKS, written(tmp_path, "mine.yaml", MACHINE), situations)
    assert decided == [["chase"], ["aim", "fire"], ["aim", "fire"], ["chase"]]
    assert decided[1].thoughts["states"] and decided[1].controls == {}


def test_a_file_keeps_its_memory_and_finds_its_own_module_as_it_is_now(tmp_path):
    (tmp_path / "limits_of_mine.py").write_text("NEAR = 17")
    text = """import limits_of_mine
def decide(senses, memory):
    memory.setdefault("seen", []).append((senses.distance, senses.health))
    return "FIRE, aim" if senses.distance <= limits_of_mine.NEAR else None
"""
    brain = written(tmp_path, "mine.py", text)
    near, far = decisions(TANKS, brain, [{"distance": 12, "health": 5}, {"distance": 18}])
    assert (near, far, near.answer) == (["aim", "fire"], [], "FIRE, aim")
    assert (near.memory, far.memory) == ({"seen": [(12, 5)]}, {"seen": [(12, 5), (18, 100)]})
    (tmp_path / "limits_of_mine.py").write_text("NEAR = 20")
    assert decisions(TANKS, brain, [{"distance": 18}]) == [["aim", "fire"]]


def test_an_error_in_a_file_reaches_the_test(tmp_path):
    brain = written(tmp_path, "mine.py", "def decide(senses, memory):\n    return 1 / senses.distance")
    with pytest.raises(ZeroDivisionError):
        decisions(TANKS, brain, [{"distance": 0}])


def test_control_is_shown_a_changed_view():
    def control(view, memory):
        memory["seen"] = view.me.health, len(view.enemies), [shell.x for shell in view.shells]
        return ["dodge", {"steer": (view.enemies[0].x - view.me.x) / 10, "fire": view.senses.visible}]

    view = {"me": {"x": 10}, "enemies": [{"x": 15}, {"x": 40}], "shells": [{"x": 3}]}
    [decided] = decisions(TANKS, brain_from_function(TANKS, control), [{"view": view, "visible": True}])
    assert decided == ["dodge"] and decided.memory == {"seen": (100, 2, [3])}
    assert decided.controls == pytest.approx(
        {"throttle": 0, "steer": 0.5, "turret": 0, "range": 0, "fire": 1}, abs=0.01
    )


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
def test_a_skill_is_reported_even_if_the_game_would_not_allow_it(game, tmp_path):
    sense = next(iter(game.vocabulary.senses))
    skills = game.vocabulary.skills.values()
    skill = next((skill for skill in skills if skill.needs), next(iter(skills))).name
    text = f"def decide(senses, memory):\n    return '{skill}' if senses.{sense} == 77 else None"
    brain = written(tmp_path, "mine.py", text, game)
    assert decisions(game, brain, [{sense: 77}, {sense: 76}]) == [[skill], []]


@pytest.mark.parametrize(
    ("situation", "problem"),
    [
        ({"distanse": 3}, "did you mean 'distance'"),
        ({"distance": "near"}, "distance must be a number"),
        ({"view": {"me": {"helth": 3}}}, "did you mean 'health'"),
    ],
)
def test_a_mistake_in_a_situation_is_named(situation, problem):
    with pytest.raises(InputError, match=problem):
        decisions(TANKS, load_brain(TANKS, "steering"), [situation])

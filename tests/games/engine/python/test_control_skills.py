"""`control` can return skills, alone or with raw controls."""

import pytest

from games.app.catalogue import load_game
from games.engine.brains.kinds.function import brain_from_function
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.session.requests import build_setup
from games.engine.setup import Request


def played(name, function, ticks=30):
    """Returns the brain's commands and skills at each tick."""
    game = load_game(name)
    brain = brain_from_function(game, function)
    setup = build_setup(game, Request(game.lineups.preview("mine"), seed=1), {"mine": brain})
    agent = next(agent for agent in range(len(setup.agents)) if setup.brain_of(agent) is brain)
    match, steps = new_match(game, setup, range(1)), []
    for _ in range(ticks):
        match.step(wait=True)
        command = dict(zip(game.controls, match.commands[0, agent].tolist(), strict=True))
        steps.append((command, game.vocabulary.names(match.choices[:, 0, agent])))
    match.close()
    return steps


@pytest.mark.parametrize(
    ("game", "skills"),
    [("tanks", ["chase", "aim"]), ("squad", "hunt, shoot"), ("hexwar", "recruit"), ("hexwar", ["upgrade"])],
)
def test_skills_alone_play_as_they_do_from_decide(game, skills):
    steps = played(game, lambda view, memory: skills)
    assert steps == played(game, lambda senses, memory: skills)
    assert any(any(command.values()) for command, _ in steps)


@pytest.mark.parametrize(
    ("game", "skill", "control"), [("tanks", "chase", "steer"), ("squad", "hunt", "move_x")]
)
def test_a_control_overrules_the_skills_and_the_others_stay(game, skill, control):
    [(alone, _)] = played(game, lambda view, memory: skill, 1)
    [(mixed, skills)] = played(game, lambda view, memory: [skill, {control.upper(): -0.5}], 1)
    steps = load_game(game).vocabulary.controls[control].steps
    assert mixed == alone | {control: round(-0.5 * steps)} != alone and skills == [skill]


def test_nothing_is_left_of_the_skills_when_it_goes_back_to_controls():
    def control(view, memory):
        return {"fire": True} if view.time else ["forward", "aim"]

    steps = played("tanks", control, 10)
    assert steps[0][1] == ["forward", "aim"] and steps[0][0]["throttle"] > 0
    assert steps[-1] == ({"throttle": 0, "steer": 0, "turret": 0, "range": 0, "fire": 1}, [])


@pytest.mark.parametrize(
    ("game", "answer", "problem"),
    [
        ("tanks", ["chace"], "did you mean 'chase'"),
        ("tanks", ["chase", {"stear": 1}], "did you mean 'steer'"),
        ("tanks", ["chase", 3], "must return skills, or a dict of"),
        ("hexwar", ("move", 0, 0), "one of view.moves, or a skill"),
    ],
)
def test_a_wrong_answer_is_explained(game, answer, problem):
    with pytest.raises(InputError, match=problem):
        played(game, lambda view, memory: answer, 1)

"""What the built-in allies think and say reaches the player in every language, and fits."""

from dataclasses import replace

import pygame
import pytest

from games.engine.brains.seating import new_match
from games.engine.language import LANGUAGES
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.squad.agents.emotion import NAMED_EMOTIONS
from games.squad.game import Squad
from games.squad.rules import ALLY, Rules
from games.squad.view import names
from games.squad.view.hud import status_bars
from games.ui.graphics.canvas import Canvas
from tests.games.app.proofreader import Proofreader
from tests.languages import using_language

ALLIES = ("emotional", "forgiving", "resentful", "pessimistic", "timid")


def setup_with(ally):
    return build_setup(Squad(), Request(("loyal", ally), seed=1))


def stacks(goals, name):
    """Every chain from this goal down to an atomic one."""
    steps = {step for plan in goals[name].get("plans", ()) for step in plan["steps"]}
    return [[name, *below] for step in steps for below in stacks(goals, step)] or [[name]]


def test_every_goal_and_emotion_of_a_built_in_ally_has_its_words():
    brains = [setup_with(ally).brain_of(ALLY) for ally in ALLIES]
    goals = {goal for brain in brains for goal in brain.outline["goals"]}
    goals |= {goal for brain in brains for goal in brain.traits["temperament"]["goals"]}
    emotions = {emotion for brain in brains for emotion in brain.traits["temperament"]["emotions"]}
    assert goals | emotions - set(NAMED_EMOTIONS) == set(names.SHIPPED)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ["Fetch ammo", "My goal", "Timid ally"]), ("es", ["Buscar munición", "My goal", "Aliado timid"])],
)
def test_a_name_from_somebody_else_stays_as_they_wrote_it(language, words):
    with using_language(language):
        assert [
            names.label("fetch_ammo"),
            names.label("my_goal"),
            names.agent_label("ally", "timid"),
        ] == words


@pytest.mark.parametrize("ally", ALLIES)
def test_the_longest_goals_fit_beside_any_feeling_and_cause_while_the_inspector_is_open(ally):
    setup = setup_with(ally)
    frame, brain = new_match(Squad(), setup, range(1)).frame(), setup.brain_of(ALLY)
    goals, temperament = brain.outline["goals"], brain.traits["temperament"]
    stack = max(
        (stack for top in temperament["order"] for stack in stacks(goals, top)),
        key=lambda stack: len("".join(stack)),
    )
    causes = sorted(
        (event["cause"].replace("{seconds}", "24") for event in temperament["events"].values()), key=len
    )
    canvas, rules, mind = Canvas(pygame.Surface((900, 560))), Rules(**setup.rules), frame.thoughts[ALLY]
    for language in LANGUAGES:
        for felt in mind["emotions"]:
            emotions = [emotion | {"active": emotion is felt} for emotion in mind["emotions"]]
            thoughts = [{}, mind | {"emotions": emotions, "goals": stack, "cause": causes[-1]}]
            proofreader = Proofreader(canvas.surface)
            with using_language(language), proofreader.reading():
                status_bars.draw(
                    canvas, replace(frame, thoughts=thoughts), rules, 180, lambda agent: "Somebody", 200
                )
            assert proofreader.flaws() == []

import json
import random

import pytest

from ai.emotion import AffectiveModule, EventGenerator


@pytest.fixture
def eventful(shepherd):
    """It uses all that an agent remembers: delays, tallies, prospects, attitudes, mood and inhibitions."""
    return shepherd(
        mood={"sway": 0.3, "rate": 0.1},
        memory={"attitude": 0.1},
        attitudes={"master": 0.2},
        tallies={"meals": {"events": "meal", "within": 6}},
        events={
            "meal": {"rises": "x", "after": 1, "goals": {"eat": 0.5}},
            "kick": {"when": "x == 3", "every": 1, "by": "master", "norms": {"be_kind": -0.3}},
            "howl": {"when": "x == 1", "goals": {"live": -0.3}, "likelihood": 0.5},
            "quiet": {"when": "since_howl > 3", "disconfirms": "howl", "meets": "master"},
            "sulk": {"when": "meals > 1", "inhibits": {"herd": 3}},
        },
        emotions={"fear": {"learns": 0.1}, "relief": {}, "liking": {}, "disliking": {}},
    )


def live(temperament, step, steps, reborn):
    """What it feels after each step. If `reborn`, each step is taken by a new agent, from the last one's JSON."""
    rng, seen = random.Random(1), []
    parts = AffectiveModule(temperament), EventGenerator(temperament, ["x"])
    for count in range(steps):
        if reborn:
            saved = json.loads(json.dumps([part.save() for part in parts], allow_nan=False))
            parts = AffectiveModule(temperament), EventGenerator(temperament, ["x"])
            for part, its_own in zip(parts, saved, strict=True):
                part.restore(its_own)
        dog, generator = parts
        dog.advance(step)
        for _, event in generator.update({"x": rng.randrange(5)}, count * step):
            dog.feel(event)
        seen.append(
            (dog.emotions(), dog.active(), dog.cause(), dog.mood(), dog.attitudes(), dog.inhibits("herd"))
        )
    return seen


def test_saving_and_restoring_at_every_step_changes_nothing(eventful):
    plain = live(eventful, 0.73, 120, reborn=False)
    assert len({active and active.name for _, active, *_ in plain}) >= 3
    assert live(eventful, 0.73, 120, reborn=True) == plain


def test_an_agent_may_be_restored_to_another_place_in_a_batch(eventful):
    dog, pack = AffectiveModule(eventful), AffectiveModule(eventful, agents=3)
    dog.feel("howl")
    pack.restore(dog.save(), 2)
    for agent in (1, 2):
        pack.feel("quiet", agent)
    assert [pack.emotions(agent)["relief"].intensity for agent in (1, 2)] == pytest.approx([0, 0.15])


def test_what_another_temperament_saved_is_refused_and_nothing_is_lost(shepherd, eventful):
    dog = AffectiveModule(shepherd())
    dog.feel("kick")
    before = dog.save()
    with pytest.raises(ValueError, match="another temperament"):
        dog.restore(AffectiveModule(eventful).save())
    assert dog.save() == before

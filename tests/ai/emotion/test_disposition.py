import pytest

from ai.emotion import AffectiveModule

CROSS = {"type": "reproach", "threshold": 0.5, "decay": 1}


def thresholds(dog):
    return [emotion.threshold for emotion in dog.emotions().values()]


def test_a_good_mood_brings_pleasant_emotions_sooner_and_the_others_later(shepherd):
    dog = AffectiveModule(shepherd(mood={"baseline": 0.5, "sway": 0.2}))
    assert thresholds(dog) == pytest.approx([0.5 - 0.1, 0.3 + 0.1])


def test_mood_follows_feelings_slowly_and_outlasts_them(shepherd):
    dog = AffectiveModule(shepherd(mood={"rate": 0.05}, emotions={"cross": CROSS | {"decay": 0}}))
    dog.feel("kick")
    dog.advance(10)
    low = -0.4 * (1 - 0.995**100)
    assert dog.mood() == pytest.approx(low)
    dog.tune("cross", decay=1)
    dog.advance(10)
    assert dog.emotions()["cross"].intensity < 0.001 and low < dog.mood() < low / 2
    dog.advance(200)
    assert dog.mood() == pytest.approx(0, abs=0.001)


@pytest.mark.parametrize(("learns", "roused"), [(0.1, [False, False, True, True]), (0, [False] * 4)])
def test_a_slight_that_is_repeated_comes_to_offend(shepherd, learns, roused):
    dog = AffectiveModule(shepherd(emotions={"cross": CROSS | {"learns": learns}}, memory={"fades": 0}))
    for expected in roused:  # each kick is 0.4, and takes 0.04 off the threshold
        dog.feel("kick")
        assert bool(dog.active()) == expected
        dog.advance(15)


def test_habit_raises_a_threshold_up_to_a_limit_and_wears_off(shepherd):
    dog = AffectiveModule(
        shepherd(emotions={"cross": CROSS | {"learns": -0.2}}, memory={"limit": 0.1, "fades": 0.1})
    )
    for expected in (0.58, 0.6):
        dog.feel("kick")
        assert thresholds(dog)[1] == pytest.approx(expected)
    dog.advance(5)
    assert thresholds(dog)[1] == pytest.approx(0.5 + 0.1 * 0.99**50)


def test_ill_treatment_turns_pity_into_gloating(shepherd):
    dog = AffectiveModule(
        shepherd(
            attitudes={"master": 0.3},
            memory={"attitude": 0.5},
            events={"master_trips": {"others": {"master": -1}}},
            emotions={"pity": {}, "gloating": {}},
        )
    )
    for event in ("master_trips", "kick", "kick", "master_trips"):
        dog.feel(event)
    assert dog.attitudes() == {"master": pytest.approx(0.3 - 2 * 0.5 * 0.4)}
    assert [dog.emotions()[name].intensity for name in ("pity", "gloating")] == pytest.approx([0.3, 0.1])

import numpy as np
import pytest

from ai.emotion import AffectiveModule, Event
from ai.schema import DefinitionError


@pytest.fixture
def dog(shepherd):
    return AffectiveModule(shepherd())


def feel(dog, *names):
    return [dog.feel(Event(name)) for name in names][-1]


@pytest.mark.parametrize(
    ("event", "desirability"),
    [
        ("meal", 0.5 * 0.4),  # a necessary goal achieved only helps
        ("famine", -0.5),  # but lost, it loses the next
        ("gate_shut", 0.6 * 0.5),  # a sufficient goal achieves the next, which ranks second
        ("gate_open", -0.6 * 0.4 * 0.5),
        ("cubs", 0.1 - 0.4 * 0.5),
        ("kick", 0),
    ],
)
def test_desirability_travels_along_the_links(dog, event, desirability):
    assert feel(dog, event).desirability == pytest.approx(desirability)


def test_an_event_matters_more_once_a_feeling_has_put_its_goal_first(dog):
    feel(dog, "gate_shut", "gate_shut")
    assert dog.goal_order() == ("herd", "live")
    assert feel(dog, "gate_shut").desirability == pytest.approx(0.6)
    assert dog.active().intensity == 1


def test_a_recurring_goal_matters_less_just_after_it_was_met(dog):
    feel(dog, "meal")
    dog.advance(2.5)
    assert feel(dog, "meal").desirability == pytest.approx(0.2 / 4)


def test_a_broken_norm_raises_reproach_at_whoever_broke_it(dog):
    dog.feel(Event("kick", seconds=8.9))
    assert (dog.active().name, dog.active().target, dog.cause()) == ("cross", "master", "kicked for 9 s")
    assert dog.emotions()["glad"].intensity == 0
    assert dog.inhibits("herd") and not dog.inhibits("live")
    feel(dog, "pat")
    assert dog.emotions()["cross"].intensity == pytest.approx(0.4 - 0.25 * 0.4)


def test_distress_and_admiration_answer_to_the_other_side(shepherd):
    calm = {"threshold": 0.9, "decay": 0}
    dog = AffectiveModule(
        shepherd(emotions={"sad": calm | {"type": "distress"}, "awed": calm | {"type": "admiration"}})
    )
    feel(dog, "famine", "pat")
    levels = {name: emotion.intensity for name, emotion in dog.emotions().items()}
    assert levels == pytest.approx({"glad": 0, "cross": 0, "sad": 0.5, "awed": 0.4})


def test_the_emotion_furthest_above_its_threshold_is_active_but_the_present_one_has_a_head_start(dog):
    feel(dog, "kick")  # cross is 0.1 above
    for level, active in ((0.65, "cross"), (0.75, "glad")):
        dog.levels.intensity[0, 0] = level
        feel(dog, "sulk")
        assert dog.active().name == active


def test_an_emotion_lasts_until_it_is_well_under_its_threshold(dog):
    feel(dog, "kick")
    dog.advance(6.8)  # 0.4 * 0.99**68 is 0.2019
    assert dog.active().name == "cross"
    dog.advance(0.1)
    assert dog.active() is None
    assert not dog.inhibits("herd")


def test_an_active_emotion_hastens_the_decay_of_another(dog):
    feel(dog, "gate_shut", "gate_shut", "gate_shut", "kick")
    dog.advance(1)
    assert dog.emotions()["glad"].intensity == pytest.approx(0.99**10)
    assert dog.emotions()["cross"].intensity == pytest.approx(0.4 * 0.97**10)


@pytest.mark.parametrize("steps", [7, 144, 720, 1728])
def test_decay_does_not_depend_on_the_time_step(shepherd, steps):
    at_once, in_steps = dogs = [AffectiveModule(shepherd()) for _ in range(2)]
    for dog in dogs:
        feel(dog, "gate_shut", "gate_shut", "gate_shut", "kick")
    at_once.advance(12)  # glad ends on the way, and with it the hastening
    for _ in range(steps):
        in_steps.advance(12 / steps)
    assert in_steps.emotions() == at_once.emotions()


def test_an_event_inhibits_a_goal_for_its_time(dog):
    feel(dog, "sulk")
    dog.advance(2.9)
    assert dog.inhibits("herd")
    dog.advance(0.1)
    assert not dog.inhibits("herd")


def test_an_unknown_event_is_refused_with_the_nearest_name(dog):
    with pytest.raises(DefinitionError, match="did you mean 'kick'"):
        dog.feel("kik")


def test_an_event_can_be_stronger_or_weaker_than_its_definition(dog):
    assert dog.feel(Event("famine", strength=0.2)).desirability == pytest.approx(-0.1)


def test_agents_of_a_batch_do_not_touch_each_other(shepherd):
    temperament = shepherd(mood={"sway": 0.3, "rate": 0.2})
    pack, alone = AffectiveModule(temperament, agents=3), AffectiveModule(temperament)
    pack.feel("gate_shut", 0)
    pack.feel("kick", 1)
    pack.feel("kick", 2)
    alone.feel("kick")
    pack.advance(3, among=np.array([True, True, False]))
    alone.advance(3)
    assert pack.save(1) == alone.save()
    assert pack.emotions(2)["cross"].intensity == 0.4


def test_tuning_changes_one_agent_at_once(shepherd):
    pack = AffectiveModule(shepherd(), agents=2)
    for agent in range(2):
        pack.feel("kick", agent)
    pack.tune("cross", 0, threshold=0.6, decay=0)
    assert (pack.active(0), pack.active(1).name) == (None, "cross")
    pack.advance(1)
    assert [pack.emotions(agent)["cross"].intensity for agent in range(2)] == pytest.approx(
        [0.4, 0.4 * 0.99**10]
    )


def test_no_tuning_makes_an_emotion_endless(dog):
    dog.feel("kick")
    dog.tune("cross", threshold=-3, decay=7)
    dog.advance(5)
    assert dog.active() is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"goals": {"live": {"links": {"eat": "necessary"}}}},
            "cycle: (live > eat > live|eat > live > eat)",
        ),
        ({"goals": {"nap": {"links": {"live": "nesessary"}}}}, "did you mean 'necessary'"),
        ({"events": {"hug": {"norms": {"be_knid": 1}}}}, "unknown norm 'be_knid'"),
        ({"events": {"hug": {"confirms": "meal"}}}, "'meal' is no prospect"),
        ({"events": {"hug": {"disconfirms": "meel"}}}, "unknown event 'meel'"),
        ({"events": {"hug": {"others": {"cat": 1}}}}, "unknown attitude 'cat'"),
        ({"emotions": {"releif": {}}}, "needs a `type`.*did you mean 'relief'"),
        ({"emotions": {"sad": {"type": "distres"}}}, "did you mean 'distress'"),
        ({"tallies": {"meals": {"events": "meel", "within": 5}}}, "unknown event 'meel'"),
        (
            {"emotions": {"glad": {"type": "joy", "threshold": 1.5, "decay": 0}}},
            "'glad' .* at most 1, not 1.5",
        ),
        ({"emotions": {"glad": {"type": "joy", "threshold": 0.05, "decay": 0}}}, "above the hysteresis"),
        (
            {"emotions": {"glad": {"type": "joy", "threshold": 1, "decay": 0, "order": "live"}}},
            "each top goal",
        ),
    ],
)
def test_a_mistake_is_named(shepherd, change, message):
    with pytest.raises(DefinitionError, match=message):
        shepherd(**change)

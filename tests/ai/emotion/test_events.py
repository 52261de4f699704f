import numpy as np
import pytest

from ai.emotion import Event, EventGenerator
from ai.schema import DefinitionError


def timeline(temperament, values):
    """The (second, event) pairs when the fact `x` takes these values, one a second."""
    generator, found = EventGenerator(temperament, ["x"]), []
    for second, value in enumerate(values):
        events = generator.update({"x": np.array([float(value)])}, second, np.array([True]))
        found += [(second, event) for _, event in events]
    return found


@pytest.mark.parametrize(
    ("trigger", "values", "seconds"),
    [
        ({"when": "x"}, "011101", [1, 5]),
        ({"when": "x", "after": 2}, "0110111111", [6]),
        ({"when": "x", "after": 1, "every": 2}, "0111111000", [2, 4, 6]),
        ({"rises": "x"}, "0112213", [1, 3, 6]),
        ({"rises": "x", "after": 2}, "010000", [3]),
    ],
)
def test_an_event_comes_when_its_trigger_and_delay_say(shepherd, trigger, values, seconds):
    assert [second for second, _ in timeline(shepherd(events={"e": trigger}), values)] == seconds


def test_a_repeated_event_knows_how_long_its_cause_has_gone_on(shepherd):
    found = timeline(shepherd(events={"e": {"when": "x", "after": 2, "every": 3}}), "0111111")
    assert found == [(3, Event("e", 2)), (6, Event("e", 5))]


def test_an_event_can_follow_from_others(shepherd):
    events = {"bark": {"rises": "x"}, "hush": {"when": "3 <= since_bark < 99"}, "din": {"when": "barks >= 2"}}
    found = timeline(
        shepherd(events=events, tallies={"barks": {"events": "bark", "within": 4}}), "111112333333"
    )
    expected = [(0, "bark"), (3, "hush"), (5, "bark"), (6, "bark"), (7, "din"), (9, "hush")]
    assert [(second, event.name) for second, event in found] == expected


def test_only_the_agents_in_play_get_events(shepherd):
    generator = EventGenerator(shepherd(events={"e": {"when": "x"}}), ["x"], agents=3)
    assert generator.update({"x": np.array([1.0, 0, 1])}, 0, np.array([False, True, True])) == [
        (2, Event("e"))
    ]


@pytest.mark.parametrize("trigger", [{"when": "y > 1"}, {"rises": "y"}])
def test_a_trigger_may_read_only_the_facts_on_offer(shepherd, trigger):
    with pytest.raises(DefinitionError, match="unknown sense 'y'"):
        EventGenerator(shepherd(events={"e": trigger}), ["x"])


@pytest.fixture
def counting(shepherd):
    events = {"bark": {"rises": "x"}, "din": {"when": "barks >= 99"}, "too_many": {"when": "barks >= 100"}}
    return shepherd(events=events, tallies={"barks": {"events": "bark", "within": 100}})


def test_a_tally_counts_all_that_fall_in_its_time_however_many(counting):
    # At second 100 it knows the barks of seconds 1 to 99. From then on, one drops out for each new one.
    found = timeline(counting, range(300))
    assert [(second, event.name) for second, event in found if event.name != "bark"] == [(100, "din")]


def test_a_long_tally_is_saved_whole_and_leaves_the_rest_of_the_batch_as_it_would_be_alone(counting):
    pair, quiet, restored = (EventGenerator(counting, ["x"], agents) for agents in (2, 1, 1))
    for second in range(100):
        pair.update({"x": np.array([second, min(second, 3)])}, second)
        quiet.update({"x": min(second, 3)}, second)
    assert pair.save(1) == quiet.save()
    assert np.shape(quiet.save()["history"])[1] == 32  # as 1.0.0 saved it
    assert all(map(np.array_equal, pair.state(1), quiet.state(0)))
    restored.restore(pair.save(0))
    assert restored.update({"x": 99}, 100) == [(0, Event("din"))]
    pair.restore(quiet.save(), 0)
    assert pair.save(0) == quiet.save()


def test_a_cause_keeps_its_template_for_translation_and_may_hold_other_braces():
    cause = Event("late", seconds=4.6, who="the bard").in_words(template := "{who} took {seconds} s {sigh")
    assert cause == "the bard took 5 s {sigh"
    assert (cause.id, cause.values) == (template, {"seconds": "5", "who": "the bard"})

import random

import pytest

from ai.bt import Tree
from ai.bt.definition import CHAINS, RELABELS, TIMERS
from ai.schema import DefinitionError
from tests.ai.bench import VOCABULARY, Bench, assert_batch_equals_singles


def ticking(node):
    """A function that ticks the tree, and returns each node's status in reading order and the skills in use."""
    bench = Bench(Tree({"tree": node}, VOCABULARY))

    def tick(**senses):
        skills = bench(**senses)
        return bench.thoughts["nodes"], *skills

    return tick


def test_a_sequence_stops_at_the_first_failure():
    tick = ticking({"sequence": ["wave", {"if": "a"}, "walk"]})
    assert [tick(), tick(a=1)] == [("FSF.", "wave"), ("SSSS", "walk", "wave")]


def test_a_fallback_stops_at_the_first_success():
    tick = ticking({"fallback": [{"if": "a"}, "throw", "walk"]})
    assert [tick(a=1), tick(b=1), tick()] == [("SS..",), ("SFS.", "throw"), ("SFFS", "walk")]


def test_a_sequence_resumes_its_running_child_without_asking_the_earlier_ones():
    tick = ticking({"sequence": [{"if": "a"}, "travel", "wave"]})
    assert [tick(a=1), tick(), tick(arrived=1), tick()] == [
        ("RSR.", "travel"),
        ("R.R.", "travel"),
        ("S.SS", "wave"),
        ("FF..",),
    ]


def test_a_reactive_sequence_asks_again_and_halts_what_was_running():
    tick = ticking({"reactive_sequence": [{"if": "a"}, {"wait": 2}]})
    statuses = [tick(a=a)[0] for a in (1, 1, 0, 1, 1, 1)]
    assert statuses == ["RSR", "RSR", "FF.", "RSR", "RSR", "SSS"]


def test_a_reactive_fallback_halts_all_the_way_down():
    tick = ticking({"reactive_fallback": [{"if": "a"}, {"sequence": ["shout", "travel"]}]})
    assert [tick(), tick(), tick(a=1), tick()] == [
        ("RFRSR", "travel", "shout"),
        ("RFR.R", "travel"),
        ("SS...",),
        ("RFRSR", "travel", "shout"),
    ]


@pytest.mark.parametrize(
    ("name", "answers"), [("inverter", "FSR"), ("force_success", "SSR"), ("force_failure", "FFR")]
)
def test_decorators_change_a_finished_childs_answer(name, answers):
    children = [{"if": "true"}, {"if": "false"}, "travel"]
    assert "".join(ticking({name: child})()[0][0] for child in children) == answers


def test_a_timeout_gives_up_and_starts_afresh():
    tick = ticking({"timeout": {"seconds": 2, "do": "travel"}})
    assert [tick()[0] for _ in range(5)] == ["RR", "RR", "F.", "RR", "RR"]


def test_a_cooldown_starts_with_a_success():
    tick = ticking({"cooldown": {"seconds": 2, "do": "throw"}})
    assert [tick(b=b)[0] for b in (0, 1, 1, 1)] == ["FF", "SS", "F.", "SS"]


@pytest.mark.parametrize(
    ("node", "message", "location"),
    [
        ({"sequence": ["walk", "wavve"]}, "did you mean 'wave'", ("tree", "sequence", 1)),
        ({"sequense": ["walk"]}, "did you mean 'sequence'", ("tree", "sequense")),
        ({"fallback": []}, "one or more", ("tree", "fallback")),
        ({"inverter": {"if": "arived"}}, "did you mean 'arrived'", ("tree", "inverter", "if")),
        ({"if": "a", "wait": 1}, "one key", ("tree",)),
        ({"sequence": ["walk"] * 1000}, "at most 1000 nodes", ("tree",)),
    ],
)
def test_a_mistake_is_named_and_located(node, message, location):
    with pytest.raises(DefinitionError, match=message) as caught:
        ticking(node)
    assert caught.value.location == location


def random_node(rng, depth):
    if depth == 0:
        return rng.choice([{"if": "a"}, {"if": "not b"}, {"wait": 2}, *VOCABULARY.skills])
    name = rng.choice([*CHAINS, *CHAINS, *RELABELS, *TIMERS])
    if name in CHAINS:
        return {name: [random_node(rng, rng.randrange(depth)) for _ in range(3)]}
    child = random_node(rng, depth - 1)
    return {name: {"seconds": 2, "do": child} if name in TIMERS else child}


@pytest.mark.parametrize("seed", range(12))
def test_a_batch_behaves_as_its_agents_would_alone(seed):
    assert_batch_equals_singles(Tree({"tree": random_node(random.Random(seed), 4)}, VOCABULARY), seed)

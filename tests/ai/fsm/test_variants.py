import pickle
import random

import numpy as np
import pytest

from ai.brain import Decision
from ai.schema import DefinitionError
from tests.ai.bench import VOCABULARY, Bench, assert_batch_equals_singles, machine


def transition(to, when="true", **more):
    return {"to": to, "when": when, **more}


def stepping(factory):
    """A function that makes one decision, and returns the active states."""
    bench = Bench(factory)

    def step(**senses):
        bench(**senses)
        step.thoughts = bench.thoughts
        return " ".join(bench.thoughts["states"])

    return step


NESTED = {
    "out": {"transitions": [transition("busy", "a")]},
    "busy": {
        "do": "walk, wave",
        "transitions": [transition("out", "b")],
        "initial": "first",
        "states": {"first": {"transitions": [transition("second", "a")]}, "second": {"do": "run"}},
    },
}


def test_a_parent_starts_in_its_initial_state_and_a_childs_skill_overrules_its_own():
    bench = Bench(machine(NESTED))
    assert [bench(a=1), bench(a=1)] == [["walk", "wave"], ["run", "wave"]]
    assert bench.thoughts["states"] == {"busy": 1, "busy/second": 0}


def test_a_parents_transition_comes_before_its_childs_and_it_starts_over_next_time():
    step = stepping(machine(NESTED))
    assert [step(a=1), step(a=1, b=1), step(a=1), step(a=1), step(b=1), step(a=1)] == [
        "busy busy/first",
        "out",
        "busy busy/first",
        "busy busy/second",
        "out",
        "busy busy/first",
    ]


def test_states_are_left_from_the_inside_out_and_entered_from_the_outside_in(monkeypatch):
    old = {
        "exit": "run",
        "initial": "x",
        "states": {"x": {"exit": "walk", "transitions": [transition("new", "a", do="shout")]}},
    }
    new = {"enter": "wave", "initial": "y", "states": {"y": {"enter": "throw", "do": "travel"}}}
    around = {"enter": "walk", "exit": "walk", "initial": "old", "states": {"old": old, "new": new}}
    bench, used = Bench(machine({"around": around})), []
    bench()
    monkeypatch.setattr(Decision, "use", lambda self, skill, agents: len(agents) and used.append(skill))
    bench(a=1)
    assert used == ["walk", "run", "shout", "wave", "throw", "travel"]


def test_time_in_state_is_that_of_the_state_that_owns_the_transition():
    flicker = {"p": {"transitions": [transition("q")]}, "q": {"transitions": [transition("p")]}}
    busy = {"initial": "p", "states": flicker, "transitions": [transition("done", "time_in_state >= 2")]}
    step = stepping(machine({"busy": busy, "done": {}}))
    assert [step(), step(), step()] == ["busy busy/q", "busy busy/p", "done"]


def test_any_holds_an_agent_in_a_parent_but_lets_it_move_inside():
    step = stepping(machine(NESTED, any=[transition("busy", "arrived")]))
    assert [step(arrived=1), step(arrived=1, a=1, b=1), step(b=1)] == [
        "busy busy/first",
        "busy busy/second",
        "out",
    ]


def test_a_name_means_the_nearest_state_so_called_and_a_tie_is_refused():
    def room(*transitions):
        return {"initial": "door", "states": {"door": {"transitions": list(transitions)}, "bed": {}}}

    step = stepping(
        machine(
            {"left": room(transition("bed", "a"), transition("right/bed", "b")), "right": room(), "bed": {}}
        )
    )
    assert step(a=1) == "left left/bed"
    assert stepping(machine({"left": room(transition("right/bed")), "right": room()}))() == "right right/bed"
    with pytest.raises(DefinitionError, match="could be 'left/bed' or 'right/bed'"):
        machine({"left": room(), "right": room()}, any=[transition("bed")])


def test_stay_blocks_later_transitions_without_entering_again():
    here = {"enter": "shout", "transitions": [{"stay": True, "when": "a"}, transition("there")]}
    bench = Bench(machine({"here": here, "there": {"do": "run"}}))
    assert [bench(a=1), bench(a=1), bench()] == [["shout"], [], ["run"]]


def test_a_stay_uses_its_skills_while_it_holds_and_only_the_first_is_taken():
    stays = [{"stay": True, "when": "a", "do": "run, wave"}, {"stay": True, "when": "b", "do": "shout"}]
    bench = Bench(machine({"here": {"do": "walk", "transitions": stays}}))
    assert [bench(a=1), bench(a=1, b=1), bench(b=1), bench()] == [
        ["run", "wave"],
        ["run", "wave"],
        ["walk", "shout"],
        ["walk"],
    ]


def test_a_transition_to_the_present_state_uses_its_skills_too():
    bench = Bench(machine({"here": {"enter": "shout"}}, any=[{"to": "here", "when": "a", "do": "wave"}]))
    assert [bench(), bench(a=1), bench()] == [["shout"], ["wave"], []]


def test_a_parents_stay_acts_while_its_children_change():
    children = {"x": {"transitions": [{"to": "y", "when": "b"}]}, "y": {"do": "run"}}
    parent = {"initial": "x", "states": children, "transitions": [{"stay": True, "when": "a", "do": "wave"}]}
    assert Bench(machine({"parent": parent}))(a=1, b=1) == ["run", "wave"]


@pytest.mark.parametrize(
    ("here", "more", "warning"),
    [
        ({"priority": 2}, {}, "`priority` only matters"),
        ({"transitions": [{"pop": True, "when": "a"}]}, {}, "this pop is never taken"),
        ({}, {"max_active": 2}, "`max_active` limits nothing"),
        ({"enter": "run", "do": "walk"}, {}, "'walk' overrules 'run'"),
        ({"exit": "run, walk"}, {}, "'walk' overrules 'run'"),
        (
            {"do": "walk", "transitions": [{"to": "here", "when": "a", "do": "run"}]},
            {},
            "'walk' overrules 'run'",
        ),
    ],
)
def test_a_key_that_the_rest_of_the_machine_makes_useless_is_pointed_out(here, more, warning):
    [found] = machine({"here": here}, **more).lint()
    assert warning in found.message


def test_the_outline_tells_staying_from_resuming():
    transitions = [{"stay": True, "when": "a"}, {"pop": True, "when": "b"}, transition("here")]
    outline = machine({"here": {}}, any=transitions).outline()
    assert [(each["to"], each["stay"]) for each in outline["any"]] == [
        (None, True),
        (None, False),
        ("here", False),
    ]


def test_a_chance_is_rolled_at_each_decision_and_a_miss_falls_through():
    transitions = [transition("p", "a", chance=0.2), transition("q", "a", chance=0.5)]
    bench = Bench(
        machine({"start": {"transitions": transitions}, "p": {"do": "walk"}, "q": {"do": "run"}}), 5000
    )

    def shares(**senses):
        return np.bincount(bench.decide(**senses).choices[0], minlength=3) / 5000

    assert shares().tolist() == [1, 0, 0]
    assert shares(a=1) == pytest.approx([0.4, 0.2, 0.4], abs=0.025)
    assert shares(a=1) == pytest.approx([0.16, 0.28, 0.56], abs=0.025)


def test_a_transition_must_hold_without_a_break_for_the_latency():
    slow = {"latency": 2, "transitions": [transition("quick", "a")]}
    step = stepping(machine({"slow": slow, "quick": {"transitions": [transition("slow")]}}))
    assert [step(a=a) for a in (1, 1, 0, 1, 1)] == ["slow"] * 5
    assert step.thoughts["waiting"] == {"slow": 1}
    assert [step(a=1) for _ in range(5)] == ["quick", "slow", "slow", "slow", "quick"]


def test_each_transition_has_its_own_timer():
    slow = {"latency": 1, "transitions": [transition("p", "a"), transition("q", "b")]}
    step = stepping(machine({"slow": slow, "p": {}, "q": {}}))
    assert [step(a=1), step(b=1), step(a=1, b=1)] == ["slow", "slow", "q"]


def test_a_parents_latency_delays_leaving_it_and_not_moves_inside_it():
    step = stepping(machine(NESTED | {"busy": NESTED["busy"] | {"latency": 1}}, initial="busy"))
    assert [step(a=1, b=1), step(b=1)] == ["busy busy/second", "out"]


STACKED = {
    "work": {"enter": "shout", "transitions": [transition("rest", "time_in_state >= 3")]},
    "rest": {},
    "phone": {"priority": 1, "transitions": [{"pop": True, "when": "not a"}, transition("rest", "arrived")]},
    "fire": {"priority": 2, "transitions": [{"pop": True, "when": "not b"}]},
}
ALARMS = [transition("fire", "b", push=True), transition("phone", "a", push=True)]


def test_interruptions_nest_and_end_in_reverse_order():
    step = stepping(machine(STACKED, any=ALARMS))
    assert [step(a=1), step(a=1, b=1), step(a=1, b=1)] == ["phone", "fire", "fire"]
    assert step.thoughts["stack"] == ["work", "phone"]
    assert [step(a=1), step()] == ["phone", "work"]
    assert "stack" not in step.thoughts


def test_a_resumed_state_is_entered_again_and_its_clock_goes_on():
    bench = Bench(machine(STACKED, any=ALARMS))
    assert [bench(a=a) for a in (0, 0, 1, 1, 1, 0)] == [["shout"], [], [], [], [], ["shout"]]
    assert bench.thoughts["states"] == {"work": 2}
    bench()
    assert bench.thoughts["states"] == {"rest": 0}


def test_going_down_in_priority_forgets_the_interrupted_state_and_pop_then_does_nothing():
    states = STACKED | {
        "work": {"transitions": [transition("phone", push=True)]},
        "rest": {"transitions": [transition("phone")]},
    }
    step = stepping(machine(states))
    assert [step(), step(a=1, arrived=1), step(), step()] == ["phone", "rest", "phone", "phone"]


def test_an_interrupted_parent_resumes_in_the_child_that_it_was_in():
    step = stepping(machine(NESTED | {"fire": STACKED["fire"]}, initial="busy", any=ALARMS[:1]))
    assert [step(a=1), step(b=1), step()] == ["busy busy/second", "fire", "busy busy/second"]


def test_concurrent_states_act_and_move_side_by_side():
    states = {
        "legs": {"do": "walk", "transitions": [transition("hurry", "a")]},
        "hurry": {"do": "run"},
        "arms": {"do": "wave", "transitions": [transition("voice", "b")]},
        "voice": {"do": "shout"},
    }
    bench = Bench(machine(states, initial=["legs", "arms"]))
    assert [bench(), bench(a=1, b=1)] == [["walk", "wave"], ["run", "shout"]]


def test_a_transition_moves_one_token_and_only_the_first_enters_and_the_last_exits():
    pool = {"credits": 3, "exit": "wave", "transitions": [transition("sink")]}
    bench = Bench(machine({"pool": pool, "sink": {"enter": "shout"}}))
    assert [(bench(), bench.thoughts["credits"]) for _ in range(3)] == [
        (["shout"], {"pool": 2, "sink": 1}),
        ([], {"pool": 1, "sink": 2}),
        (["wave"], {"sink": 3}),
    ]


def test_a_token_waits_while_the_most_states_allowed_are_active():
    pool = {"credits": 3, "transitions": [transition("p", "a"), transition("q", "b")]}
    step = stepping(machine({"pool": pool, "p": {}, "q": {}}, max_active=2))
    assert [step(a=1), step(b=1), step(a=1), step(b=1)] == ["pool p", "pool p", "pool p", "p q"]


def test_a_brain_inherits_only_the_variants_that_it_uses():
    def variants(states, **more):
        return [base.__name__ for base in type(machine(states, **more).build(1)).__bases__]

    assert variants({"only": {}}) == ["TracedMachine"]
    assert variants(NESTED) == ["TracedMachine", "HierarchicalMachine"]
    assert variants(STACKED, any=ALARMS) == ["StackMachine", "TracedMachine"]


def test_a_pickled_brain_goes_on_where_it_was():
    bench = Bench(machine(NESTED | {"fire": STACKED["fire"]}, initial="busy", any=ALARMS[:1]))
    bench(a=1)
    bench(b=1)
    bench.brain = pickle.loads(pickle.dumps(bench.brain))
    assert bench() == ["run", "wave"]


def test_warnings_name_unreachable_states_useless_pushes_and_overruled_skills():
    states = {
        "start": {
            "do": "walk, run",
            "transitions": [transition("low", "a", push=True), transition("next"), transition("behind", "a")],
        },
        "next": {"initial": "p", "states": {"p": {}, "q": {}}},
        "low": {},
        "behind": {"initial": "r", "states": {"r": {}}},
    }
    assert [message for message, _ in machine(states).lint()] == [
        "state 'next/q' is unreachable: no transition leads to it",
        "state 'low' is unreachable: no transition leads to it",
        "state 'behind' is unreachable: no transition leads to it",
        "this push is never taken: 'low' needs a higher `priority`",
        "'run' overrules 'walk': both use the channel 'legs'",
    ]
    assert machine(STACKED, any=ALARMS).lint() == []


@pytest.mark.parametrize("seed", range(30))
def test_a_batch_behaves_as_its_agents_would_alone(seed):
    rng = random.Random(seed)

    def transitions(count):
        conditions = ["a", "b and not a", "time_in_state > 1", "arrived and b"]
        targets = [
            {"pop": True},
            {"stay": True},
            *({"to": name, "push": rng.random() < 0.4} for name in "pqrxy"),
        ]
        return [
            rng.choice(targets) | {"when": rng.choice(conditions), "chance": rng.choice([1, 1, 0.5])}
            for _ in range(count)
        ]

    def state(**more):
        skills = {key: rng.choice(list(VOCABULARY.skills)) for key in ("do", "enter", "exit")}
        settings = {"latency": rng.choice([0, 0, 1]), "priority": rng.randrange(3)}
        return skills | settings | {"transitions": transitions(3)} | more

    states = {"p": state(credits=rng.choice([1, 1, 3])), "q": state()}
    states["r"] = state(initial="x", states={"x": state(), "y": state()})
    assert_batch_equals_singles(machine(states, any=transitions(1), max_active=2), seed)


def test_the_thoughts_hold_the_exact_truth_of_each_transition_that_the_latest_decision_tested():
    states = {"near": {"transitions": [transition("far", "a > 17"), transition("far", "b")]}, "far": {}}
    bench = Bench(machine(states, any=[transition("near", "a < 0")]), agents=4)
    bench.decide(a=[17, 17.001, 17, 17], b=[0, 0, 1, 0], mask=[True, True, True, False])
    bench.decide(mask=[True, False, False, False])
    expected = [{"": "0", "near": digits} for digits in ("00", "10", "01")] + [{}]
    assert [bench.brain.thoughts(agent)["tested"] for agent in range(4)] == expected
    assert [bench.brain.batch_thoughts()[agent]["tested"] for agent in range(4)] == expected
    bench.decide(a=-1)
    assert [bench.brain.thoughts(agent)["tested"] for agent in range(2)] == [
        {"": "1", "near": "00"},
        {"": "1"},
    ]

import random

import numpy as np
import pytest

from ai.blackboard import TeamBoard
from ai.bt import Tree
from ai.bt.definition import COMPOSITES, DECORATORS
from ai.bt.node import Node
from ai.schema import DefinitionError
from tests.ai.bench import VOCABULARY, Bench, assert_batch_equals_singles


def ticking(node, **subtrees):
    """A function that ticks the tree, and returns each node's status in reading order and the skills in use."""
    bench = Bench(Tree({"tree": node, "subtrees": subtrees}, VOCABULARY))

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


def test_a_fallback_resumes_its_running_child_without_asking_the_earlier_ones():
    tick = ticking({"fallback": [{"if": "a"}, "travel"]})
    assert [tick()[0], tick(a=1)[0], tick(arrived=1)[0], tick(a=1)[0]] == ["RFR", "R.R", "S.S", "SS."]


def test_a_sequence_with_memory_keeps_its_place_through_failure_and_halting():
    steps = {"sequence_with_memory": ["shout", {"if": "a"}, "travel"]}
    tick = ticking({"guard": {"if": "not b", "do": steps}})
    senses = [{}, {}, {"a": 1}, {"b": 1}, {"arrived": 1}, {}]
    assert [tick(**now)[0] for now in senses] == ["FFSF.", "FF.F.", "RR.SR", "F....", "SS..S", "FFSF."]


def test_parallel_needs_all_by_default_and_leaves_finished_children_alone():
    tick = ticking({"parallel": ["wave", "travel", {"wait": 2}]})
    assert [tick(), tick(arrived=1), tick(), tick()] == [
        ("RSRR", "travel", "wave"),
        ("R.SR",),
        ("S..S",),
        ("RSRR", "travel", "wave"),
    ]


def test_parallel_fails_as_soon_as_enough_successes_are_out_of_reach():
    tick = ticking({"parallel": {"successes": 2, "do": [{"if": "a"}, {"if": "b"}, "travel"]}})
    assert [tick()[0], tick(a=1, b=1)[0], tick(a=1)[0], tick(arrived=1)[0]] == [
        "FFF.",
        "SSS.",
        "RSFR",
        "S..S",
    ]


def test_parallel_can_give_up_sooner():
    tick = ticking({"parallel": {"successes": 1, "failures": 1, "do": [{"if": "a"}, "wave"]}})
    assert tick() == ("FF.",)


def test_a_race_ends_with_its_first_success_and_halts_the_losers():
    tick = ticking({"race": [{"wait": 2}, {"if": "a"}, "travel"]})
    statuses = [tick(arrived=arrived)[0] for arrived in (0, 1, 0, 0, 0)]
    assert statuses == ["RRFR", "SR.S", "RRFR", "RR.R", "SS.."]
    assert ticking({"race": [{"if": "a"}, "throw"]})() == ("FFF",)


def test_random_draws_by_weight_and_keeps_to_a_running_child():
    bench = Bench(
        Tree({"tree": {"random": {"weights": [1, 0, 3], "do": ["travel", "run", "walk"]}}}, VOCABULARY), 4000
    )
    first, second = (
        np.array([decision.skills(i) for i in range(4000)]) for decision in (bench.decide(), bench.decide())
    )
    assert (first == "walk").mean() == pytest.approx(3 / 4, abs=0.025)
    assert not (first == "run").any()
    assert (second[first == "travel"] == "travel").all()
    assert (second == "walk").mean() == pytest.approx(9 / 16, abs=0.025)


def test_repeat_goes_round_once_a_tick_and_a_failure_starts_the_count_over():
    tick = ticking({"repeat": {"times": 3, "do": "throw"}})
    assert [tick(b=b)[0] for b in (1, 1, 0, 1, 1, 1, 1)] == ["RS", "RS", "FF", "RS", "RS", "SS", "RS"]


def test_repeat_without_times_never_ends():
    tick = ticking({"repeat": {"sequence": ["wave"]}})
    assert {tick() for _ in range(20)} == {("RSS", "wave")}


def test_retry_gives_up_after_its_last_attempt():
    tick = ticking({"retry_until_successful": {"times": 2, "do": "throw"}})
    assert [tick(b=b)[0] for b in (0, 0, 0, 1, 0)] == ["RF", "FF", "RF", "SS", "RF"]


def test_a_delay_waits_before_its_child_and_not_while_the_child_runs():
    tick = ticking({"delay": {"seconds": 2, "do": "travel"}})
    assert [tick(arrived=n == 4)[0] for n in range(6)] == ["R.", "R.", "RR", "RR", "SS", "R."]


def test_a_guard_aborts_its_running_child():
    tick = ticking({"guard": {"if": "a", "do": {"wait": 2}}})
    assert [tick(a=a)[0] for a in (1, 1, 0, 1, 1, 1)] == ["RR", "RR", "F.", "RR", "RR", "SS"]


def test_every_lets_each_nth_tick_through_and_a_running_child_finish():
    tick = ticking({"every": {"ticks": 2, "do": {"wait": 1}}})
    assert [tick()[0] for _ in range(6)] == ["F.", "RR", "SS", "F.", "RR", "SS"]


def test_each_use_of_a_subtree_has_its_own_memory():
    tick = ticking({"sequence": [{"subtree": "Rest"}, {"subtree": "rest"}]}, rest={"wait": 1})
    assert [tick()[0] for _ in range(3)] == ["RRR..", "RSSRR", "S..SS"]


def test_halting_reaches_every_running_descendant_exactly_once(monkeypatch):
    halted, halt = [], Node.halt

    def noting(node, agents):
        if (agents & node.running).any():
            halted.append(node.label)
        halt(node, agents)

    monkeypatch.setattr(Node, "halt", noting)
    busy = {"parallel": [{"timeout": {"seconds": 9, "do": "travel"}}, "wave", {"repeat": {"wait": 9}}]}
    tick = ticking({"reactive_fallback": [{"if": "a"}, busy]})
    tick(), tick(a=1), tick(a=1)
    assert halted == ["parallel 3 of 3", "timeout 9", "travel", "repeat", "wait 9"]


def test_conditions_read_what_set_wrote_in_this_tick_and_in_earlier_ones():
    count = {"set": {"seen": "seen + a", "twice": "2 * seen", "odd": "1 / b"}}
    bench = Bench(Tree({"tree": {"sequence": [count, {"if": "twice >= 4"}, "wave"]}}, VOCABULARY))
    assert [bench(a=1), bench(), bench(a=1)] == [[], [], ["wave"]]
    assert bench.thoughts["board"] == {"seen": 2, "twice": 4, "odd": 1e15}


def test_a_team_shares_entries_across_brains_and_other_teams_do_not_see_them():
    entries = {}
    lookout = Tree({"tree": {"sequence": [{"if": "a"}, {"set": {"team.alarm": "b"}}]}}, VOCABULARY)
    follower = Tree({"tree": {"sequence": [{"if": "team.alarm == 7"}, "run"]}}, VOCABULARY)
    lookouts = Bench(lookout, 4, team=TeamBoard(np.array([0, 0, 0, 1]), 2, entries))
    followers = Bench(follower, 2, team=TeamBoard(np.array([1, 0]), 2, entries))
    lookouts.decide(a=np.array([1, 1, 0, 0]), b=np.array([5, 7, 9, 7]))
    decision = followers.decide()
    assert [decision.skills(0), decision.skills(1)] == [[], ["run"]]


@pytest.mark.parametrize(
    ("node", "message", "location"),
    [
        ({"sequence": ["walk", "wavve"]}, "did you mean 'wave'", ("tree", "sequence", 1)),
        ({"sequense": ["walk"]}, "did you mean 'sequence'", ("tree", "sequense")),
        ({"fallback": []}, "one or more", ("tree", "fallback")),
        ({"inverter": {"if": "arived"}}, "did you mean 'arrived'", ("tree", "inverter", "if")),
        ({"if": "a", "wait": 1}, "one key", ("tree",)),
        ({"guard": {"if": "arived", "do": "run"}}, "did you mean 'arrived'", ("tree", "guard", "if")),
        ({"guard": {"do": "run"}}, "'if' is missing", ("tree", "guard", "if")),
        ({"timeout": {"seconds": 1}}, "'do' is missing", ("tree", "timeout")),
        ({"repeat": {"tims": 2, "do": "run"}}, "did you mean 'times'", ("tree", "repeat", "tims")),
        ({"inverter": ["run", "wave"]}, "takes one node", ("tree", "inverter")),
        ({"parallel": {"successes": 2, "do": ["run"]}}, "more than its 1", ("tree", "parallel", "successes")),
        ({"random": {"weights": [1], "do": ["run", "walk"]}}, "one weight", ("tree", "random", "weights")),
        ({"set": {"my count": 1}}, "cannot name an entry", ("tree", "set", "my count")),
        ({"set": {"count": "cont + 1"}}, "did you mean 'count'", ("tree", "set", "count")),
        ({"subtree": "nowhere"}, "unknown subtree 'nowhere'", ("tree", "subtree")),
        ({"sequence": ["walk"] * 1000}, "at most 1000 nodes", ("tree",)),
    ],
)
def test_a_mistake_is_named_and_located(node, message, location):
    with pytest.raises(DefinitionError, match=message) as caught:
        ticking(node)
    assert caught.value.location == location


def test_an_entry_hides_a_sense_of_the_same_name_with_a_warning():
    node = {"sequence": [{"set": {"a": "a + 1"}}, {"if": "a == 2"}, "walk"]}
    tick = ticking(node)
    assert [tick(a=7), tick(a=7)] == [("FSF.",), ("SSSS", "walk")]
    [(warning, location)] = Tree({"tree": node}, VOCABULARY).lint()
    assert "'a' is also a sense" in warning and location == ("tree", "sequence", 0, "set", "a")


def test_a_subtree_that_includes_itself_is_refused_even_if_unused():
    with pytest.raises(DefinitionError, match="'one' includes itself: one > two > one") as caught:
        ticking("walk", one={"inverter": {"subtree": "two"}}, two={"subtree": "one"})
    assert caught.value.location == ("subtrees", "two", "subtree")


def test_subtrees_that_multiply_are_refused_without_being_grown():
    levels = {f"s{i}": {"sequence": [{"subtree": f"s{i + 1}"}] * 9} for i in range(30)}
    with pytest.raises(DefinitionError, match="at most 1000 nodes"):
        ticking({"subtree": "s0"}, **levels, s30="walk")


def test_warnings_name_dead_branches_unused_subtrees_and_unset_team_entries():
    branches = ["throw", {"if": "team.alram"}, {"sequence": [{"set": {"team.alarm": 1}}, "walk"]}, "run"]
    tree = Tree({"tree": {"fallback": branches}, "subtrees": {"spare": "wave"}}, VOCABULARY)
    assert tree.lint() == [
        ("subtree 'spare' is never used", ("subtrees", "spare")),
        ("this node is unreachable: the one before it never fails", ("tree", "fallback", 3)),
        ("this tree never sets 'team.alram'; did you mean 'team.alarm'?", ("tree", "fallback", 1, "if")),
    ]


SETTINGS = {
    "parallel": {"successes": 2},
    "random": {"weights": [1, 2, 1]},
    "repeat": {"times": 2},
    "retry_until_successful": {"times": 3},
    "guard": {"if": "a or count > 2"},
    "every": {"ticks": 2},
} | {name: {"seconds": 2} for name in ("timeout", "delay", "cooldown")}
LEAVES = [{"if": "a"}, {"if": "count < 2"}, {"wait": 2}, {"set": {"count": "(count + 1) * b"}}]


def random_node(rng, depth, leaves):
    if depth == 0:
        return rng.choice([*leaves, *VOCABULARY.skills])
    name = rng.choice([*COMPOSITES, *COMPOSITES, *DECORATORS])
    if name in COMPOSITES:
        below = [random_node(rng, depth - rng.choice([1, 1, depth]), leaves) for _ in range(3)]
    else:
        below = random_node(rng, depth - 1, leaves)
    return {name: SETTINGS.get(name, {}) | {"do": below}}


@pytest.mark.parametrize("seed", range(30))
def test_a_batch_behaves_as_its_agents_would_alone(seed):
    rng = random.Random(seed)
    subtrees = {"shared": random_node(rng, 2, LEAVES), "counter": LEAVES[-1]}
    root = random_node(rng, 4, [*LEAVES, {"subtree": "shared"}])
    assert_batch_equals_singles(Tree({"tree": root, "subtrees": subtrees}, VOCABULARY), seed)


def test_an_eager_loop_starts_a_child_that_was_running_again_at_once():
    lap = {"sequence": ["wave", {"wait": 1}]}
    tick = ticking({"repeat": {"times": 2, "eager": True, "do": lap}})
    assert [tick(), tick(), tick()] == [("RRSR", "wave"), ("RRSR", "wave"), ("SS.S",)]


def test_a_stepwise_sequence_pauses_only_after_a_child_that_succeeds_at_once():
    tick = ticking({"sequence_with_memory": {"stepwise": True, "do": ["wave", {"wait": 1}, "walk"]}})
    assert [tick(), tick(), tick()] == [("RS..", "wave"), ("R.R.",), ("S.SS", "walk")]


@pytest.mark.parametrize("seed", range(3))
def test_eager_and_stepwise_nodes_keep_the_agents_of_a_batch_apart(seed):
    steps = {"sequence_with_memory": {"stepwise": True, "do": [LEAVES[-1], "travel", {"if": "a"}, "wave"]}}
    retry = {"retry_until_successful": {"times": 2, "eager": True, "do": steps}}
    assert_batch_equals_singles(Tree({"tree": {"repeat": {"eager": True, "do": retry}}}, VOCABULARY), seed)


@pytest.mark.parametrize(("numbers", "answer"), [("exact", "F"), ("btcpp", "S")])
@pytest.mark.parametrize("test", ["0.1 + 0.2 == 0.3", "0 / 0 < 1", "large > 1e15"])
def test_numbers_can_be_those_of_behaviortree_cpp(numbers, answer, test):
    tree = {"sequence": [{"set": {"large": "1e20"}}, {"if": test}]}
    bench = Bench(Tree({"tree": tree, "numbers": numbers}, VOCABULARY))
    bench()
    assert bench.thoughts["nodes"][0] == answer

import numpy as np
import pytest

from ai.brain import Sense, Situation, Skill, Vocabulary
from ai.goals import Hierarchy
from ai.rng import CounterRng
from ai.schema import DefinitionError

SENSES = ("hungry", "tired", "at_table", "fed", "fire", "has_food", "eat_rank", "rest_rank")
VOCABULARY = Vocabulary(
    [Sense(name, "") for name in SENSES],
    [Skill(name, "body", "") for name in ("walk", "chew", "run", "beg", "nap")],
)
DAY = {
    "top": [
        {"goal": "eat", "wanted": "hungry", "keep": "at_table", "rank": "eat_rank"},
        {"goal": "rest", "wanted": "tired", "rank": "rest_rank"},
    ],
    "goals": {
        "eat": {
            "plans": [
                {"when": "fire", "steps": "run"},
                {"when": "not fed", "steps": ["go", "chew"]},
                {"steps": "beg"},
            ]
        },
        "go": {"do": "walk", "until": "at_table"},
        "chew": {"do": "chew", "needs": "has_food", "says": "Yum"},
        "run": {"do": "run", "seconds": 2},
        "beg": {"do": "beg"},
        "rest": {"do": "nap"},
    },
}


class Agents:
    """Decides once a second."""

    def __init__(self, definition=DAY, count=1):
        self.brain, self.count, self.time = Hierarchy(definition, VOCABULARY).build(count), count, 0

    def decide(self, mask=True, **given):
        values = dict.fromkeys(SENSES, 0) | {"eat_rank": 1, "rest_rank": 2, "has_food": 1} | given
        senses = {name: np.full(self.count, value, float) for name, value in values.items()}
        self.time += 1
        situation = Situation(
            senses, np.full(self.count, mask), np.full(self.count, self.time), CounterRng.seeded(0)
        )
        decision = self.brain.decide(situation)
        return [skill for agent in range(self.count) for skill in decision.skills(agent)]


def test_the_steps_of_a_plan_follow_each_other_without_a_gap():
    agent = Agents()
    assert agent.decide(hungry=1) == ["walk"]
    assert agent.brain.thoughts(0)["goals"] == ["eat", "go"]
    assert agent.decide(hungry=1, at_table=1) == ["chew"]
    assert agent.brain.thoughts(0)["says"] == "Yum"
    assert agent.decide(hungry=1, fed=1) == ["chew"], "a plan outlives its condition"


def test_an_earlier_plan_cuts_in_and_the_interrupted_one_starts_afresh():
    agent = Agents()
    agent.decide(hungry=1, at_table=1)
    assert agent.decide(hungry=1, fire=1) == ["run"]
    assert [agent.decide(hungry=1) for _ in range(2)] == [["run"], ["walk"]]


def test_a_failed_step_hands_over_to_a_later_plan():
    assert Agents().decide(hungry=1, at_table=1, has_food=0) == ["beg"]


@pytest.mark.parametrize(
    ("ranks", "skill", "order"),
    [((1, 2), "walk", ["eat", "rest"]), ((2, 1), "nap", ["rest", "eat"]), ((0, 2), "nap", ["rest", "eat"])],
)
def test_senses_reorder_or_inhibit_the_top_goals(ranks, skill, order):
    agent = Agents()
    assert agent.decide(hungry=1, tired=1, eat_rank=ranks[0], rest_rank=ranks[1]) == [skill]
    assert agent.brain.thoughts(0)["goal_order"] == order


def test_an_inhibited_goal_is_left_alone_even_with_nothing_else_to_do():
    assert Agents().decide(hungry=1, eat_rank=0) == []
    assert Agents(DAY | {"otherwise": "rest"}).decide(hungry=1, eat_rank=0) == ["nap"]


def test_keep_holds_on_to_a_goal_but_does_not_start_it():
    agent = Agents()
    assert agent.decide(at_table=1, tired=1) == ["nap"]
    agent.decide(hungry=1)
    assert agent.decide(at_table=1, tired=1) == ["chew"]


def test_agents_in_a_batch_keep_their_own_stacks_and_sleepers_are_untouched():
    agents = Agents(count=2)
    assert agents.decide(hungry=1, at_table=[1, 0]) == ["chew", "walk"]
    assert agents.decide(mask=[False, True], tired=1) == ["nap"]
    assert agents.decide(hungry=1) == ["chew", "walk"]


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ({"go": {"plans": [{"steps": "eat"}]}}, "own subgoal: eat > go > eat"),
        ({"go": {"plans": [{"steps": "chw"}]}}, "unknown goal 'chw'; did you mean 'chew'"),
        ({"go": {"do": "wlak"}}, "unknown skill 'wlak'"),
        ({"go": {"until": "at_tabel"}}, "unknown sense 'at_tabel'"),
        ({"go": {"do": "walk", "plans": [{"steps": "beg"}]}}, "cannot have `do`"),
        ({f"g{i}": {"plans": [{"steps": [f"g{i + 1}"] * 2}]} for i in range(40)} | {"g40": {}}, "expands to"),
    ],
)
def test_a_mistake_is_named(goals, message):
    with pytest.raises(DefinitionError, match=message):
        Hierarchy(DAY | {"goals": DAY["goals"] | goals}, VOCABULARY)


def test_a_goal_lower_in_the_order_is_explained_as_the_first_that_is_wanted():
    agents = Agents()
    agents.decide(tired=1)
    assert agents.brain.thoughts(0)["why"] == "rest is the first goal that is wanted: tired"


def test_a_failure_deep_down_is_passed_up_until_some_goal_has_another_plan():
    goals = {"eat": {"plans": [{"steps": ["dine", "rest"]}, {"steps": "beg"}]}}
    goals |= {"dine": {"plans": [{"steps": "sit"}]}, "sit": {"plans": [{"steps": ["go", "chew"]}]}}
    agent = Agents(DAY | {"goals": DAY["goals"] | goals})
    assert agent.decide(hungry=1, at_table=1) == ["chew"]
    assert agent.brain.thoughts(0)["goals"] == ["eat", "dine", "sit", "chew"]
    assert agent.decide(hungry=1, has_food=0) == ["beg"]
    assert agent.brain.thoughts(0)["goals"] == ["eat", "beg"]


def test_a_plan_that_has_failed_cuts_in_again_unless_its_condition_repeats_what_it_needs():
    def skills(when):
        plans = [{"when": when, "steps": "chew"}, {"steps": ["run", "beg"]}]
        agent = Agents(DAY | {"goals": DAY["goals"] | {"eat": {"plans": plans}}})
        return [skill for _ in range(4) for skill in agent.decide(hungry=1, has_food=0)]

    assert skills("true") == ["run"] * 4
    assert skills("has_food") == ["run", "run", "beg", "beg"]

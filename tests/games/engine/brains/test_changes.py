"""The changes that each kind of brain offers to a diagnosis."""

import itertools
import json
from pathlib import Path

import numpy as np
import pytest

from ai.brain import Situation
from ai.conditions import Condition
from ai.named_numbers import named_numbers
from ai.rng import CounterRng
from games.app.catalogue import load_game
from games.engine.brains.changes import Editor
from games.engine.brains.condition_changes import Rewriter
from games.engine.brains.loading import load_brain, read_brain
from games.engine.brains.numbers import numbers_in
from games.engine.brains.parameters import with_source
from games.engine.brains.registry import kind_of

TANKS = load_game("tanks")

TREE = """\
kind: bt
parameters: {pause: 2}
tree:
  Fallback:
    - sequence: [{if: distance < 9}, retreat]
    - cooldown: {seconds: 6, do: {subtree: Rest}}
    - random: {weights: [1, 3], do: [chase, aim]}
subtrees:
  Rest: {sequence: [stop, {wait: pause}]}
"""

MACHINE = """\
kind: fsm
initial: Hunt
states:
  Hunt:
    do: chase, lead
    transitions:
      - {to: fight, when: &near visible and distance < 20}
  fight:
    do: [lead, fire]
    transitions:
      - {to: fight, when: *near}
      - {to: hunt, when: true, chance: 0.6}
"""


def offered(text, game=TANKS):
    brain = read_brain(game, text.encode(), Path("mine.yaml"))
    return list(kind_of(brain).changes(game, brain))


def body_after(changes, line, fault, advice=""):
    [change] = [
        each for each in changes if each.line == line and fault in each.fault and advice in each.advice
    ]
    return json.loads(change.source)


@pytest.fixture
def without_switches(monkeypatch):
    monkeypatch.setattr(Editor, "with_switches", lambda self, changes: list(changes))


def test_a_condition_is_reversed_shortened_and_joined_the_other_way():
    texts = {each.text for each in Rewriter("not a and (b < 2 or c > 0)", "_").rewrites()}
    assert texts == {
        "a and (b < 2 or c > 0)",
        "not a and (b >= 2 or c > 0)",
        "not a and (b < 2 or c < 0)",
        "b < 2 or c > 0",
        "not a",
        "not a and b < 2",
        "not a and c > 0",
        "not a or (b < 2 or c > 0)",
        "not a and (b < 2 and c > 0)",
    }


@pytest.mark.parametrize(
    "text", ["a", "a < 2", "not (a or b == 1) and 0 < c < 2", "a - 1 or not b and c >= 1"]
)
def test_a_switch_has_the_effect_of_its_rewritten_text(text):
    values = dict(zip("abc", np.array(list(itertools.product([0.0, 1.0, 2.0], repeat=3))).T, strict=True))
    rewriter, everyone = Rewriter(text, "_"), np.ones(27, bool)
    switched = [(each.text, each.switched) for each in rewriter.rewrites() if each.switched]
    assert switched
    for plain, switch in [(text, {}), *switched]:
        with named_numbers(rewriter.switches | switch):
            holds = Condition(rewriter.with_switches()).holds(values, everyone)
        assert holds.tolist() == Condition(plain).holds(values, everyone).tolist(), plain


def test_a_trees_branches_are_removed_swapped_and_unwrapped(without_switches):
    changes, near = offered(TREE), {"sequence": [{"if": "distance < 9"}, "retreat"]}
    rest = {"cooldown": {"seconds": "6", "do": {"subtree": "Rest"}}}
    dice = {"random": {"weights": ["1", "3"], "do": ["chase", "aim"]}}

    def branches(*words):
        return body_after(changes, *words)["tree"]["fallback"]

    assert branches(5, "the branch with “retreat” does more harm") == [rest, dice]
    assert branches(5, "comes before the branch with “rest”") == [rest, near, dice]
    assert branches(7, "comes too late") == [dice, near, rest]
    assert branches(6, "“cooldown” does more harm") == [near, {"subtree": "Rest"}, dice]
    assert branches(6, "too high")[1]["cooldown"]["seconds"] == "2"
    assert branches(7, "“chase” does more harm")[2] == {"random": {"weights": ["3"], "do": ["aim"]}}
    assert branches(7, "“aim” is the wrong skill")[2]["random"]["do"] == ["chase", "lead"]
    assert list(body_after(changes, 4, "does not look back")["tree"]) == ["reactive_fallback"]


def test_a_machines_shared_condition_changes_in_every_alias(without_switches):
    changes = offered(MACHINE)
    states = body_after(changes, 7, "“distance < 20” is the wrong way round")["states"]
    assert [state["transitions"][0]["when"] for state in states.values()] == [
        "visible and distance >= 20"
    ] * 2
    assert not [each for each in changes if each.line == 11 and "wrong way round" in each.fault]
    assert body_after(changes, 5, "has no gun skill")["states"]["hunt"]["do"] == ["chase", "lead", "fire"]
    assert body_after(changes, 12, "too low")["states"]["fight"]["transitions"][1]["chance"] == "1"


@pytest.mark.parametrize(("game_name", "name"), [("tanks", "stack"), ("tanks", "fsm"), ("hexwar", "bt")])
def test_a_brain_with_switches_decides_as_each_changed_text_does(game_name, name, monkeypatch):
    game = load_game(game_name)
    brain, agents = load_brain(game, name), 60
    kind = kind_of(brain)
    switched = list(kind.changes(game, brain))
    monkeypatch.setattr(Editor, "with_switches", lambda self, changes: list(changes))
    pairs = [pair for pair in zip(switched, kind.changes(game, brain), strict=True) if pair[0].values][::4]

    def choices(change):
        mind = kind.factory_with(game, with_source(game, brain, change.source), change.values).build(agents)
        rng, keys = np.random.default_rng(1), CounterRng.seeded(1, np.arange(agents))
        senses = [
            {n: rng.choice([0.0, 1, 3, 20, 70], agents) for n in game.vocabulary.senses} for _ in range(6)
        ]
        situations = (Situation(each, np.ones(agents, bool), np.zeros(agents), keys) for each in senses)
        return np.array([mind.decide(situation).choices for situation in situations]).tobytes()

    assert len({choices(plain) for _, plain in pairs}) > 1
    assert all(choices(with_switch) == choices(plain) for with_switch, plain in pairs)


def test_a_condition_too_long_for_switches_is_still_changed():
    long = " and ".join(f"distance < {number}" for number in range(20, 40))
    changes = offered(MACHINE.replace("when: true", f"when: {long}"))
    [change] = [each for each in changes if each.fault == "“distance < 39” is the wrong way round"]
    assert not change.values and b"distance >= 39" in change.source


def test_borrowed_goals_are_changed_but_have_no_line():
    own = "kind: goals\nlike: stoic\ngoals:\n  strike: {do: [charge, strike], seconds: 0.3}\n"
    changes = offered(own, load_game("squad"))
    assert body_after(changes, 4, "too low")["goals"]["strike"]["seconds"] == "0.9"
    tops = body_after(changes, None, "the goal “survive” does more harm")["top"]
    assert [top["goal"] for top in tops] == ["protect_team", "eliminate_enemies"]


def test_a_searchs_numbers_are_moved():
    changes = offered("kind: search\nbudget: 100\n", load_game("hexwar"))
    assert [(each.line, json.loads(each.source)["budget"]) for each in changes] == [(2, "33"), (2, "300")]


@pytest.mark.parametrize(
    ("game_name", "name"),
    [("tanks", "hierarchical"), ("squad", "bt"), ("squad", "stoic"), ("tanks", "utility"), ("tanks", "goap")],
)
def test_each_written_part_is_a_part_of_the_brain_on_a_line_that_names_it(game_name, name):
    game = load_game(game_name)
    brain = load_brain(game, name)
    kind, lines = kind_of(brain), brain.source.decode().split("\n")
    written, parts = kind.written_parts(game, brain), kind.factory(game, brain).build(1).parts()
    assert [each.part.label.rpartition("/")[2] for each in written] == [label for label, _ in parts]
    assert all(
        label.split()[0] in lines[each.lines[0] - 1] for each, (label, _) in zip(written, parts, strict=True)
    )


UTILITY = """\
kind: utility
options:
  Hunt: {do: chase, weight: &low '0.25'}
  flee:
    do: retreat
    when: health < 40
    weight: 2 * visible
    considerations:
      - {input: health - enemy_health, from: 10, to: -30, floor: *low}
"""
PLANNER = """\
kind: goap
goals: {win: {achieve: not enemies, priority: 2}}
actions:
  hunt: {do: chase, effects: visible, cost: 3}
  shoot: {do: fire, preconditions: [visible, reloaded], effects: not enemies}
"""


def test_options_are_removed_and_curves_are_changed():
    changes = offered(UTILITY)
    assert list(body_after(changes, 3, "the option “hunt” does more harm")["options"]) == ["flee"]
    [reversed_] = body_after(changes, 9, "runs the wrong way")["options"]["flee"]["considerations"]
    assert (reversed_["from"], reversed_["to"]) == ("-30", "10")
    [bent] = body_after(changes, 9, "wrong curve", "quadratic")["options"]["flee"]["considerations"]
    assert bent["curve"] == "quadratic"


def test_a_planners_actions_and_preconditions_are_removed():
    changes = offered(PLANNER)
    assert list(body_after(changes, 4, "the action “hunt”")["actions"]) == ["shoot"]
    assert body_after(changes, 5, "precondition “visible”")["actions"]["shoot"]["preconditions"] == [
        "reloaded"
    ]
    assert body_after(changes, None, "keeps a plan")["replan_after"] == "0"


@pytest.mark.parametrize(
    ("text", "labels", "old"),
    [
        (
            UTILITY,
            ["line 6: health < 40", "line 3: weight", "line 9: from", "line 9: to"],
            [40, 0.25, 10, -30],
        ),
        (PLANNER, ["line 2: priority", "line 4: cost"], [2, 3]),
    ],
)
def test_a_plain_number_in_place_of_a_formula_can_be_tuned_within_one_batch(text, labels, old):
    found = numbers_in(TANKS, read_brain(TANKS, text.encode(), Path("mine.yaml")))
    assert [(each.label, each.parameter.value) for each in found.numbers.values()] == [
        *zip(labels, old, strict=True)
    ]
    assert not any(each["fixed"] for each in found.brain.outline["parameters"].values())
    assert found.written({f"_{len(old)}": 7}).source.decode() == text.replace(f": {old[-1]}", ": 7")

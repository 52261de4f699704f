import re
from pathlib import Path

import numpy as np
import pytest

from ai.agent import Agent
from ai.brain import AnyVocabulary
from ai.named_numbers import named_numbers
from ai.schema import DefinitionError
from ai.utility import Reasoner
from ai.utility.curves import CURVES
from tests.ai.bench import Bench, assert_batch_equals_singles, written

PAGE = (Path(__file__).parents[3] / "docs/utility.md").read_text(encoding="utf-8")
RISING = "considerations: [{input: a, from: 0, to: 10}]"


def reasoner(options, more="", **keys):
    return written(Reasoner, f"{more}\noptions: {{{options}}}", **keys)


def score(consideration, **senses):
    bench = Bench(reasoner(f"go: {{considerations: [{consideration}]}}"))
    bench(**senses)
    return bench.thoughts["scores"]["go"]


def test_the_manuals_example_scores_as_it_says(tmp_path):
    (path := tmp_path / "tank.yaml").write_text(re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[0])
    senses = {"visible": True, "distance": 19, "health": 40, "kit_distance": 10}
    tank = Agent(path, senses, ["chase", "circle", "lead", "fire", "fetch_kit"])
    assert tank.tick(0.1, **senses) == ["fetch_kit"] and tank.active == ["repair"]
    stated = {
        name: float(n) for name, n in re.findall(r"^\| `(\w+)` \| [\d.]+ \|[^|]*\| ([\d.]+) \|$", PAGE, re.M)
    }
    assert tank._brain.thoughts(0)["scores"] == pytest.approx(stated, abs=0.005)


@pytest.mark.parametrize("curve", CURVES)
def test_each_curve_has_the_values_in_the_manual_and_is_flat_beyond_its_ends(curve):
    stated = [float(cell) for cell in re.search(rf"^\| `{curve}` \|(.*)", PAGE, re.M)[1].split("|")[:4]]
    for start, end, inputs in ((2, 10, (-5, 2, 4, 6, 10, 99)), (10, 2, (99, 10, 8, 6, 2, -5))):
        found = [score(f"{{input: a, from: {start}, to: {end}, curve: {curve}}}", a=a) for a in inputs]
        assert found == pytest.approx([stated[0], *stated, stated[-1]], abs=0.005)


def test_a_floor_lifts_the_curve():
    assert [score("{input: a, from: 0, to: 4, floor: 0.2}", a=a) for a in (0, 1, 4)] == [0.2, 0.4, 1]


def test_a_division_by_zero_gives_an_end_of_the_curve():
    assert [score("{input: a / b, from: 0, to: 1}", a=a) for a in (-1, 0, 1)] == [0, 0, 1]


def test_inertia_keeps_the_chosen_option_until_another_is_clearly_better():
    options = f"stroll: {{do: walk, weight: 0.5}}, flee: {{do: run, {RISING}}}"
    steady, fickle = Bench(reasoner(options, "inertia: 0.2")), Bench(reasoner(options))
    inputs = (4, 5.5, 6.1, 4.5, 4.1)
    assert [fickle(a=a)[0] for a in inputs] == ["walk", "run", "run", "walk", "walk"]
    assert [steady(a=a)[0] for a in inputs] == ["walk", "walk", "run", "run", "walk"]
    steady(a=5.5)
    assert steady.thoughts["why"] == "It keeps to “stroll” by inertia, though “flee” scores higher"


def test_a_score_of_zero_is_never_chosen_even_with_inertia():
    bench = Bench(reasoner(f"flee: {{do: run, {RISING}}}", "inertia: 9"))
    assert [bench(a=1), bench(a=0)] == [["run"], []]
    assert bench.thoughts["why"] == "No option scores above 0"


def test_an_option_needs_its_condition_and_what_its_skills_need():
    bench = Bench(reasoner("toss: {do: throw, when: a}, greet: {do: wave, weight: 0.1}"))
    assert [bench(a=1, b=1), bench(a=0, b=1), bench(a=1, b=0)] == [["throw"], ["wave"], ["wave"]]
    assert bench.thoughts["held"] == "10"


def test_each_group_chooses_and_a_later_group_overrules():
    bench = Bench(
        reasoner("go: {do: [walk, wave]}, sprint: {do: [run, shout], when: a, weight: 0.1, group: g}")
    )
    assert [bench(a=0), bench(a=1)] == [["walk", "wave"], ["run", "wave", "shout"]]
    assert bench.thoughts["options"] == ["go", "sprint"]


def test_a_weight_may_be_a_formula_with_a_parameter_for_each_agent():
    with named_numbers({"nerve": np.array([0.1, 0.3, -9])}):
        bench = Bench(reasoner("stay: {do: wave, weight: nerve + b}, flee: {do: run, weight: 0.5}"), 3)
    decision = bench.decide(b=0.3)
    assert [decision.skills(agent) for agent in range(3)] == [["run"], ["wave"], ["run"]]


MIXED = f"""
  flee: {{do: run, when: not arrived, weight: 9, {RISING}}}, stroll: {{do: walk, weight: 0.8 + b / 5}},
  toss: {{do: throw, group: arms}}, greet: {{do: wave, group: arms, weight: a + 0.1}}
"""


def test_a_batch_decides_as_its_agents_would_alone():
    assert_batch_equals_singles(reasoner(MIXED, "inertia: 0.2"), seed=1)


def test_the_thoughts_of_a_crowd_are_those_of_its_members():
    bench, luck = Bench(reasoner(MIXED, "inertia: 0.2"), 60), np.random.default_rng(2)
    for _ in range(3):
        bench.decide(
            luck.random(60) < 0.7, **{name: luck.integers(0, 2, 60) for name in ("a", "b", "arrived")}
        )
        together = bench.brain.batch_thoughts()
        assert [together[agent] for agent in range(60)] == [*map(bench.brain.thoughts, range(60))]


@pytest.mark.parametrize(
    ("options", "warning", "location"),
    [
        ("x: {weight: 0}", "always scores 0", ("x",)),
        ("x: {when: false}", "always scores 0", ("x",)),
        (f"x: {{weight: 2}}, y: {{weight: 2, {RISING}}}", "cannot score more than 'x'", ("y",)),
        ("x: {considerations: [{input: 3, from: 0, to: 9}]}", "reads no sense", ("x", "considerations", 0)),
        ("x: {considerations: [{input: a, from: 1, to: 1}]}", "equals", ("x", "considerations", 0)),
        (
            "x: {considerations: [{input: a, from: 0, to: 1, floor: 5}]}",
            "below 1",
            ("x", "considerations", 0, "floor"),
        ),
        (
            "x: {group: arms, when: a}, y: {group: arms, when: b}, z: {group: arm}",
            "mean 'arms'",
            ("z", "group"),
        ),
        ("x: {do: [walk, run]}", "'run' overrules 'walk'", ("x", "do")),
    ],
)
def test_it_warns_of_a_likely_mistake(options, warning, location):
    [found] = reasoner(options).lint()
    assert warning in found.message and found.location == ("options", *location)


def test_an_option_that_can_win_gets_no_warning():
    assert reasoner(MIXED).lint() == []
    assert reasoner(f"y: {{{RISING}}}, x: {{weight: 1}}").lint() == []  # it wins a tie
    assert reasoner("x: {do: throw}, y: {weight: 0.5}", vocabulary=AnyVocabulary()).lint() == []


@pytest.mark.parametrize(
    ("consideration", "message", "key"),
    [
        ("{input: arived, from: 0, to: 1}", "did you mean 'arrived'", "input"),
        ("{input: a, from: 0, to: 1, curve: quadratik}", "did you mean 'quadratic'", "curve"),
        ("{input: a, from: 0, to: '0,5'}", "with a point", "to"),
        ("{input: a, to: 1}", "'from' is missing", "from"),
    ],
)
def test_a_mistake_is_refused_at_its_place(consideration, message, key):
    with pytest.raises(DefinitionError, match=message) as error:
        score(consideration)
    assert error.value.location == ("options", "go", "considerations", 0, key)

import re
from pathlib import Path

import numpy as np
import pytest

from ai.agent import Agent
from ai.goap import Planner, domain
from ai.named_numbers import named_numbers
from ai.schema import DefinitionError
from tests.ai.bench import Bench, assert_batch_equals_singles, written

PAGE = (Path(__file__).parents[3] / "docs/planning.md").read_text(encoding="utf-8")
ERRAND = """
facts: {door_open: a, has_key: b > 0, greeted: false}
goals:
  visit: {achieve: greeted}
actions:
  unlock: {do: throw, preconditions: has_key, effects: door_open}
  force: {do: run, effects: door_open, cost: 5}
  enter: {do: walk, preconditions: door_open, effects: arrived}
  greet: {do: wave, preconditions: arrived, effects: greeted}
"""


def errand(*replacements):
    text = ERRAND
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return written(Planner, text)


def with_goal(goal):
    return errand(("goals:", f"goals:\n  escape: {goal}"))


def names(steps):
    return [name for name, _ in steps]


@pytest.mark.parametrize(
    "row", re.findall(r"^\| (\d+) \| (\d+) \| (.*) \| (\d+) \| (.*) costs (\d+)", PAGE, re.M)
)
def test_the_manuals_example_plans_as_it_says(row, tmp_path):
    ammo, distance, plan, cost, rejected, its_cost = row
    (path := tmp_path / "ally.yaml").write_text(re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[0])
    senses = {
        "ammo": int(ammo),
        "enemy_distance": int(distance),
        "enemies_left": 4,
        "weak": 0,
        "enemy_visible": 1,
    }
    ally = Agent(path, senses, ["fetch_energy", "fetch_ammo", "hunt", "dodge", "shoot", "charge", "strike"])
    ally.tick(0.1, **senses)
    thoughts = ally._brain.thoughts(0)
    for steps, stated, total in (
        (thoughts["plan"], plan, cost),
        (thoughts["rejected"][0], rejected, its_cost),
    ):
        assert names(steps) == re.findall(r"\w+", stated) and sum(cost for _, cost in steps) == int(total)
    assert ally.active == ["win", thoughts["plan"][0][0]]


def test_a_step_runs_until_the_senses_show_its_effect():
    bench = Bench(errand())
    chosen = [bench(b=1), bench(b=1), bench(a=1), bench(a=1), bench(arrived=1)]
    assert chosen == [["throw"], ["throw"], ["walk"], ["walk"], ["wave"]]
    assert (names(bench.thoughts["plan"]), bench.thoughts["step"]) == (["unlock", "enter", "greet"], 2)


def test_steps_that_are_no_longer_needed_are_skipped():
    bench = Bench(errand())
    assert [bench(), bench(arrived=1)] == [["run"], ["wave"]]


def test_it_plans_again_when_the_plan_breaks_and_says_why():
    bench = Bench(errand())
    assert [bench(b=1), bench(b=0)] == [["throw"], ["run"]]
    assert bench.thoughts["why"].endswith("unlock › enter › greet, broke: it needed has_key")
    assert bench.thoughts["rejected"] == []


def test_a_plan_breaks_as_soon_as_a_later_step_cannot_work():
    bench = Bench(errand(("preconditions: arrived", "preconditions: [arrived, not has_key]")))
    assert [bench(), bench(b=1)] == [["run"], []]
    assert bench.thoughts["passed_over"] == {"visit": "no plan"}
    assert bench.thoughts["why"].endswith("it needed not has_key")


@pytest.mark.parametrize(("setting", "forcing"), [("", 5), ("replan_after: 0", 1), ("replan_after: 3", 3)])
def test_a_cheaper_plan_takes_over_only_after_replan_after(setting, forcing):
    bench = Bench(errand(("goals:", f"{setting}\ngoals:")))
    assert [bench(b=b)[0] for b in (0, 1, 1, 1, 1)] == ["run"] * forcing + ["throw"] * (5 - forcing)
    assert ("cost more" in bench.thoughts["why"]) == bool(setting)


def test_a_change_of_cost_alone_can_change_the_plan():
    bench = Bench(errand(("goals:", "replan_after: 0\ngoals:"), ("cost: 5", "cost: 1 / b")))
    assert [bench(b=b)[0] for b in (0.5, 1, 2, 1, 0.5)] == ["throw", "throw", "run", "run", "throw"]


def test_it_pursues_the_highest_goal_that_is_wanted_unachieved_and_possible():
    bench = Bench(with_goal("{achieve: door_open, priority: b}"))
    reasons = []
    for senses in ({"b": 2}, {"b": 0.5}, {"b": -1}, {"b": 2, "a": 1}):
        bench(**senses)
        reasons.append(bench.thoughts["passed_over"])
    assert reasons == [
        {"visit": "can wait"},
        *({"escape": why} for why in ("can wait", "not wanted", "achieved")),
    ]
    hopeless = Bench(with_goal("{achieve: has_key, priority: 9}"))
    assert hopeless() == ["run"] and hopeless.thoughts["passed_over"] == {"escape": "no plan"}


def test_keep_holds_a_goal_but_does_not_start_it():
    bench = Bench(with_goal("{achieve: door_open, when: b > 2, keep: b > 1}"))
    pursued = [bench(b=b) and bench.thoughts["goals"][0] for b in (2, 3, 2, 1, 2)]
    assert pursued == ["visit", "escape", "escape", "visit", "visit"]


def test_each_agent_may_have_a_cost_of_its_own():
    with named_numbers({"effort": np.array([0.5, 2, np.nan, -np.inf])}):
        decision = Bench(errand(("cost: 5", "cost: effort")), 4).decide(b=1)
    assert [decision.skills(agent)[0] for agent in range(4)] == ["run", "throw", "throw", "run"]


def busy():
    escape = (
        "replan_after: 2\ngoals:\n  escape: {achieve: door_open, priority: 2 * b, when: not arrived, keep: b}"
    )
    return errand(("goals:", escape), ("cost: 5", "cost: 0.5 + arrived"))


@pytest.mark.parametrize("remembered", [1, 1000])
def test_a_batch_decides_as_its_agents_would_alone(remembered, monkeypatch):
    monkeypatch.setattr(domain, "MAX_REMEMBERED", remembered)
    assert_batch_equals_singles(busy(), seed=1, decisions=60)


def test_the_thoughts_of_a_crowd_are_those_of_its_members():
    bench, luck = Bench(busy(), 60), np.random.default_rng(2)
    for _ in range(4):
        bench.decide(
            luck.random(60) < 0.7, **{name: luck.integers(0, 2, 60) for name in ("a", "b", "arrived")}
        )
        together = bench.brain.batch_thoughts()
        assert [together[agent] for agent in range(60)] == [*map(bench.brain.thoughts, range(60))]


@pytest.mark.parametrize(
    ("old", "new", "warning", "location"),
    [
        ("goals:", "goals:\n  x: {achieve: has_key}", "no action has the effect 'has_key'", "goals x"),
        ("achieve: greeted", "achieve: greeted, priority: 0", "never wanted", "goals visit priority"),
        ("actions:", "actions:\n  x: {effects: not arrived}", "no goal needs", "actions x"),
        (
            "actions:",
            "actions:\n  x: {preconditions: arrived, effects: arrived}",
            "among its pre",
            "actions x",
        ),
        ("door_open: a", "door_open: false", "never show 'door_open'", "actions enter preconditions"),
        ("cost: 5", "cost: -5", "counts as 0.1", "actions force cost"),
        ("do: run", "do: throw", "unless `b > 0` holds", "actions force do"),
        ("do: run", "do: [walk, run]", "'run' overrules 'walk'", "actions force do"),
        ("facts: {", "facts: {spare: a, ", "the fact 'spare'", "facts spare"),
    ],
)
def test_it_warns_of_a_likely_mistake(old, new, warning, location):
    assert errand().lint() == []
    [found] = errand((old, new)).lint()
    assert warning in found.message and found.location == tuple(location.split())


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ("[has_kee]", "unknown fact 'has_kee'; did you mean 'has_key'"),
        ("[b > 0]", "give the condition a name under `facts`"),
        ("[has_key, NOT has_key]", "cannot be both true and false"),
    ],
)
def test_a_mistake_is_refused_at_its_place(facts, message):
    with pytest.raises(DefinitionError, match=message) as error:
        errand(("preconditions: has_key", f"preconditions: {facts}"))
    assert error.value.location[:3] == ("actions", "unlock", "preconditions")


def test_the_last_of_sixty_facts_works_and_one_more_is_refused():
    def with_spare(count):
        return errand(("facts: {", "facts: {" + "".join(f"spare_{n}: true, " for n in range(count))))

    assert Bench(with_spare(56))(arrived=1) == ["wave"]
    with pytest.raises(DefinitionError, match="at most 60 facts"):
        with_spare(57)

"""The changes that a diagnosis tries in a goal hierarchy."""

from collections.abc import Iterator

from ai.goals.definition import HierarchyDefinition
from ai.messages import N_
from games.engine.brains.changes import Change, Editor


def hierarchy_changes(editor: Editor, definition: HierarchyDefinition) -> Iterator[Change]:
    used = [skill for goal in definition.goals.values() for skill in goal.do]
    yield from editor.list_changes(
        ("top",), [N_("the goal “{goal}”", goal=top.goal) for top in definition.top]
    )
    for index in range(len(definition.top)):
        yield from editor.condition_changes(("top", index, "wanted"))
        yield from editor.condition_changes(("top", index, "keep"))
    for name, goal in definition.goals.items():
        at = ("goals", name)
        if goal.plans:
            plan = N_("the plan “{steps}” of “{goal}”")
            names = [plan.format(steps=", ".join(each.steps), goal=name) for each in goal.plans]
            yield from editor.list_changes((*at, "plans"), names)
            for index in range(len(goal.plans)):
                yield from editor.condition_changes((*at, "plans", index, "when"))
        elif goal.do:
            yield from editor.condition_changes((*at, "until"))
            yield from editor.condition_changes((*at, "needs"))
            yield from editor.setting_changes((*at, "seconds"))
            yield from editor.skill_changes((*at, "do"), goal.do, used)

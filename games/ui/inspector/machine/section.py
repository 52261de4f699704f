"""A state machine's thoughts: its diagram, its stack, and the conditions of its transitions."""

from ai.arrays import Json
from games.engine.brains.kinds.machine import innermost, short_name, transition_results
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.inspector.machine.diagram import Diagram, diagram_for
from games.ui.inspector.machine.layout import ANY
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

TIME_IN_STATE = "time_in_state"


def machine(page: Column, subject: Subject) -> None:
    thoughts, diagram = subject.thoughts, diagram_for(page, subject)
    page.heading(tr("Machine"), tr("click a state to pause on it"))
    diagram.draw(page, subject)
    with page.stable_height(subject.cache, "why"):
        page.note(translate(thoughts["why"]), theme.WARN)
    if diagram.has_stack:
        stack = " › ".join(thoughts.get("stack", ()))
        page.pair(page.row(), tr("Stack, to be resumed"), stack or tr("empty"))
    with page.stable_height(subject.cache, "transitions"):
        _draw_transitions(page, subject, diagram)


def _draw_transitions(page: Column, subject: Subject, diagram: Diagram) -> None:
    """Lists the transitions of the state under the mouse, or else of the active states, in the order of testing."""
    ages, pointed = subject.thoughts["states"], diagram.pointed
    groups = {name: diagram.states[name]["transitions"] for name in ([pointed] if pointed else ages)}
    if not pointed:
        groups = {ANY: subject.outline["any"]} | groups
    groups = {owner: group for owner, group in groups.items() if group}
    for owner, group in groups.items():
        age = float(ages.get(owner or innermost(ages)[0], 0))
        latency = diagram.states.get(owner, {}).get("latency")
        held = subject.thoughts.get("waiting", {}).get(owner, 0)
        remark = tr("held for {held:.1f} of {latency:g}", held=held, latency=latency) if latency else ""
        page.heading(tr("From {state}", state=owner) if owner else tr("From any state"), remark)
        values = subject.values | {TIME_IN_STATE: age}
        for transition, holds in zip(
            group, transition_results(subject.thoughts, owner, group, values), strict=False
        ):
            _draw_transition(page, subject, transition, values, holds)
    if not groups:
        page.heading(tr("From {state}", state=pointed or ", ".join(innermost(ages))))
        page.note(tr("It has no way out of its own."))


def _draw_transition(
    page: Column, subject: Subject, transition: Json, values: dict[str, float], holds: bool | None
) -> None:
    target, chance = transition["to"], transition["chance"]
    remarks = ["push"] * transition["push"] + [tr("{chance:.0%} chance", chance=chance)] * (chance < 1)
    in_place = tr("stay") if transition["stay"] else tr("resume")
    title = tr("to {state}", state=short_name(target)) if target else in_place
    remark = f" · {', '.join(remarks)}" if remarks else ""
    page.condition(title, transition["when"], holds, values, subject.parameters, remark)

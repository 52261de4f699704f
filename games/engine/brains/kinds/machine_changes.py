"""The changes that a diagnosis tries in a state machine."""

import collections
from collections.abc import Iterator, Sequence

from ai.fsm.chart import Chart, State, Transition
from ai.messages import N_
from games.engine.brains.changes import Change, Editor
from games.engine.brains.condition_changes import POSSIBLE


def machine_changes(editor: Editor, chart: Chart) -> Iterator[Change]:
    lists = [state.definition.do for state in chart.states] + [t.definition.do for t in chart.transitions]
    used = [skill for skills in lists for skill in skills]
    for transition in chart.transitions:
        yield from editor.condition_changes((*transition.location, "when"))
        yield from editor.setting_changes((*transition.location, "chance"), most=1)
    for transitions in filter(None, (chart.from_any, *(state.transitions for state in chart.states))):
        yield from editor.list_changes(transitions[0].location[:-1], list(map(_name, transitions)), "when")
    for state in chart.states:
        if state.definition.do:
            yield from editor.skill_changes((*state.location, "do"), state.definition.do, used)
        if state.definition.latency:
            yield from editor.setting_changes((*state.location, "latency"))
        if not state.initial:
            yield from _missing_skills(editor, chart, state, used)


def _name(transition: Transition) -> str:
    if transition.target:
        return N_("the transition to “{state}”", state=transition.target.name)
    return N_("the transition on “{condition}”", condition=transition.condition.text)


def _missing_skills(editor: Editor, chart: Chart, state: State, used: Sequence[str]) -> Iterator[Change]:
    """Gives each channel that the state leaves idle a skill: the machine's favourite, or else the first."""
    lists = [each.definition.do for each in state.path] + [each.definition.do for each in state.outgoing]
    busy, counts = {editor.channel(skill) for skills in lists for skill in skills}, collections.Counter(used)
    at = (*state.location, "do") if state.definition.do else state.location
    for channel, skills in chart.vocabulary.channels.items():
        if channel not in busy:
            skill = max(skills, key=lambda each: counts[each])
            fault = N_("“{state}” has no {channel} skill", state=state.name, channel=channel)
            advice = N_("Try adding “{skill}” to its `do`.", skill=skill)
            edits = {(*state.location, "do"): [*state.definition.do, skill]}
            yield editor.change(at, edits, fault, advice, POSSIBLE)

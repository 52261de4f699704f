"""Finds what is probably a mistake in a machine that works."""

from collections.abc import Iterator

from ai.fsm.chart import Chart, State, Transition
from ai.messages import N_
from ai.schema import LintWarning


def lint(chart: Chart) -> list[LintWarning]:
    checks = (_unreachable_states, _useless_pushes, _useless_keys, _overruled_skills)
    return [warning for check in checks for warning in check(chart)]


def _usable_transitions(chart: Chart, state: State) -> Iterator[Transition]:
    """Leaves out a transition that can never be taken, and those after one that is always taken."""
    for transition in state.outgoing:
        constant, definition = transition.condition.constant, transition.definition
        if definition.chance == 0 or constant == 0:
            continue
        if definition.push and transition.target and transition.target.start.priority <= state.priority:
            continue
        yield transition
        leaves_at_once = transition.owner is state and transition.target and not state.definition.latency
        if constant and definition.chance == 1 and leaves_at_once and len(chart.initial) == 1:
            return


def _reachable(chart: Chart) -> set[State]:
    """Finds the innermost states that can be reached. A `pop` adds none, since it leads back."""
    found, frontier = set(chart.initial), list(chart.initial)
    while frontier:
        for transition in _usable_transitions(chart, frontier.pop()):
            if transition.target and transition.target.start not in found:
                found.add(transition.target.start)
                frontier.append(transition.target.start)
    return found


def _unreachable_states(chart: Chart) -> Iterator[LintWarning]:
    reached = {level for state in _reachable(chart) for level in state.path}
    for state in chart.states:
        if state not in reached and (state.parent is None or state.parent in reached):
            problem = N_("state {name!r} is unreachable: no transition leads to it", name=state.name)
            yield LintWarning(problem, state.location)


def _useless_pushes(chart: Chart) -> Iterator[LintWarning]:
    can_pop = any(transition.definition.pop for transition in chart.transitions)
    for transition in chart.transitions:
        owner, target = transition.owner, transition.target
        if not (transition.definition.push and target):
            continue
        sources = [state for state in chart.states if owner is None or owner in state.path]
        if all(target.start.priority <= state.priority for state in sources):
            problem = N_("this push is never taken: {name!r} needs a higher `priority`", name=target.name)
            yield LintWarning(problem, transition.location)
        elif not can_pop:
            problem = N_("nothing resumes what this push interrupts: add a `pop: true` transition")
            yield LintWarning(problem, transition.location)


def _useless_keys(chart: Chart) -> Iterator[LintWarning]:
    """Finds keys that need something which the rest of the machine lacks."""
    if not any(transition.definition.push for transition in chart.transitions):
        for transition in chart.transitions:
            if transition.definition.pop:
                problem = N_("this pop is never taken: no transition has `push: true`")
                yield LintWarning(problem, transition.location)
        for state in chart.states:
            if state.definition.priority:
                problem = N_("`priority` only matters to a transition with `push: true`, and there is none")
                yield LintWarning(problem, (*state.location, "priority"))
    if chart.max_active > len(chart.initial):
        yield LintWarning(N_("`max_active` limits nothing: the machine has fewer credits"), ("max_active",))


def _overruled_skills(chart: Chart) -> Iterator[LintWarning]:
    for state in chart.states:
        definition = state.definition
        for key in ("do", "enter", "exit"):
            later = definition.do if key == "enter" else ()
            yield from chart.vocabulary.overruled(getattr(definition, key), (*state.location, key), later)
    for transition in chart.transitions:
        # A transition from `any` or from an ancestor may say to stay, and then its skills come last.
        owner, target = transition.owner, transition.target
        later = target.start.definition.do if target and owner and owner not in target.path[:-1] else ()
        yield from chart.vocabulary.overruled(transition.definition.do, (*transition.location, "do"), later)

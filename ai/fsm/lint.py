"""Finds what is probably a mistake in a machine that works."""

from collections.abc import Iterator, Sequence

from ai.fsm.chart import Chart, State, Transition
from ai.messages import N_
from ai.schema import LintWarning, Location


def lint(chart: Chart) -> list[LintWarning]:
    checks = (_unreachable_states, _useless_pushes, _useless_keys, _overruled_skills)
    return [doubt for check in checks for doubt in check(chart)]


def _usable_ways(chart: Chart, state: State) -> Iterator[Transition]:
    """Leaves out those whose condition is never true, and those behind one that is always taken."""
    for way in chart.ways_out(state):
        constant, written = not way.condition.reads, way.written
        if written.chance == 0 or (constant and not way.condition.value({})):
            continue
        if written.push and way.target and way.target.start.priority <= state.priority:
            continue
        yield way
        leaves_at_once = way.owner is state and way.target and not state.written.latency
        if constant and written.chance == 1 and leaves_at_once and len(chart.credits) == 1:
            return


def _reachable(chart: Chart, firsts: list[State]) -> set[State]:
    """Innermost states. A `pop` adds none: it leads back to where the agent has been."""
    found, frontier = set(firsts), list(firsts)
    while frontier:
        for way in _usable_ways(chart, frontier.pop()):
            if way.target and way.target.start not in found:
                found.add(way.target.start)
                frontier.append(way.target.start)
    return found


def _unreachable_states(chart: Chart) -> Iterator[LintWarning]:
    reached = {level for state in _reachable(chart, chart.credits) for level in state.lineage}
    for state in chart.states:
        if state not in reached and (state.parent is None or state.parent in reached):
            yield LintWarning(
                N_("state {name!r} is unreachable: no transition leads to it", name=state.name),
                state.location,
            )


def _useless_pushes(chart: Chart) -> Iterator[LintWarning]:
    can_pop = any(way.written.pop for way in chart.transitions)
    for way in chart.transitions:
        if not (way.written.push and way.target):
            continue
        sources = [state for state in chart.states if way.owner is None or way.owner in state.lineage]
        if all(way.target.start.priority <= state.priority for state in sources):
            problem = N_("this push is never taken: {name!r} needs a higher `priority`", name=way.target.name)
            yield LintWarning(problem, way.location)
        elif not can_pop:
            yield LintWarning(
                N_("nothing resumes what this push interrupts: add a `pop: true` transition"),
                way.location,
            )


def _useless_keys(chart: Chart) -> Iterator[LintWarning]:
    """Those that need something which the rest of the machine lacks."""
    if not any(way.written.push for way in chart.transitions):
        for way in chart.transitions:
            if way.written.pop:
                yield LintWarning(N_("this pop is never taken: no transition has `push: true`"), way.location)
        for state in chart.states:
            if state.written.priority:
                problem = N_("`priority` only matters to a transition with `push: true`, and there is none")
                yield LintWarning(problem, (*state.location, "priority"))
    if chart.max_active > len(chart.credits):
        yield LintWarning(N_("`max_active` limits nothing: the machine has fewer credits"), ("max_active",))


def _overruled_skills(chart: Chart) -> Iterator[LintWarning]:
    for state in chart.states:
        written = state.written
        for key in ("do", "enter", "exit"):
            later = written.do if key == "enter" else ()
            yield from _overruled(chart, getattr(written, key), later, (*state.location, key))
    for way in chart.transitions:
        # From outside its target a transition may also hold the agent there, and then its skills come last.
        leaves = way.target and way.owner and way.owner not in way.target.lineage[:-1]
        later = way.target.start.written.do if way.target and leaves else ()
        yield from _overruled(chart, way.written.do, later, (*way.location, "do"))


def _overruled(
    chart: Chart, skills: Sequence[str], later: Sequence[str], location: Location
) -> Iterator[LintWarning]:
    """`later` are the skills that are always used after them, at the same decision."""
    last = {chart.vocabulary.skill(name).channel: name for name in (*skills, *later)}
    for name in skills:
        channel = chart.vocabulary.skill(name).channel
        if last[channel] != name:
            yield LintWarning(
                N_(
                    "{last!r} overrules {name!r}: both use the channel {channel!r}",
                    last=last[channel],
                    name=name,
                    channel=channel,
                ),
                location,
            )

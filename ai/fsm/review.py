"""Finds what is probably a mistake in a machine that works."""

from collections.abc import Iterator

from ai.fsm.chart import Chart, State, Transition
from ai.schema import Doubt


def doubts(chart: Chart) -> list[Doubt]:
    return [*_unreachable_states(chart), *_useless_pushes(chart), *_overruled_skills(chart)]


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


def _unreachable_states(chart: Chart) -> Iterator[Doubt]:
    reached = {level for state in _reachable(chart, chart.credits) for level in state.lineage}
    for state in chart.states:
        if state not in reached and (state.parent is None or state.parent in reached):
            yield Doubt(f"state {state.name!r} is unreachable: no transition leads to it", state.location)


def _useless_pushes(chart: Chart) -> Iterator[Doubt]:
    can_pop = any(way.written.pop for way in chart.transitions)
    for way in chart.transitions:
        if not (way.written.push and way.target):
            continue
        sources = [state for state in chart.states if way.owner is None or way.owner in state.lineage]
        if all(way.target.start.priority <= state.priority for state in sources):
            problem = f"this push is never taken: {way.target.name!r} needs a higher `priority`"
            yield Doubt(problem, way.location)
        elif not can_pop:
            yield Doubt(
                "nothing resumes what this push interrupts: add a `pop: true` transition", way.location
            )


def _overruled_skills(chart: Chart) -> Iterator[Doubt]:
    for state in chart.states:
        on_channel: dict[str, str] = {}
        for name in state.written.do:
            channel = chart.vocabulary.skill(name).channel
            if on_channel.get(channel, name) != name:
                problem = f"{name!r} overrules {on_channel[channel]!r}: both use the channel {channel!r}"
                yield Doubt(problem, (*state.location, "do"))
            on_channel[channel] = name

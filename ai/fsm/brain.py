"""Runs a state machine for a batch of agents.

Where an agent is, is marked by a *credit* that rests in an innermost state. That state and its
ancestors are active. An ordinary machine has one credit for each agent, and a concurrent one several.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats, Ints, Json, Mask
from ai.batch_thoughts import BatchThoughts, Path
from ai.brain import Decision, Situation
from ai.fsm.chart import TIME_IN_STATE, Chart, State, Transition
from ai.fsm.stack import NOTHING, Stack
from ai.messages import N_

_LEFT = N_("Left {state} because {condition}")
_INTERRUPTED = N_("Interrupted {state} because {condition}")


@dataclass(frozen=True)
class Credit:
    place: Ints  # for each agent, the number of the state that it rests in
    stack: Stack


class Change:
    """A way as it is taken from one state to another. `kept` of the outermost states are neither left nor entered."""

    def __init__(self, number: int, way: Transition, source: State, target: State) -> None:
        self.number, self.way, self.source, self.target = number, way, source, target
        self.arrival = target.start
        self.kept = source.shares(target.lineage[:-1])
        self.leaving, self.entering = source.lineage[self.kept :], self.arrival.lineage[self.kept :]


class MachineBrain:
    def __init__(self, chart: Chart, agents: int) -> None:
        self.chart = chart
        self.credits = [
            Credit(np.full(agents, at.number, np.int16), Stack(chart.states, agents)) for at in chart.credits
        ]
        shape = (len(chart.states), agents)
        self.held: Ints = np.zeros(shape, np.int8)  # credits in each state, or in states inside it
        self._entered_at, self._left_at = np.zeros(shape), np.zeros(shape)
        self._true_since = np.full((len(chart.transitions), agents), np.inf)  # kept only if there is latency
        # Of each agent's latest decision: the states whose ways out were tested, and the ways that held.
        self._asked = np.zeros(shape, bool)
        self._true = np.zeros(self._true_since.shape, bool)
        self._inertial = any(state.written.latency for state in chart.states)
        self._numbers = np.arange(len(chart.states), dtype=np.int16)[:, None]
        self._innermost = [state.number for state in chart.states if not state.initial]
        self._now = np.full(agents, np.nan)  # the time of each agent's latest decision
        self._changes: dict[tuple[Transition, State, State], Change] = {}  # made as they are first needed
        self._latest_change = np.full(agents, NOTHING)
        self._ways_out = [[(way, _stays_in(way, at)) for way in chart.ways_out(at)] for at in chart.states]
        self._pushes = any(way.written.push for way in chart.transitions)

    def decide(self, situation: Situation) -> Decision:
        states, mask = self.chart.states, situation.mask
        decision = self._decision = Decision(self.chart.vocabulary, len(mask))
        self._stays: list[tuple[Transition, Mask]] = []  # those taken at this decision, and by whom
        starting = mask & np.isnan(self._now)
        np.copyto(self._now, situation.time, where=mask)
        if np.count_nonzero(starting):
            for first in self.chart.credits:
                self._enter(first.lineage, starting.nonzero()[0])

        self._true &= ~mask
        asked = np.zeros(self.held.shape, bool)  # a state parts with at most one credit at a decision
        for credit in self.credits:
            resting = mask & (credit.place == self._numbers) & ~asked  # [state, agent]
            asked |= resting
            for number in np.nonzero(resting.any(axis=1))[0].tolist():
                self._try_ways_out(credit, states[number], resting[number], situation)
        np.copyto(self._asked, asked, where=mask)

        active = mask & (self.held > 0)
        for number in np.nonzero(active.any(axis=1))[0].tolist():
            self._use(states[number].written.do, active[number])
        for way, agents in self._stays:  # last, or the state's own skills would always overrule theirs
            self._use(way.written.do, agents)
        return decision

    def _try_ways_out(self, credit: Credit, state: State, agents: Mask, situation: Situation) -> None:
        undecided = agents
        pinned: Ints | None = None  # how many of the lineage a transition has told each agent to stay in
        for way, stay_in in self._ways_out[state.number]:
            going = self._holds(way, state, agents, situation) & undecided
            if not np.count_nonzero(going):
                continue
            if way.written.chance < 1:
                going &= situation.rng.uniform(way.number) < way.written.chance
            if stay_in:
                depth = len(stay_in.lineage)
                # If an earlier transition holds the agent here already, that one is taken and this is not.
                self._stays.append((way, going if pinned is None else going & (pinned < depth)))
                pinned = np.maximum(0 if pinned is None else pinned, going * depth)
                continue
            for target, moving in self._targets(way, credit, state, going):
                change = self._change(way, state, target)
                if pinned is not None:
                    moving = moving & (change.kept >= pinned)
                if self._inertial:
                    moving = moving & self._waited_for(way, change.leaving)
                if self.chart.max_active < len(self.credits):
                    moving = moving & self._has_room(state, change.arrival)
                self._move(credit, change, moving.nonzero()[0])
                undecided = undecided ^ moving

    def _change(self, *key: *tuple[Transition, State, State]) -> Change:
        if key not in self._changes:
            self._changes[key] = Change(len(self._changes), *key)
        return self._changes[key]

    def _holds(self, way: Transition, state: State, agents: Mask, situation: Situation) -> Mask:
        values = situation.senses
        if TIME_IN_STATE in way.condition.reads:
            age = self._since(self._entered_at[(way.owner or state).number])
            values = {name: age if name == TIME_IN_STATE else values[name] for name in way.condition.reads}
        holds = way.condition.holds(values, agents)
        self._true[way.number] |= holds
        if self._inertial:
            since = self._true_since[way.number]
            np.copyto(since, np.where(holds, np.minimum(since, self._now), np.inf), where=agents)
        return holds

    def _targets(
        self, way: Transition, credit: Credit, state: State, going: Mask
    ) -> list[tuple[State, Mask]]:
        if way.target is None:
            top = credit.stack.top()
            numbers = np.unique(top[going & (top != NOTHING)])
            return [(self.chart.states[number], going & (top == number)) for number in numbers]
        if way.written.push and way.target.start.priority <= state.priority:
            return []
        return [(way.target, going)]

    def _waited_for(self, way: Transition, leaving: Sequence[State]) -> Mask | bool:
        """Whether the way has held for as long as each state that it leaves demands."""
        waited: Mask | bool = True
        for state in leaving:
            if state.written.latency:
                since = np.maximum(self._true_since[way.number], self._entered_at[state.number])
                waited = waited & (self._since(since) >= state.written.latency)
        return waited

    def _has_room(self, source: State, target: State) -> Mask:
        """A credit may not make one state too many active."""
        room: Mask = (self.held[self._innermost] > 0).sum(axis=0) < self.chart.max_active
        room |= (self.held[source.number] == 1) | (self.held[target.number] > 0)
        return room

    def _move(self, credit: Credit, change: Change, agents: Ints) -> None:
        """From here on `agents` is a list of their numbers: few move at once, and that is quicker than a mask."""
        written = change.way.written
        self._exit(change.leaving, agents)
        self._use(written.do, agents)
        self._enter(change.entering, agents, resuming=written.pop)
        credit.place[agents] = change.arrival.number
        if written.push:
            credit.stack.push(change.source, agents)
        if self._pushes:
            credit.stack.arrive(change.arrival, agents)
        if change.arrival is not change.source:
            self._latest_change[agents] = change.number

    def _exit(self, states: Sequence[State], agents: Ints) -> None:
        for state in reversed(states):
            emptied = self._switch(state, agents, False)
            self._use(state.written.exit, emptied)
            if self._pushes:
                self._left_at[state.number][emptied] = self._now[emptied]

    def _enter(self, states: Sequence[State], agents: Ints, resuming: bool = False) -> None:
        for state in states:
            fresh, entered_at = self._switch(state, agents, True), self._entered_at[state.number]
            self._use(state.written.enter, fresh)
            began = self._now[fresh]
            if resuming:
                began -= self._left_at[state.number][fresh] - entered_at[fresh]
            entered_at[fresh] = began
            for way in state.transitions if self._inertial else ():
                self._true_since[way.number, fresh] = np.inf

    def _switch(self, state: State, agents: Ints, on: bool) -> Ints:
        """Gives the state a credit, or takes one. Returns the agents for whom that is its first, or its last."""
        held = self.held[state.number]
        if len(self.credits) == 1:
            held[agents] = on
            return agents
        held[agents] += 1 if on else -1
        switched: Ints = agents[held[agents] == on]
        return switched

    def _use(self, skills: Sequence[str], agents: Mask | Ints) -> None:
        for skill in skills:
            self._decision.use(skill, agents)

    def _since(self, times: Floats) -> Floats:
        # Rounded, so that `time_in_state >= 0.3` does not hang on the last bit of a subtraction.
        elapsed: Floats = (self._now - times).round(9)
        return elapsed

    def parts(self) -> list[tuple[str, int]]:
        return [(state.name.rpartition("/")[2], len(state.lineage) - 1) for state in self.chart.states]

    def active(self) -> Mask:
        return self.held > 0

    def batch_thoughts(self) -> BatchThoughts:
        marks = [
            self._latest_change,
            *(row for each in self.credits for row in (each.place, *each.stack.shelves)),
            *np.packbits(np.concatenate([self._asked, self._true]), axis=0),
        ]
        if self._inertial:  # each has waited its own time
            marks.append(np.arange(len(self._now)))
        ages = np.nan_to_num(self._now - self._entered_at).round(2) * (self.held > 0)
        numbers: dict[Path, Floats] = {
            ("states", state.name): ages[state.number] for state in self.chart.states
        }
        return BatchThoughts.of(
            marks, self.thoughts, {path: row for path, row in numbers.items() if row.any()}
        )

    def thoughts(self, agent: int) -> Json:
        states, now = self.chart.states, float(self._now[agent])
        places = [states[credit.place[agent]] for credit in self.credits]
        active = [state for state in states if any(state in place.lineage for place in places)]
        ages = np.nan_to_num(now - self._entered_at[:, agent]).round(2).tolist()
        thoughts: Json = {"states": {state.name: ages[state.number] for state in active}}
        thoughts["tested"] = self._tested(agent)
        thoughts["why"] = N_("It started in this state")
        if self._latest_change[agent] != NOTHING:
            change = list(self._changes.values())[self._latest_change[agent]]
            why = _INTERRUPTED if change.way.written.push else _LEFT
            thoughts["why"] = why.format(state=change.source.name, condition=change.way.condition.text)
            thoughts["taken"] = [(change.way.owner or change.source).name, change.target.name]
        if interrupted := [
            states[number].name for credit in self.credits for number in credit.stack.of(agent)
        ]:
            thoughts["stack"] = interrupted
        if len(places) > 1:
            thoughts["credits"] = {place.name: places.count(place) for place in places}
        for state in active:
            if state.written.latency:
                ways = [way for way, stay_in in self._ways_out[state.number] if not stay_in]
                since = min((self._true_since[way.number, agent] for way in ways), default=np.inf)
                if since <= now:
                    waited = min(round(now - float(since), 2), ages[state.number])
                    thoughts.setdefault("waiting", {})[state.name] = waited
        return thoughts

    def _tested(self, agent: int) -> dict[str, str]:
        """By the name of their state, "" for `any`: a digit for each way that was tested, 1 if it held."""
        tested: dict[str, str] = {}
        for number in self._asked[:, agent].nonzero()[0].tolist():
            lists = {state.name: state.transitions for state in self.chart.states[number].lineage}
            for owner, ways in ({"": self.chart.from_any} | lists).items():
                if ways:
                    tested[owner] = "".join("1" if self._true[way.number, agent] else "0" for way in ways)
        return tested


def _stays_in(way: Transition, state: State) -> State | None:
    """The state that the way tells an agent to remain in, if it does. From outside, a way never re-enters."""
    if way.written.stay:
        return way.owner or state
    if way.target in state.lineage and (way.owner is None or way.owner in way.target.lineage[:-1]):
        return way.target
    return None

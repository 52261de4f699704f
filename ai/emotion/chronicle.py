"""What an inspector needs to know about agents' emotions: the last minute, and the latest events."""

import collections
import operator
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Json, Mask
from ai.emotion.affect import AffectiveModule
from ai.emotion.events import Event
from ai.emotion.levels import STEPS_PER_SECOND
from ai.emotion.occ import Appraisal
from ai.goals.arbiter import INHIBITED

SECONDS_KEPT = 60
EVENTS_KEPT = 4
MIN_CHANGE = 0.005  # an event that changes no emotion by this much is not recorded


class EventRecord(NamedTuple):
    time: float
    event: Event
    appraisal: Appraisal
    changes: list[float]  # to each emotion


class Chronicle:
    """Records a history of emotions. Call its `feel` and `advance` in place of the module's."""

    def __init__(self, module: AffectiveModule) -> None:
        self._module = module
        agents = len(module.levels.active)
        self._events = [collections.deque[EventRecord](maxlen=EVENTS_KEPT) for _ in range(agents)]
        self._next_sample = np.full(agents, STEPS_PER_SECOND)  # in time steps
        # A sample for each agent and each second. The latest is last.
        first = self._sample()
        self._samples = {name: np.repeat(now[:, None], SECONDS_KEPT + 1, 1) for name, now in first.items()}
        # Each agent's samples and events as JSON, cached until they change, so that frames can share them.
        self._samples_json: dict[int, Json] = {}
        self._events_json: dict[int, list[Json]] = {}
        goals = module.temperament.goals.items()
        self._graph = {name: {"kind": goal.kind, "links": dict(goal.links)} for name, goal in goals}

    def feel(self, event: Event, agent: int = 0) -> Appraisal:
        module = self._module
        before = module.levels.intensity[agent].tolist()
        appraisal = module.feel(event, agent)
        changes = list(map(operator.sub, module.levels.intensity[agent].tolist(), before))
        definition = module.temperament.events[event.name]
        if max(map(abs, changes)) >= MIN_CHANGE or definition.norms or definition.inhibits:
            self._events[agent].append(
                EventRecord(float(module.levels.time[agent]), event, appraisal, changes)
            )
            self._events_json.pop(agent, None)
            self._samples_json.pop(agent, None)
            if module.levels.steps[agent] % STEPS_PER_SECOND == 0:  # this second's sample was taken just now
                for name, now in self._sample().items():
                    self._samples[name][agent, -1] = now[agent]
        return appraisal

    def advance(self, seconds: float, among: Mask | None = None) -> None:
        self._module.advance(seconds, among)
        steps = self._module.levels.steps
        while np.count_nonzero(behind := steps >= self._next_sample):
            self._next_sample += STEPS_PER_SECOND * behind
            self._samples_json.clear()
            for name, now in self._sample().items():
                past = self._samples[name]
                np.copyto(past[:, :-1], past[:, 1:], where=behind[:, None, None])
                np.copyto(past[:, -1], now, where=behind[:, None])

    def thoughts(self, agent: int = 0) -> Json:
        """The result is complete in itself, so it can be drawn from any one frame of a replay."""
        module, levels = self._module, self._module.levels
        columns = levels.intensity, module.thresholds(), levels.threshold, levels.decay
        rows = zip(
            module.temperament.emotions.items(), *(each[agent].tolist() for each in columns), strict=True
        )
        emotions = [
            {
                "name": name,
                "type": emotion.type,
                "level": round(level, 2),
                "threshold": round(threshold, 2),
                "active": index == levels.active.item(agent),
                "own_threshold": own_threshold,
                "decay": decay,
            }
            for index, ((name, emotion), level, threshold, own_threshold, decay) in enumerate(rows)
        ]
        ranked = dict(zip(module.temperament.order, module.ranks()[agent].tolist(), strict=True))
        if agent not in self._samples_json:
            kept = min(self._next_sample[agent] // STEPS_PER_SECOND, SECONDS_KEPT + 1)
            self._samples_json[agent] = {
                name: past[agent, -kept:].T.tolist() for name, past in self._samples.items()
            }
        if agent not in self._events_json:
            self._events_json[agent] = [self._event_json(entry) for entry in self._events[agent]]
        return {
            "emotions": emotions,
            "cause": module.cause(agent),
            "mood": round(module.mood(agent), 2),
            "attitudes": {who: round(liking, 2) for who, liking in module.attitudes(agent).items()},
            "inhibited": [goal for goal, rank in ranked.items() if rank == INHIBITED],
            "affect": {
                "time": round(float(levels.time[agent]), 1),
                "lowest_threshold": module.disposition.lowest,
                "ranks": ranked,
                "past": self._samples_json[agent],
                "events": self._events_json[agent],
                "graph": self._graph,
            },
        }

    def _sample(self) -> dict[str, Array]:
        """Levels and thresholds are in hundredths."""
        module = self._module
        columns = {
            "levels": (100 * module.levels.intensity).round(),
            "thresholds": (100 * module.thresholds()).round(),
            "ranks": module.ranks(),
            "active": module.levels.active[:, None],
        }
        return {name: values.astype(np.int8) for name, values in columns.items()}

    def _event_json(self, entry: EventRecord) -> Json:
        definition = self._module.temperament.events[entry.event.name]
        changes = zip(self._module.names, entry.changes, strict=True)
        return {
            "time": round(entry.time, 1),
            "name": entry.event.name,
            "cause": entry.event.in_words(definition.cause),
            "goals": list(definition.goals),
            "reached": {goal: round(effect, 3) for goal, effect in entry.appraisal.reached.items()},
            "prospect": definition.is_prospect,
            "norms": dict(definition.norms),
            "inhibits": list(definition.inhibits),
            "changes": {name: round(change, 2) for name, change in changes if round(change, 2)},
        }

"""The event generator: it watches named numbers, and tells each agent when something has happened to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Json, Mask
from ai.conditions import Condition
from ai.emotion import saving
from ai.emotion.definition import Temperament
from ai.messages import N_, Message
from ai.schema import inside, require

LONG_AGO = -1e9  # the time given to an event that has never occurred
NEVER = 1e18  # stands for infinity, which JSON cannot hold
REMEMBERED = 32  # occurrences of each event that are always kept. More are kept while a tally counts them.
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Event:
    name: str
    seconds: float = 0.0  # how long its cause had gone on
    who: str = ""  # the one whom its definition calls `someone`
    strength: float = 1.0  # scales its effects on goals, norms and others

    def in_words(self, cause: str) -> str:
        """Fills in the template `cause`. It avoids `format`, since a user's text may hold other braces."""
        if not cause:
            return self.name.replace("_", " ")
        seconds = f"{self.seconds:.0f}"
        text = cause.replace("{seconds}", seconds).replace("{who}", self.who)
        return Message.restored(text, cause, {} if text == cause else {"seconds": seconds, "who": self.who})


class EventGenerator:
    """Makes events for a batch of agents of one temperament. `facts` names the numbers that it will be given.

    An event is scheduled when its condition starts to hold or its number rises, and it occurs
    after its delay. Conditions may also read the temperament's tallies and, for any event,
    `since_<event>`: the seconds since it last occurred. That is how one event can follow from others.
    """

    def __init__(self, temperament: Temperament, facts: Collection[str], agents: int = 1) -> None:
        self._temperament = temperament
        self._row = {name: row for row, name in enumerate(temperament.events)}
        self._since_names = [f"since_{name}" for name in temperament.events]
        known = [*facts, *temperament.tallies, *self._since_names]
        self._conditions: dict[str, Condition] = {}
        for name, event in temperament.events.items():
            require(N_("sense"), [event.rises] if event.rises else [], facts, "events", name, "rises")
            if event.when:
                with inside("events", name, "when"):
                    self._conditions[name] = Condition(event.when, known)

        events, shape = temperament.events.values(), (len(temperament.events), agents)
        self._after = np.array([event.after for event in events]).reshape(-1, 1)
        self._every = np.array([event.every or NEVER for event in events]).reshape(-1, 1)
        self._conditional = np.array([bool(event.when) for event in events], bool).reshape(-1, 1)
        tallies = temperament.tallies.values()
        self._longest_tally = [  # for each event, the seconds that its longest tally looks back
            max((tally.within for tally in tallies if name in tally.events), default=0.0)
            for name in self._row
        ]
        self._before = np.zeros(shape)  # each trigger's value at the previous update
        self._began = np.zeros(shape)
        self._due = np.full(shape, NEVER)
        self._history = np.full((*shape, REMEMBERED), LONG_AGO)  # the latest first

    def update(
        self, facts: Mapping[str, Any], time: float, among: Mask | None = None
    ) -> list[tuple[int, Event]]:
        """Looks at the world as it is at `time`, and returns the events now due, each with its agent.

        A fact is an array with an entry for each agent, or one number for them all.
        """
        among = np.ones(self._due.shape[1], bool) if among is None else among
        now = np.where(among, self._triggers(facts, time, among), self._before)
        scheduled = (now > self._before) & (self._due >= NEVER)
        self._before = now
        self._began[scheduled] = time
        self._due = np.where(scheduled, time + self._after, self._due)
        self._due[self._conditional & (now == 0)] = NEVER

        occurred = among & (self._due <= time + _ROUNDING)
        self._due = np.where(occurred, self._due + self._every, self._due)
        names, events = list(self._row), []
        for row, agent in zip(*(places.tolist() for places in occurred.nonzero()), strict=True):
            self._remember(row, agent, time)
            events.append((agent, Event(names[row], time - float(self._began[row, agent]))))
        return events

    def save(self, agent: int = 0) -> Json:
        """Returns all that it remembers about one agent, ready for `json.dump`."""
        return saving.save(self._arrays(self._length(agent)), agent, list(self._row))

    def restore(self, saved: Json, agent: int = 0) -> None:
        length = max((REMEMBERED, *np.shape(saved.get("history", ()))[1:]))
        self._grow_history(length)
        saving.restore(self._arrays(length), agent, list(self._row), saved)
        self._history[:, agent, length:] = LONG_AGO

    def state(self, agent: int) -> list[Array]:
        """Returns the numbers that `save` would, as arrays for a checksum."""
        return [array[agent] for array in self._arrays(self._length(agent)).values()]

    def _remember(self, row: int, agent: int, time: float) -> None:
        if time - self._history[row, agent, -1] < self._longest_tally[row]:
            self._grow_history(2 * self._history.shape[2])
        times = self._history[row, agent]
        times[:] = [time, *times[:-1]]
        older = times[REMEMBERED:]
        older[time - older >= self._longest_tally[row]] = LONG_AGO

    def _grow_history(self, length: int) -> None:
        more = max(length - self._history.shape[2], 0)
        self._history = np.pad(self._history, [(0, 0), (0, 0), (0, more)], constant_values=LONG_AGO)

    def _length(self, agent: int) -> int:
        """Returns the length of one agent's history, so that what is saved does not depend on the others."""
        return REMEMBERED + int((self._history[:, agent, REMEMBERED:] > LONG_AGO).any(axis=0).sum())

    def _arrays(self, length: int) -> dict[str, Array]:
        history = self._history[:, :, :length]
        arrays = {"before": self._before, "began": self._began, "due": self._due, "history": history}
        return {name: array.swapaxes(0, 1) for name, array in arrays.items()}

    def _triggers(self, facts: Mapping[str, Any], time: float, among: Mask) -> Floats:
        """Returns the number that must rise, for each event and agent. A condition rises from 0 to 1."""
        since = (time - self._history[:, :, 0]).round(9)
        values = {**facts, **dict(zip(self._since_names, since, strict=True))}
        for name, tally in self._temperament.tallies.items():
            times = self._history[[self._row[event] for event in tally.events]]
            values[name] = (time - times < tally.within - _ROUNDING).sum(axis=(0, 2))
        triggers = np.zeros_like(self._before)
        for row, (name, event) in enumerate(self._temperament.events.items()):
            if event.when:
                triggers[row] = self._conditions[name].holds(values, among)
            elif event.rises:
                triggers[row] = facts[event.rises]
        return triggers

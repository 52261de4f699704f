"""The event generator: it watches named numbers, and tells each agent when something has happened to it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.condition_table import ConditionTable, names_read
from ai.conditions import Condition
from ai.emotion import saving
from ai.emotion.definition import Temperament
from ai.kernel import optional_kernel
from ai.messages import N_, Message
from ai.schema import inside, require

LONG_AGO = -1e9  # the time given to an event that has never occurred
NEVER = 1e18  # stands for infinity, which JSON cannot hold
REMEMBERED = 32  # occurrences of each event that are always kept. More are kept while a tally counts them.
_ROUNDING = 1e-9

# How an event is timed. `counted` is the seconds that its longest tally looks back.
_TIMING = np.dtype([("after", "f8"), ("every", "f8"), ("conditional", "i8"), ("counted", "f8")])
_TALLIED = np.dtype([("tally", "i8"), ("event", "i8"), ("within", "f8")])  # one event of one tally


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
        self._names, tallies = list(temperament.events), temperament.tallies
        self._recalled = [*(f"since_{name}" for name in self._names), *tallies]  # it works these out itself
        conditions: list[Condition | float] = []
        for name, event in temperament.events.items():
            require(N_("sense"), [event.rises] if event.rises else [], facts, "events", name, "rises")
            with inside("events", name, "when"):
                conditions.append(Condition(event.when, [*facts, *self._recalled]) if event.when else 0.0)
        self._read = [name for name in names_read(conditions) if name not in self._recalled]
        self._conditions = ConditionTable(conditions, [*self._recalled, *self._read], agents)
        self._rising = {row: each.rises for row, each in enumerate(temperament.events.values()) if each.rises}

        tallied = [
            (number, self._names.index(event), tally.within)
            for number, tally in enumerate(tallies.values())
            for event in tally.events
        ]
        self._tallied = np.array(tallied, _TALLIED)
        timings = [
            (each.after, each.every or NEVER, bool(each.when), 0) for each in temperament.events.values()
        ]
        self._timings = np.array(timings, _TIMING)
        np.maximum.at(self._timings["counted"], self._tallied["event"], self._tallied["within"])

        shape = (len(self._names), agents)
        self._occurred = np.zeros((len(self._names) * agents, 2), np.int64)  # each (event, agent)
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
        inputs, time = self._conditions.inputs, float(time)
        if _recall(self._history, self._timings, self._tallied, time, inputs, len(self._recalled)):
            self._grow_history(2 * self._history.shape[2])
        for row, name in enumerate(self._read, len(self._recalled)):
            inputs[row] = facts[name]
        triggers = self._conditions.evaluate()
        for row, name in self._rising.items():
            triggers[row] = facts[name]
        memory = self._before, self._began, self._due, self._history
        count = _schedule(triggers, self._timings, time, among, *memory, self._occurred)
        return [
            (agent, Event(self._names[row], time - self._began.item(row, agent)))
            for row, agent in self._occurred[:count].tolist()
        ]

    def save(self, agent: int = 0) -> Json:
        """Returns all that it remembers about one agent, ready for `json.dump`."""
        return saving.save(self._arrays(self._length(agent)), agent, self._names[:])

    def restore(self, saved: Json, agent: int = 0) -> None:
        length = max((REMEMBERED, *np.shape(saved.get("history", ()))[1:]))
        self._grow_history(length)
        saving.restore(self._arrays(length), agent, self._names, saved)
        self._history[:, agent, length:] = LONG_AGO

    def state(self, agent: int) -> list[Array]:
        """Returns the numbers that `save` would, as arrays for a checksum."""
        return [array[agent] for array in self._arrays(self._length(agent)).values()]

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


@optional_kernel
def _recall(history: Floats, timings: Array, tallied: Array, time: float, values: Floats, rows: int) -> bool:
    """Writes each event's `since`, and then each tally, into the first `rows` of `values`.

    It returns whether some history is so full that its next entry would push out one that a tally still counts.
    """
    events, agents, length = history.shape
    is_full = False
    for agent in range(agents):
        for event in range(events):
            values[event, agent] = np.rint((time - history[event, agent, 0]) * 1e9) / 1e9  # 9 decimals
            is_full = is_full or time - history[event, agent, length - 1] < timings[event]["counted"]
        for row in range(events, rows):
            values[row, agent] = 0.0
        for index in range(len(tallied)):
            each = tallied[index]
            for age in range(length):
                if time - history[each["event"], agent, age] < each["within"] - _ROUNDING:
                    values[events + each["tally"], agent] += 1.0
    return is_full


@optional_kernel
def _schedule(
    triggers: Floats,
    timings: Array,
    time: float,
    among: Mask,
    before: Floats,
    began: Floats,
    due: Floats,
    history: Floats,
    occurred: Ints,
) -> int:
    """Schedules each event whose trigger rises. It lists those that are due in `occurred`, and counts them."""
    count = 0
    for event in range(len(timings)):
        timing = timings[event]
        for agent in range(len(among)):
            if not among[agent]:
                continue
            now = 1.0 * (triggers[event, agent] != 0) if timing["conditional"] else triggers[event, agent]
            if now > before[event, agent] and due[event, agent] >= NEVER:
                began[event, agent], due[event, agent] = time, time + timing["after"]
            before[event, agent] = now
            if timing["conditional"] and now == 0:
                due[event, agent] = NEVER
            if due[event, agent] > time + _ROUNDING:
                continue
            due[event, agent] += timing["every"]
            occurred[count, 0], occurred[count, 1], count = event, agent, count + 1
            times = history[event, agent]
            for age in range(len(times) - 1, 0, -1):
                is_kept = age < REMEMBERED or time - times[age - 1] < timing["counted"]
                times[age] = times[age - 1] if is_kept else LONG_AGO
            times[0] = time
    return count

"""Where `ai.emotion` meets the game: facts go in; senses, changes to the body and spoken lines come out."""

from collections import Counter

import numpy as np

from ai.arrays import Array, Json, Mask
from ai.emotion import AffectiveModule, EventGenerator, Temperament
from ai.goals.arbiter import INHIBITED
from ai.schema import parse
from games.squad.rules import DECISION
from games.squad.traits import FACTS, NEUTRAL, OWN_COUNTS, PARTNER_COUNTS, RANK_SENSES, Effects

NAMED_EMOTIONS = ("contento", "desprecio")  # those that are senses and statistics


class Feelings:
    """One seat's feelings in every round of a batch. The arrays are that seat's columns of the world's."""

    def __init__(
        self, temperament: Temperament, soldiers: Array, partners: Array, readings: Array, weak_below: float
    ) -> None:
        self._temperament = temperament
        self._soldiers, self._readings = soldiers, readings
        self._facts = {name: readings[name] for name in readings.dtype.names or ()}
        self._facts |= {name: soldiers[field] for name, field in OWN_COUNTS.items()}
        self._facts |= {name: partners[field] for name, field in PARTNER_COUNTS.items()}
        written = {name: emotion.effects for name, emotion in temperament.emotions.items()}
        written[NEUTRAL] = {}
        self._effects = {
            state: {"weak_below": weak_below} | parse(Effects, effects).model_dump(exclude_none=True)
            for state, effects in written.items()
        }
        self._generator = EventGenerator(temperament, FACTS, len(soldiers))
        self.modules = [AffectiveModule(temperament) for _ in soldiers]
        self._states = [NEUTRAL] * len(soldiers)
        self._decisions_in = [Counter[str]() for _ in soldiers]
        self.said: dict[int, str] = {}  # by row, at the latest update
        self.changed: dict[int, str] = {}  # likewise, the state that it has entered
        for row in range(len(soldiers)):
            self._publish(row)

    def update(self, time: float, playing: Mask) -> None:
        """Called at every decision."""
        self.said, self.changed = {}, {}
        rows = np.flatnonzero(playing).tolist()
        for row in rows:
            self._decisions_in[row][self._states[row]] += 1
            self.modules[row].advance(DECISION)
        for row, event in self._generator.update(self._facts, time, playing):
            self.modules[row].feel(event)
            self._say(row, self._temperament.events[event.name].says, time)
        for row in rows:
            active = self.modules[row].active
            state = active.name if active else NEUTRAL
            if state != self._states[row]:
                self._states[row] = self.changed[row] = state
                self._say(row, active.definition.says if active else (), time)
                for field, value in self._effects[state].items():
                    self._soldiers[field][row] = value
            self._publish(row)

    def share(self, row: int, emotion: str) -> float:
        """Of the time so far, how much it has spent with this emotion active."""
        return self._decisions_in[row][emotion] / max(self._decisions_in[row].total(), 1)

    def state(self, row: int) -> list[Array]:
        levels = [emotion.intensity for emotion in self.modules[row].emotions.values()]
        return [np.array(levels), *self._generator.state(row)]

    def thoughts(self, row: int) -> Json:
        module = self.modules[row]
        emotions = [
            {
                "name": emotion.name,
                "level": round(emotion.intensity, 2),
                "threshold": emotion.definition.threshold,
                "active": emotion is module.active,
            }
            for emotion in module.emotions.values()
        ]
        inhibited = [goal for goal in module.goal_order if module.inhibits(goal)]
        return {"emotions": emotions, "cause": module.cause, "inhibited": inhibited}

    def _say(self, row: int, lines: tuple[str, ...], time: float) -> None:
        if lines:
            self.said[row] = lines[round(time / DECISION) % len(lines)]

    def _publish(self, row: int) -> None:
        module, facts = self.modules[row], self._facts
        for rank, goal in enumerate(module.goal_order, start=1):
            facts[RANK_SENSES[goal]][row] = INHIBITED if module.inhibits(goal) else rank
        for name in NAMED_EMOTIONS:
            if name in module.emotions:
                facts[name][row] = module.emotions[name].intensity

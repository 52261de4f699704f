"""Connects `ai.emotion` to the game. Facts go in, and senses, effects on the body and speech come out."""

from collections import Counter

import numpy as np

from ai.arrays import Array, Json, Mask
from ai.emotion import AffectiveModule, Chronicle, EventGenerator, Temperament
from ai.emotion.levels import NONE
from ai.schema import parse
from games.engine.emotion_tuning import TUNABLE, setting_of
from games.engine.frame import WorldCommand
from games.squad.agents.traits import FACTS, NEUTRAL, OWN_COUNTS, PARTNER_COUNTS, RANK_SENSES, Effects
from games.squad.rules import DECISION

NAMED_EMOTIONS = ("contento", "desprecio")  # every friend has statistics for these two
SENSED_EMOTIONS = (*NAMED_EMOTIONS, "fear")


class SquadEmotions:
    """One agent's emotions in every round of a batch. The arrays are that agent's columns in the world's."""

    def __init__(
        self, temperament: Temperament, soldiers: Array, partners: Array, readings: Array, weak_below: float
    ) -> None:
        self._temperament = temperament
        self._soldiers = soldiers
        self._facts = {name: readings[name] for name in readings.dtype.names or ()}
        self._facts |= {name: soldiers[field] for name, field in OWN_COUNTS.items()}
        self._facts |= {name: partners[field] for name, field in PARTNER_COUNTS.items()}
        self._generator = EventGenerator(temperament, FACTS, len(soldiers))
        self.module = AffectiveModule(temperament, len(soldiers))
        self._chronicle = Chronicle(self.module)

        # These are indexed by the active emotion. The neutral state comes last, because NONE is -1.
        self._names = [*temperament.emotions, NEUTRAL]
        self._emotions = list(temperament.emotions.values())
        self._effects = [
            {"weak_below": weak_below} | parse(Effects, effects).model_dump(exclude_none=True)
            for effects in (*(emotion.effects for emotion in self._emotions), {})
        ]
        self._states = np.full(len(soldiers), NONE)
        self._updates = np.zeros(len(soldiers), int)
        self._updates_in = np.zeros(
            (len(soldiers), len(self._names)), int
        )  # each state, until the last change

        self._neutral_events = {name for name, event in temperament.events.items() if event.is_neutral}
        self._rank_senses = [readings[RANK_SENSES[goal]] for goal in temperament.order]
        self._sensed = [
            (readings[name], levels)
            for name, levels in zip(self.module.names, self.module.levels.intensity.T, strict=True)
            if name in SENSED_EMOTIONS
        ] + [(readings["mood"], self.module.disposition.mood)]

        self._tuned: set[int] = set()
        self._times_said = Counter[tuple[int, tuple[str, ...]]]()
        self._thoughts: dict[int, Json] = {}  # a cache, by row
        self.said: dict[int, str] = {}  # what it said at the latest update, by row
        self.changed: dict[int, str] = {}  # the state that it entered then, by row
        self._publish()

    def update(self, time: float, playing: Mask) -> None:
        self.said, self.changed, self._thoughts = {}, {}, {}
        self._updates += playing
        self._chronicle.advance(DECISION, playing)
        for row, event in self._generator.update(self._facts, time, playing):
            if event.name not in self._neutral_events:
                self._chronicle.feel(event, row)
            written, state = self._temperament.events[event.name], self._names[self._states[row]]
            self._say(row, written.says_in.get(state, written.says))
        active = self.module.levels.active
        for row in (playing & (active != self._states)).nonzero()[0].tolist():
            old, new = self._states[row], active[row]
            self._updates_in[row] = self._time_in_states(row)
            self._states[row], self.changed[row] = new, self._names[new]
            self._say(row, self._emotions[old].says_after if new == NONE else self._emotions[new].says)
            for field, value in self._effects[new].items():
                self._soldiers[field][row] = value
        self._publish()

    def apply_world_command(self, row: int, command: WorldCommand) -> None:
        """Applies a change that a person made with one of the inspector's sliders."""
        if command.order in TUNABLE and command.name in self.module.names and command.numbers:
            self.module.tune(command.name, row, **{command.order: setting_of(command)})
            self._tuned.add(row)
            self._thoughts.pop(row, None)

    def active(self, row: int) -> str:
        return self._names[int(self._states.item(row))]

    def shares(self, row: int) -> dict[str, float]:
        """Returns the share of the time so far during which each emotion was the active one."""
        counts = self._time_in_states(row)
        return {name: counts[index] / max(sum(counts), 1) for index, name in enumerate(self.module.names)}

    def state(self, row: int) -> list[Array]:
        return [*self.module.state(row), *self._generator.state(row)]

    def thoughts(self, row: int) -> Json:
        if row not in self._thoughts:
            tuned = {"tuned": True} if row in self._tuned else {}
            self._thoughts[row] = self._chronicle.thoughts(row) | tuned
        return self._thoughts[row]

    def _time_in_states(self, row: int) -> list[int]:
        """Counts the updates that it has spent in each state."""
        counts: list[int] = self._updates_in[row].tolist()
        counts[self._states[row]] += int(self._updates[row]) - sum(counts)
        return counts

    def _say(self, row: int, lines: tuple[str, ...]) -> None:
        """Says the next of these lines, so that it goes through them all before it repeats one."""
        if lines:
            self.said[row] = lines[self._times_said[row, lines] % len(lines)]
            self._times_said[row, lines] += 1

    def _publish(self) -> None:
        ranks = self.module.ranks()
        for place, sense in enumerate(self._rank_senses):
            sense[:] = ranks[:, place]
        for sense, values in self._sensed:
            sense[:] = values

"""The affective module: agents' emotions, as events raise them and time wears them down."""

from dataclasses import asdict, dataclass, field

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.emotion import saving
from ai.emotion.appraisal import Appraiser, Experience
from ai.emotion.definition import EmotionDefinition, Temperament
from ai.emotion.disposition import Disposition
from ai.emotion.events import Event
from ai.emotion.levels import BEATS_PER_SECOND, NONE, Levels
from ai.emotion.occ import COMPOUNDS, OPPOSITES, Appraisal, Potential, elicit
from ai.goals.arbiter import INHIBITED
from ai.messages import N_
from ai.schema import require


@dataclass(frozen=True)
class Emotion:
    """One of an agent's emotions, as it stands now."""

    name: str
    type: str
    intensity: float  # from 0 to 1
    threshold: float  # where mood and memory have moved it
    target: str  # towards whom it was last stirred, if anyone
    cause: str  # and how


@dataclass
class Reasons:
    """Why one agent feels as it does."""

    targets: dict[str, str] = field(default_factory=dict)  # by emotion
    causes: dict[str, str] = field(default_factory=dict)
    latest: str = ""


class AffectiveModule:
    """The emotions of a batch of agents of one temperament. With a single agent, leave `agent` out.

    Time passes for the whole batch at once, in numpy. Events are rare, and are appraised one by one.
    """

    def __init__(self, temperament: Temperament, agents: int = 1) -> None:
        self.temperament = temperament
        self.names = list(temperament.emotions)
        self._definitions = emotions = list(temperament.emotions.values())
        thresholds, decays = [each.threshold for each in emotions], [each.decay for each in emotions]
        part_of = [[part.type in COMPOUNDS.get(whole.type, ()) for whole in emotions] for part in emotions]
        self.levels = Levels(agents, thresholds, decays, temperament.hysteresis, np.array(part_of))
        self.disposition = Disposition(temperament, agents)
        self._appraiser = Appraiser(temperament)
        self._pasts = [Experience(dict(temperament.attitudes)) for _ in range(agents)]
        self._reasons = [Reasons() for _ in range(agents)]
        self._inhibited_until = np.zeros((agents, len(temperament.order)))  # in beats

        # A row for each emotion that may be active, and a last one, which NONE picks, for a neutral agent.
        states = [*emotions, EmotionDefinition()]
        self._orders = [state.order or temperament.order for state in states]
        self._haste = np.array([[state.hastens.get(name, 1.0) for name in self.names] for state in states])
        ranks = [
            [INHIBITED if goal in state.inhibits else order.index(goal) + 1 for goal in temperament.order]
            for state, order in zip(states, self._orders, strict=True)
        ]
        self._ranks = np.array(ranks, np.int64)

    def feel(self, event: Event | str, agent: int = 0) -> Appraisal:
        """Appraises an event, and lets each emotion answer to it."""
        event = Event(event) if isinstance(event, str) else event
        require("event", [event.name], self.temperament.events)
        meaning, levels, reasons = self.temperament.events[event.name], self.levels, self._reasons[agent]
        time = int(levels.beats[agent]) / BEATS_PER_SECOND
        appraisal = self._appraiser.appraise(event, self.goal_order(agent), time, self._pasts[agent])
        elicited = elicit(appraisal)
        if not (elicited or meaning.inhibits):
            return appraisal

        cause = event.in_words(meaning.cause)
        stirred = np.array([_stirring(emotion, elicited) for emotion in self._definitions])
        ended = np.array([_ended(emotion, appraisal) for emotion in self._definitions])
        levels.intensity[agent] = (np.maximum(levels.intensity[agent] - ended, 0.0) + stirred).clip(0.0, 1.0)
        self.disposition.remember(agent, stirred)
        for index in np.flatnonzero(stirred > 0):
            name, potential = self.names[index], elicited[self._definitions[index].type]
            reasons.targets[name], reasons.causes[name] = potential.target, cause
        for goal, seconds in meaning.inhibits.items():
            place = (agent, self.temperament.order.index(goal))
            until = levels.beats[agent] + seconds * BEATS_PER_SECOND
            self._inhibited_until[place] = max(until, self._inhibited_until[place])
        if stirred.any() or ended.any() or meaning.inhibits:
            reasons.latest = cause
        self._choose(agent)
        return appraisal

    def advance(self, seconds: float, among: Mask | None = None) -> None:
        """Lets time pass: for all the agents, or those `among`."""
        levels = self.levels
        for due in levels.pass_time(seconds, among):
            before = levels.active.copy()
            levels.fade(due, self._haste[before])
            self.disposition.beat(levels.intensity, due)
            levels.choose(self.thresholds())
            for agent in np.flatnonzero((levels.active == NONE) & (before != NONE)):
                faded = self.names[before[agent]].replace("_", " ")
                self._reasons[agent].latest = N_("its {emotion} has faded", emotion=faded)

    def active(self, agent: int = 0) -> Emotion | None:
        """The emotion furthest above its threshold, or a compound of it. With none, the agent is neutral."""
        index = self.levels.active[agent]
        return None if index == NONE else self.emotions(agent)[self.names[index]]

    def emotions(self, agent: int = 0) -> dict[str, Emotion]:
        reasons, intensities = self._reasons[agent], self.levels.intensity[agent].tolist()
        [thresholds] = self.disposition.moved(self.levels.threshold, _only(agent)).tolist()
        return {
            name: Emotion(
                name,
                emotion.type,
                level,
                threshold,
                reasons.targets.get(name, ""),
                reasons.causes.get(name, ""),
            )
            for name, emotion, level, threshold in zip(
                self.names, self._definitions, intensities, thresholds, strict=True
            )
        }

    def cause(self, agent: int = 0) -> str:
        """Why it feels as it does: what last raised the active emotion, or else the latest change."""
        active = self.active(agent)
        return active.cause if active else self._reasons[agent].latest

    def mood(self, agent: int = 0) -> float:
        return float(self.disposition.mood[agent])

    def attitudes(self, agent: int = 0) -> dict[str, float]:
        """How it likes each one that it has an opinion of, from -1 to 1."""
        return dict(self._pasts[agent].attitudes)

    def goal_order(self, agent: int = 0) -> tuple[str, ...]:
        order: tuple[str, ...] = self._orders[self.levels.active[agent]]
        return order

    def inhibits(self, goal: str, agent: int = 0) -> bool:
        """Whether the active emotion, or an event not long ago, keeps the agent from this top goal."""
        require("top goal", [goal], self.temperament.order)
        return bool(self.ranks()[agent, self.temperament.order.index(goal)] == INHIBITED)

    def ranks(self) -> Ints:
        """[agent, goal]: the place of each goal of the temperament's `order`, from 1, or INHIBITED."""
        barred = self.levels.beats[:, None] < self._inhibited_until
        return np.where(barred, INHIBITED, self._ranks[self.levels.active])

    def thresholds(self) -> Floats:
        """[agent, emotion], as mood and memory have moved them."""
        return self.disposition.moved(self.levels.threshold)

    def tune(
        self, emotion: str, agent: int = 0, *, threshold: float | None = None, decay: float | None = None
    ) -> None:
        """Changes one agent's temperament while it lives. A value out of range goes to the nearest in range."""
        require("emotion", [emotion], self.names)
        place = (agent, self.names.index(emotion))
        if threshold is not None:
            self.levels.threshold[place] = min(max(threshold, self.disposition.lowest), 1.0)
        if decay is not None:
            self.levels.decay[place] = min(max(decay, 0.0), 1.0)
        self._choose(agent)

    def save(self, agent: int = 0) -> Json:
        """All that one agent feels and remembers, ready for `json.dump`."""
        words = {"past": asdict(self._pasts[agent]), "reasons": asdict(self._reasons[agent])}
        return saving.save(self._arrays(), agent, self._layout()) | words

    def restore(self, saved: Json, agent: int = 0) -> None:
        saving.restore(self._arrays(), agent, self._layout(), saved)
        self._pasts[agent] = Experience(**{key: dict(part) for key, part in saved["past"].items()})
        reasons = saved["reasons"]
        self._reasons[agent] = Reasons(dict(reasons["targets"]), dict(reasons["causes"]), reasons["latest"])

    def state(self, agent: int) -> list[Array]:
        """The numbers of `save` as arrays, for a checksum."""
        past = [value for part in asdict(self._pasts[agent]).values() for value in part.values()]
        return [np.array(past, float), *(array[_only(agent)] for array in self._arrays().values())]

    def _arrays(self) -> dict[str, Array]:
        return self.levels.arrays() | self.disposition.arrays() | {"inhibited_until": self._inhibited_until}

    def _layout(self) -> list[str]:
        return [*self.names, *self.temperament.order]

    def _choose(self, agent: int) -> None:
        self.levels.choose(self.disposition.moved(self.levels.threshold, _only(agent)), _only(agent))


def _only(agent: int) -> slice:
    return slice(agent, agent + 1 or None)


def _stirring(emotion: EmotionDefinition, elicited: dict[str, Potential]) -> float:
    """How far an event raises an emotion, or lowers it by calling for its opposite."""
    own, opposite = elicited.get(emotion.type), elicited.get(OPPOSITES[emotion.type])
    raised = emotion.gain * own.strength if own else 0.0
    return raised - (emotion.soothed * opposite.strength if opposite else 0.0)


def _ended(emotion: EmotionDefinition, appraisal: Appraisal) -> float:
    """A hope or a fear goes once the matter is settled, either way."""
    settled = (*appraisal.confirmed.values(), *appraisal.disconfirmed.values())
    own = [abs(prospect) for prospect in settled if emotion.type == ("hope" if prospect > 0 else "fear")]
    return emotion.gain * sum(own)

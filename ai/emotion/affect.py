"""The affective module holds agents' emotions, which events raise and which fade with time."""

from dataclasses import asdict, dataclass, field

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.emotion import saving
from ai.emotion.appraisal import AppraisalMemory, Appraiser
from ai.emotion.definition import EmotionDefinition, Temperament
from ai.emotion.disposition import Disposition
from ai.emotion.events import Event
from ai.emotion.levels import NONE, STEPS_PER_SECOND, Levels
from ai.emotion.occ import COMPOUNDS, OPPOSITES, Appraisal, Potential, elicit
from ai.goals.arbiter import INHIBITED
from ai.messages import N_
from ai.schema import require


@dataclass(frozen=True)
class Emotion:
    name: str
    type: str
    intensity: float  # from 0 to 1
    threshold: float  # after mood and memory have moved it
    target: str  # whom it was about when it was last raised, if anyone
    cause: str  # what last raised it


@dataclass
class Reasons:
    """Why one agent feels as it does."""

    targets: dict[str, str] = field(default_factory=dict)  # by emotion
    causes: dict[str, str] = field(default_factory=dict)
    latest: str = ""


class AffectiveModule:
    """The emotions of a batch of agents of one temperament. With a single agent, leave `agent` out.

    Time passes for the whole batch at once. Events are rare, and are appraised one by one.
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
        self._memories = [AppraisalMemory(dict(temperament.attitudes)) for _ in range(agents)]
        self._reasons = [Reasons() for _ in range(agents)]
        self._inhibited_until = np.zeros((agents, len(temperament.order)))  # in time steps

        # A row for each emotion that may be active, and a last one, which NONE picks, for a neutral agent.
        states = [*emotions, EmotionDefinition()]
        self._orders = [state.order or temperament.order for state in states]
        self._speed_up = np.array([[state.hastens.get(name, 1.0) for name in self.names] for state in states])
        ranks = [
            [INHIBITED if goal in state.inhibits else order.index(goal) + 1 for goal in temperament.order]
            for state, order in zip(states, self._orders, strict=True)
        ]
        self._ranks = np.array(ranks, np.int64)

    def feel(self, event: Event | str, agent: int = 0) -> Appraisal:
        """Appraises an event, and raises or lowers each emotion accordingly."""
        event = Event(event) if isinstance(event, str) else event
        require(N_("event"), [event.name], self.temperament.events)
        definition, levels, reasons = self.temperament.events[event.name], self.levels, self._reasons[agent]
        time = int(levels.steps[agent]) / STEPS_PER_SECOND
        appraisal = self._appraiser.appraise(event, self.goal_order(agent), time, self._memories[agent])
        elicited = elicit(appraisal)
        if not (elicited or definition.inhibits):
            return appraisal

        cause = event.in_words(definition.cause)
        changes = [_intensity_change(emotion, elicited) for emotion in self._definitions]
        settled = (*appraisal.confirmed.values(), *appraisal.disconfirmed.values())
        ended = [_ended(emotion, settled) if settled else 0.0 for emotion in self._definitions]
        for index, old in enumerate(levels.intensity[agent].tolist()):
            levels.intensity[agent, index] = min(max(max(old - ended[index], 0.0) + changes[index], 0.0), 1.0)
            if changes[index] > 0:
                name, potential = self.names[index], elicited[self._definitions[index].type]
                reasons.targets[name], reasons.causes[name] = potential.target, cause
        self.disposition.remember(agent, changes)
        for goal, seconds in definition.inhibits.items():
            place = (agent, self.temperament.order.index(goal))
            until = levels.steps[agent] + seconds * STEPS_PER_SECOND
            self._inhibited_until[place] = max(until, self._inhibited_until[place])
        if any(changes) or any(ended) or definition.inhibits:
            reasons.latest = cause
        self._choose(agent)
        return appraisal

    def advance(self, seconds: float, among: Mask | None = None) -> None:
        """Lets time pass for all the agents, or only for those in the mask `among`."""
        levels = self.levels
        for due in levels.pass_time(seconds, among):
            before = levels.active.copy()
            levels.fade(due, self._speed_up)
            self.disposition.step(levels.intensity, due)
            if levels.choose(self.thresholds()):
                for agent in np.flatnonzero((levels.active == NONE) & (before != NONE)):
                    faded = self.names[before[agent]].replace("_", " ")
                    self._reasons[agent].latest = N_("its {emotion} has faded", emotion=faded)

    def active(self, agent: int = 0) -> Emotion | None:
        """Returns the emotion furthest above its threshold, or a compound of it, or None if neutral."""
        index = self.levels.active[agent]
        return None if index == NONE else self.emotions(agent)[self.names[index]]

    def emotions(self, agent: int = 0) -> dict[str, Emotion]:
        reasons, intensities = self._reasons[agent], self.levels.intensity[agent].tolist()
        [thresholds] = self.disposition.adjusted(self.levels.threshold, _only(agent)).tolist()
        emotions = {}
        for name, definition, intensity, threshold in zip(
            self.names, self._definitions, intensities, thresholds, strict=True
        ):
            target, cause = reasons.targets.get(name, ""), reasons.causes.get(name, "")
            emotions[name] = Emotion(name, definition.type, intensity, threshold, target, cause)
        return emotions

    def cause(self, agent: int = 0) -> str:
        """Says what last raised the active emotion. For a neutral agent, it gives the latest change."""
        index, reasons = self.levels.active[agent], self._reasons[agent]
        return reasons.latest if index == NONE else reasons.causes.get(self.names[index], "")

    def mood(self, agent: int = 0) -> float:
        return float(self.disposition.mood[agent])

    def attitudes(self, agent: int = 0) -> dict[str, float]:
        """Says how much the agent likes each person or thing that it knows, from -1 to 1."""
        return dict(self._memories[agent].attitudes)

    def goal_order(self, agent: int = 0) -> tuple[str, ...]:
        order: tuple[str, ...] = self._orders[self.levels.active[agent]]
        return order

    def inhibits(self, goal: str, agent: int = 0) -> bool:
        """Whether the active emotion, or an event not long ago, keeps the agent from this top goal."""
        require(N_("top goal"), [goal], self.temperament.order)
        return bool(self.ranks()[agent, self.temperament.order.index(goal)] == INHIBITED)

    def ranks(self) -> Ints:
        """Returns each agent's rank for each goal in the temperament's `order`: from 1, or INHIBITED."""
        inhibited = self.levels.steps[:, None] < self._inhibited_until
        return np.where(inhibited, INHIBITED, self._ranks.take(self.levels.active, axis=0))

    def thresholds(self) -> Floats:
        """Returns each agent's thresholds after mood and memory have moved them."""
        return self.disposition.adjusted(self.levels.threshold)

    def tune(
        self, emotion: str, agent: int = 0, *, threshold: float | None = None, decay: float | None = None
    ) -> None:
        """Changes one agent's threshold or decay for an emotion. A value out of range is clamped."""
        require(N_("emotion"), [emotion], self.names)
        place = (agent, self.names.index(emotion))
        if threshold is not None:
            self.levels.threshold[place] = min(max(threshold, self.disposition.lowest), 1.0)
        if decay is not None:
            self.levels.decay[place] = min(max(decay, 0.0), 1.0)
        self._choose(agent)

    def save(self, agent: int = 0) -> Json:
        """Returns all that one agent feels and remembers, ready for `json.dump`."""
        words = {"past": asdict(self._memories[agent]), "reasons": asdict(self._reasons[agent])}
        return saving.save(self._arrays(), agent, self._layout()) | words

    def restore(self, saved: Json, agent: int = 0) -> None:
        saving.restore(self._arrays(), agent, self._layout(), saved)
        self._memories[agent] = AppraisalMemory(**{key: dict(part) for key, part in saved["past"].items()})
        reasons = saved["reasons"]
        self._reasons[agent] = Reasons(dict(reasons["targets"]), dict(reasons["causes"]), reasons["latest"])

    def state(self, agent: int) -> list[Array]:
        """Returns the numbers that `save` would, as arrays for a checksum."""
        past = [value for part in vars(self._memories[agent]).values() for value in part.values()]
        return [np.array(past, float), *(array[_only(agent)] for array in self._arrays().values())]

    def _arrays(self) -> dict[str, Array]:
        return self.levels.arrays() | self.disposition.arrays() | {"inhibited_until": self._inhibited_until}

    def _layout(self) -> list[str]:
        return [*self.names, *self.temperament.order]

    def _choose(self, agent: int) -> None:
        self.levels.choose(self.disposition.adjusted(self.levels.threshold, _only(agent)), _only(agent))


def _only(agent: int) -> slice:
    return slice(agent, agent + 1 or None)


def _intensity_change(emotion: EmotionDefinition, elicited: dict[str, Potential]) -> float:
    """Says how far an event raises an emotion, or lowers it by eliciting its opposite."""
    own, opposite = elicited.get(emotion.type), elicited.get(OPPOSITES[emotion.type])
    raised = emotion.gain * own.strength if own else 0.0
    return raised - (emotion.soothed * opposite.strength if opposite else 0.0)


def _ended(emotion: EmotionDefinition, settled: tuple[float, ...]) -> float:
    """Says how much of a hope or a fear ends because its prospect is settled, either way."""
    own = [abs(prospect) for prospect in settled if emotion.type == ("hope" if prospect > 0 else "fear")]
    return emotion.gain * sum(own)

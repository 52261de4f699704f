"""The affective module: one agent's emotions, as events raise them and time wears them down."""

from dataclasses import dataclass

from ai.emotion.appraisal import Appraisal, Appraiser
from ai.emotion.definition import EmotionDefinition, Temperament
from ai.emotion.events import Event

BEATS_PER_SECOND = 10
"""Emotions decay on a beat of their own, so the game's time step makes no difference to them."""


@dataclass
class Emotion:
    name: str
    definition: EmotionDefinition
    intensity: float = 0.0  # from 0 to 1
    target: str = ""  # who last stirred it, if anyone did
    cause: str = ""  # and how


class AffectiveModule:
    """The *active* emotion is the one furthest above its threshold; with none, the agent is neutral.

    The active one gets a head start of `hysteresis`, so that a level which hovers round a threshold,
    or two that run neck and neck, do not make the agent flicker.
    """

    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament
        self.emotions = {name: Emotion(name, emotion) for name, emotion in temperament.emotions.items()}
        self.active: Emotion | None = None
        self.time = 0.0
        self._appraiser = Appraiser(temperament)
        self._beats = 0
        self._inhibited_until: dict[str, float] = {}
        self._latest_cause = ""

    @property
    def goal_order(self) -> tuple[str, ...]:
        return (self.active and self.active.definition.order) or self.temperament.order

    @property
    def cause(self) -> str:
        """Why it feels as it does: what last raised the active emotion, or else the latest change."""
        return self.active.cause if self.active else self._latest_cause

    def inhibits(self, goal: str) -> bool:
        """Whether the active emotion, or an event not long ago, keeps the agent from this top goal."""
        by_emotion = self.active is not None and goal in self.active.definition.inhibits
        return by_emotion or self._beats < self._inhibited_until.get(goal, 0.0)

    def feel(self, event: Event) -> Appraisal:
        """Appraises an event, and lets each emotion answer to it."""
        meaning = self.temperament.events[event.name]
        appraisal = self._appraiser.appraise(meaning, self.goal_order, self.time)
        cause = (meaning.cause or event.name).replace("{seconds}", f"{event.seconds:.0f}")
        for emotion in self.emotions.values():
            potential = appraisal.potential(emotion.definition.type)
            change = potential if potential > 0 else potential * emotion.definition.soothed
            emotion.intensity = min(max(emotion.intensity + change, 0.0), 1.0)
            if change:
                self._latest_cause = cause
            if change > 0:
                emotion.target, emotion.cause = meaning.by, cause
        for goal, seconds in meaning.inhibits.items():
            until = self._beats + seconds * BEATS_PER_SECOND
            self._inhibited_until[goal] = max(until, self._inhibited_until.get(goal, 0.0))
            self._latest_cause = cause
        self._choose_active()
        return appraisal

    def advance(self, seconds: float) -> None:
        """Lets time pass."""
        self.time += seconds
        while self._beats + 1 <= round(self.time * BEATS_PER_SECOND, 6):
            self._beats += 1
            hastened = self.active.definition.hastens if self.active else {}
            for name, emotion in self.emotions.items():
                loss = emotion.definition.decay * hastened.get(name, 1.0) / BEATS_PER_SECOND
                emotion.intensity *= max(0.0, 1.0 - loss)
            self._choose_active()

    def _choose_active(self) -> None:
        best, widest = None, 0.0
        for emotion in self.emotions.values():
            margin = emotion.intensity - emotion.definition.threshold
            if emotion is self.active:
                margin += self.temperament.hysteresis
            if margin >= widest:
                best, widest = emotion, margin
        if self.active and not best:
            self._latest_cause = f"its {self.active.name} has faded"
        self.active = best

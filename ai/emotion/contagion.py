"""One emotion that spreads through a crowd, such as fear."""

import numpy as np
from pydantic import Field, model_validator

from ai.arrays import Array, Floats, Mask
from ai.emotion.definition import Share, check_threshold
from ai.emotion.levels import NONE, STEPS_PER_SECOND, Levels
from ai.messages import N_
from ai.schema import Schema


class ContagionDefinition(Schema):
    threshold: float = Field(default=0.5, description="The level from which it is active.")
    decay: Share = Field(default=0.05, description="The share of its level that it loses in a second.")
    rise: float = Field(
        default=1.0, ge=0, description="The share of the way to a stimulus that it goes in a second."
    )
    spread: Share = Field(default=0.8, description="How much of the neighbours' level acts as a stimulus.")
    hysteresis: float = Field(default=0.05, ge=0, le=0.5)

    @model_validator(mode="after")
    def _can_end(self) -> "ContagionDefinition":
        check_threshold(N_("the emotion"), self.threshold, self.hysteresis)
        return self


class Contagion:
    """Each agent's level rises towards what it sees for itself or catches from others, whichever is more.

    It catches only a share of its neighbours' level, so the feeling weakens as it passes from one agent
    to the next, and a crowd cannot keep itself afraid once the cause has gone.
    """

    def __init__(self, definition: ContagionDefinition, agents: int) -> None:
        self._definition = definition
        self._levels = Levels(agents, [definition.threshold], [definition.decay], definition.hysteresis)
        self.levels: Floats = self._levels.intensity[:, 0]

    @property
    def active(self) -> Mask:
        above: Mask = self._levels.active != NONE
        return above

    def advance(self, seconds: float, stimulus: Floats, nearby: Floats, among: Mask | None = None) -> None:
        """`stimulus` is each agent's own reason to feel it, and `nearby` its neighbours' level: 0 to 1."""
        strongest = np.maximum(stimulus, self._definition.spread * nearby)
        target = np.minimum(strongest, 1.0, out=np.empty(len(self.levels)))
        self._levels.follow(seconds, among, target, min(self._definition.rise / STEPS_PER_SECOND, 1.0))

    def state(self) -> list[Array]:
        """Returns every array that changes, each with a row for each agent."""
        return [self.levels, self._levels.active, self._levels.steps]

"""What observations and actions look like to Gymnasium, and what an action means."""

from collections.abc import Iterable, Sequence

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import ArrayLike

from ai.arrays import Array, Floats
from ai.brain import Decision, Vocabulary
from ai.neural.spaces import ActionSpace
from ai.neural.spec import SKILLS

OBSERVATION_LIMIT = 20.0  # far beyond the logarithm of any sense


def observation_space(names: Sequence[str]) -> Space[Array]:
    return spaces.Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (len(names),), np.float32)


def action_space(actions: ActionSpace) -> Space[Array]:
    if actions.discrete:
        return spaces.MultiDiscrete(actions.sizes)
    return spaces.Box(-1.0, 1.0, (actions.width,), np.float32)


def action_names(actions: ActionSpace) -> dict[str, tuple[str, ...]]:
    """Names each number of an action. A channel also has its skills' names, and a control has none."""
    outputs = actions.action_map.outputs
    return {output.name: tuple(output.options) if output.skills else () for output in outputs}


class Names:
    """Converts one game's observations and actions to names, and back."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._actions = vocabulary, ActionSpace(SKILLS, vocabulary)

    def senses(self, observation: ArrayLike, names: Sequence[str] | None = None) -> dict[str, Floats]:
        """Turns an observation, or a batch of them, back into named senses in their own units."""
        logs = np.moveaxis(np.asarray(observation, float), -1, 0)
        values = np.copysign(np.expm1(np.abs(logs)), logs)
        return dict(zip(self._vocabulary.senses if names is None else names, values, strict=True))

    def action(self, skills: Iterable[str]) -> Array:
        """Makes the action of the `skills` kind that uses these skills."""
        decision = Decision(self._vocabulary, 1)
        for name in [skills] if isinstance(skills, str) else skills:
            decision.use(self._vocabulary.skill(name).name, 0)
        return np.asarray(self._actions.action_map.actions(decision)[0], np.int64)

    def skills(self, action: ArrayLike) -> list[str]:
        """Turns one action of the `skills` kind into what a Python brain's `decide` should return."""
        return self._actions.decision(self._actions.checked(action)[None]).skills(0)

"""What observations and actions look like to Gymnasium, and what an action means."""

from collections.abc import Iterable, Sequence

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import ArrayLike

from ai.arrays import Array, Floats
from ai.brain import Decision
from ai.neural.spaces import ActionSpace
from ai.neural.spec import SKILLS
from games.tanks.skills import VOCABULARY

OBSERVATION_LIMIT = 20.0  # far beyond the logarithm of any sense
OBSERVATION_NAMES = tuple(VOCABULARY.senses)

_SKILL_ACTIONS = ActionSpace(SKILLS, VOCABULARY)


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


def senses(observation: ArrayLike, names: Sequence[str] = OBSERVATION_NAMES) -> dict[str, Floats]:
    """Turns an observation, or a batch of them, back into named senses in their own units."""
    logs = np.moveaxis(np.asarray(observation, float), -1, 0)
    return dict(zip(names, np.copysign(np.expm1(np.abs(logs)), logs), strict=True))


def action(skills: Iterable[str]) -> Array:
    """Makes the action of the `skills` kind that uses these skills."""
    decision = Decision(VOCABULARY, 1)
    for name in [skills] if isinstance(skills, str) else skills:
        decision.use(VOCABULARY.skill(name).name, 0)
    return np.asarray(_SKILL_ACTIONS.action_map.actions(decision)[0], np.int64)


def skills(action: ArrayLike) -> list[str]:
    """Turns one action of the `skills` kind into what a Python brain's `decide` should return."""
    return _SKILL_ACTIONS.decision(_SKILL_ACTIONS.checked(action)[None]).skills(0)

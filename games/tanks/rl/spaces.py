"""What observations and actions look like to Gymnasium, and what an action means."""

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import ArrayLike

from ai.arrays import Array
from ai.neural.spaces import ActionSpace
from ai.neural.spec import SKILLS
from games.tanks.skills import VOCABULARY

OBSERVATION_LIMIT = 20.0  # far beyond the logarithm of any sense

_SKILL_ACTIONS = ActionSpace(SKILLS, VOCABULARY)


def observation_space() -> Space[Array]:
    return spaces.Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (len(VOCABULARY.senses),), np.float32)


def action_space(actions: ActionSpace) -> Space[Array]:
    if actions.discrete:
        return spaces.MultiDiscrete(actions.sizes)
    return spaces.Box(-1.0, 1.0, (actions.width,), np.float32)


def skills(action: ArrayLike) -> list[str]:
    """Turns one action of the `skills` kind into what a Python brain's `decide` should return."""
    return _SKILL_ACTIONS.action_map.decision(_SKILL_ACTIONS.checked(action)[None]).skills(0)

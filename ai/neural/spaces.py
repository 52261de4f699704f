"""Observations and actions as other libraries see them: in an environment, and in a policy trained there."""

import numpy as np
from numpy.typing import ArrayLike

from ai.arrays import Floats, Mask
from ai.brain import Vocabulary
from ai.messages import N_
from ai.neural.model import squash
from ai.neural.outputs import ActionMap
from ai.neural.spec import CONTROLS, SKILLS, Spec
from ai.schema import DefinitionError, unknown


def observation(senses: ArrayLike) -> Floats:
    """What a policy is shown of senses [..., sense], which are in the vocabulary's order."""
    return squash(np.asarray(senses, np.float32))


class ActionSpace:
    """With `skills`, an action has a whole number for each channel: 0 for none, else a skill's place there.

    With `controls`, it has a number from -1 to 1 for each control. A button is pressed above 0.
    """

    def __init__(self, kind: str, vocabulary: Vocabulary) -> None:
        if kind not in (SKILLS, CONTROLS):
            raise DefinitionError(unknown("actions", kind, (SKILLS, CONTROLS)))
        outputs = Spec.model_validate({"outputs": kind}).completed(vocabulary).outputs
        assert isinstance(outputs, tuple)
        self.discrete = kind == SKILLS
        self.wiring = ActionMap(outputs, vocabulary)
        self.width = len(outputs)
        self.sizes = np.array([output.size for output in outputs])
        self._buttons = np.array([not output.continuous for output in outputs])

    def allows(self, actions: Floats) -> Mask:
        """For each of `actions` [..., width]. A control pushed past its end is allowed, and stops there."""
        fine = np.isfinite(actions)
        if self.discrete:
            fine &= (actions >= 0) & (actions < self.sizes) & (actions == actions.round())
        allowed: Mask = np.asarray(fine.all(axis=-1))
        return allowed

    def checked(self, actions: ArrayLike, batch: tuple[int, ...] = ()) -> Floats:
        """Raises a ValueError unless they are [*batch, width] and all allowed."""
        given, shape = np.asarray(actions, np.float32), (*batch, self.width)
        if given.shape != shape:
            raise ValueError(
                N_("expected actions of shape {shape}, not {shape2}", shape=shape, shape2=given.shape)
            )
        if not (allowed := self.allows(given)).all():
            rule = (
                f"whole numbers from 0 to {(self.sizes - 1).tolist()}" if self.discrete else "finite numbers"
            )
            raise ValueError(
                N_("an action takes {rule}, not {tolist}", rule=rule, tolist=given[~allowed][0].tolist())
            )
        return given

    def wired(self, actions: Floats) -> Floats:
        """As `wiring` takes them: there a button has two options."""
        return actions if self.discrete else np.where(self._buttons, actions > 0, actions)

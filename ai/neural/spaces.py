"""Observations and actions in the form that other reinforcement learning libraries use."""

import numpy as np
from numpy.typing import ArrayLike

from ai.arrays import Floats, Mask
from ai.brain import Decision, Vocabulary
from ai.messages import N_
from ai.neural.feedforward import symlog
from ai.neural.outputs import ActionMap
from ai.neural.spec import CONTROLS, SKILLS, Spec
from ai.schema import DefinitionError, unknown


def observation(senses: ArrayLike) -> Floats:
    """Converts senses, in the vocabulary's order along the last axis, to what a policy sees."""
    return symlog(np.asarray(senses, np.float32))


class ActionSpace:
    """With `skills`, an action has a whole number for each channel: 0 for none, or else a skill's number.

    With `controls`, it has a number from -1 to 1 for each control. A button is pressed above 0.
    """

    def __init__(self, kind: str, vocabulary: Vocabulary) -> None:
        if kind not in (SKILLS, CONTROLS):
            raise DefinitionError(unknown(N_("actions"), kind, (SKILLS, CONTROLS)))
        outputs = Spec.model_validate({"outputs": kind}).completed(vocabulary).outputs
        assert isinstance(outputs, tuple)
        self.discrete = kind == SKILLS
        self.action_map = ActionMap(outputs, vocabulary)
        self._vocabulary = vocabulary
        self.width = len(outputs)
        self.sizes = np.array([output.size for output in outputs])
        self._buttons = np.array([not output.continuous for output in outputs])

    def allows(self, actions: Floats) -> Mask:
        """Says which actions are valid. A control beyond its range is valid, and is clipped later."""
        numbers = actions.reshape(-1, self.width).T.copy()  # numpy is slow along a last axis this short
        fine = np.isfinite(numbers)
        if self.discrete:
            fine &= (numbers >= 0) & (numbers < self.sizes[:, None]) & (numbers == numbers.round())
        allowed: Mask = np.asarray(fine.all(axis=0)).reshape(actions.shape[:-1])
        return allowed

    def checked(self, actions: ArrayLike, batch: tuple[int, ...] = ()) -> Floats:
        """Raises a ValueError unless the actions have the shape (*batch, width) and are all valid."""
        given, shape = np.asarray(actions, np.float32), (*batch, self.width)
        if given.shape != shape:
            raise ValueError(f"expected actions of shape {shape}, not {given.shape}")
        if not (allowed := self.allows(given)).all():
            rule = (
                f"whole numbers from 0 to {(self.sizes - 1).tolist()}" if self.discrete else "finite numbers"
            )
            raise ValueError(f"an action takes {rule}, not {given[~allowed][0].tolist()}")
        return given

    def decision(self, actions: Floats) -> Decision:
        """`actions` has a row for each agent."""
        if not self.discrete:
            return self.action_map.decision(self.wired(actions))
        decision = Decision(self._vocabulary, len(actions))
        decision.choices[:] = actions.T
        return decision

    def wired(self, actions: Floats) -> Floats:
        """Converts actions to the form that an `ActionMap` takes, in which a button has two options."""
        return actions if self.discrete else np.where(self._buttons, actions > 0, actions)

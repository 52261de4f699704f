"""Utility AI: give every option a score, and take the best.

A state machine or a tree fixes the order of its choices in advance. Here the order comes from the situation.
An *option*, such as "repair", has a *weight* and some *considerations*, such as "how hurt am I?" and "how near
is a kit?". Each consideration passes one number through a response curve (`curves.py`), which gives 0 to 1.
The option's score, or *utility*, is its weight times all those responses. So one response of 0 rules it out.

Two options with nearly equal scores would take turns, and the agent would finish neither. *Inertia* prevents
that: the option that the agent already has counts for a little more.

Options compete within their *group*. With a group for the legs and one for the gun, an agent does two things
at once. One brain runs a batch of agents, so every array here has a column for each agent.
"""

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import REST, Decision, Situation
from ai.condition_table import ConditionLists
from ai.utility.curves import clamp, normalise, respond
from ai.utility.options import Options

NO_OPTION = -1
MAX_WEIGHT = 1e6


class UtilityBrain:
    def __init__(self, options: Options, agents: int) -> None:
        self.options = options
        self.chosen = np.full((len(options.groups), agents), NO_OPTION)  # an option's number, for each group
        self.scores = np.zeros((len(options.names), agents))
        self.held = np.zeros((len(options.requirements), agents), bool)  # which requirements were met
        self._formulas = ConditionLists(options.formulas(), agents)
        self._skills = options.vocabulary.choices_for(options.skills)

    def decide(self, situation: Situation) -> Decision:
        inertia, requirements, *numbers = self._formulas.evaluate(situation.senses)
        held = requirements != 0
        scores = self.score(held, *numbers)
        np.copyto(self.held, held, where=situation.mask)
        np.copyto(self.scores, scores, where=situation.mask)

        bonus = 1 + clamp(inertia[0], MAX_WEIGHT)
        decision = Decision(self.options.vocabulary, len(situation.mask))
        for members, chosen in zip(self.options.groups.values(), self.chosen, strict=True):
            np.copyto(chosen, choose(members, scores, chosen, bonus), where=situation.mask)
            skills = self._skills.take(chosen, axis=1)
            np.copyto(decision.choices, skills, where=(skills != REST) & situation.mask)
        return decision

    def score(
        self, held: Mask, weights: Floats, inputs: Floats, starts: Floats, ends: Floats, floors: Floats
    ) -> Floats:
        """`weights` has a row for each option, `held` for each requirement, and the rest for each consideration."""
        scores = clamp(weights, MAX_WEIGHT)
        for requirement, holds in zip(self.options.requirements, held, strict=True):
            scores[requirement.option] *= holds
        rows = zip(
            self.options.considerations, normalise(inputs, starts, ends), clamp(floors, 1), strict=True
        )
        for consideration, x, floor in rows:
            scores[consideration.option] *= respond(consideration.curve, x, floor)
        return scores


def choose(members: Ints, scores: Floats, current: Ints, bonus: Floats | float) -> Ints:
    """Returns each agent's best option among the `members` of one group. On a tie, the earlier wins."""
    counted = scores[members] * np.where(members[:, None] == current, bonus, 1)
    return np.where(counted.max(axis=0) > 0, members[counted.argmax(axis=0)], NO_OPTION)

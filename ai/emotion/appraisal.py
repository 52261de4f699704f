"""Appraisal: what an event means to an agent, before any feeling about it.

In the OCC model an event is *desirable* as far as it furthers the agent's goals, and an action is
*praiseworthy* as far as it keeps the agent's norms. Each type of emotion answers to one side of one of these.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ai.emotion.definition import EventDefinition, Temperament


@dataclass(frozen=True)
class Appraisal:
    desirability: float
    praiseworthiness: float
    reached: Mapping[str, float]  # the event's effect on each goal that it got to

    def potential(self, emotion_type: str) -> float:
        """How strongly it calls for this type of emotion. Below zero it calls for the opposite one."""
        return {
            "joy": self.desirability,
            "distress": -self.desirability,
            "admiration": self.praiseworthiness,
            "reproach": -self.praiseworthiness,
        }[emotion_type]


def carried(link: str, effect: float, partial: float) -> float:
    """What a link passes on from a goal that was achieved (`effect` above 0) or thwarted (below).

    Achieving a *sufficient* goal achieves the next one, and losing a *necessary* goal loses it.
    Anything else only helps or hinders.
    """
    if link == ("sufficient" if effect > 0 else "necessary"):
        return effect
    return effect * (-partial if link == "inhibiting" else partial)


class Appraiser:
    """One agent's goal graph and norms."""

    def __init__(self, temperament: Temperament) -> None:
        self._temperament = temperament
        self._means_before_ends = temperament.means_before_ends()
        self.last_met: dict[str, float] = {}  # the time, for each recurring goal

    def appraise(self, event: EventDefinition, order: Sequence[str], time: float) -> Appraisal:
        """`order` is the top goals as the agent ranks them now, so a feeling colours the next one."""
        temperament = self._temperament
        ranked = dict(zip(order, temperament.rank_weights, strict=True))
        reached, desirability = dict(event.goals), 0.0
        for name in self._means_before_ends:
            if name not in reached:
                continue
            goal = temperament.goals[name]
            if goal.kind == "recurring" and reached[name] > 0:
                reached[name] *= min(1.0, (time - self.last_met.get(name, -goal.recurs)) / goal.recurs)
                self.last_met[name] = time
            desirability += reached[name] * ranked.get(name, goal.importance)
            for end, link in goal.links.items():
                reached[end] = reached.get(end, 0.0) + carried(link, reached[name], temperament.partial)
        praiseworthiness = math.fsum(temperament.norms[norm] * kept for norm, kept in event.norms.items())
        return Appraisal(desirability, praiseworthiness, reached)

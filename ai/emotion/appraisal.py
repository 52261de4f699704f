"""Appraisal: what an event means to an agent, before any feeling about it.

In the OCC model an event is *desirable* as far as it furthers the agent's goals, an action is
*praiseworthy* as far as it keeps the agent's norms, and an object *appeals* according to its attitudes.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from ai.emotion.definition import SOMEONE, Temperament
from ai.emotion.events import Event
from ai.emotion.occ import SELF, Appraisal


@dataclass
class AppraisalMemory:
    """What one agent remembers of earlier events, which affects how it appraises the next."""

    attitudes: dict[str, float]  # from -1 to 1
    prospects: dict[str, float] = field(default_factory=dict)  # open hopes (+) and fears (-), by event
    last_met: dict[str, float] = field(default_factory=dict)  # when each recurring goal was last met


def link_effect(link: str, effect: float, partial: float) -> float:
    """Returns what a link passes on from a goal that was achieved (`effect` above 0) or thwarted (below).

    Achieving a *sufficient* goal achieves the next one, and losing a *necessary* goal loses it.
    Anything else only helps or hinders.
    """
    if link == ("sufficient" if effect > 0 else "necessary"):
        return effect
    return effect * (-partial if link == "inhibiting" else partial)


def clamp(value: float) -> float:
    return min(max(value, -1.0), 1.0)


class Appraiser:
    """Appraises events by the goals and norms of one temperament."""

    def __init__(self, temperament: Temperament) -> None:
        self._temperament = temperament
        self._means_before_ends = temperament.means_before_ends()

    def appraise(self, event: Event, order: tuple[str, ...], time: float, past: AppraisalMemory) -> Appraisal:
        """`order` is the top goals as the agent ranks them now, so one emotion can affect the next."""
        temperament, meaning = self._temperament, self._temperament.events[event.name]

        def named(who: str) -> str:
            return (event.who.strip().lower() or SOMEONE) if who == SOMEONE else who

        effects = {goal: effect * event.strength for goal, effect in meaning.goals.items()}
        reached = self._propagate(effects, time, past, happened=not meaning.is_prospect)
        desirability = math.fsum(
            effect * temperament.importance(goal, order) for goal, effect in reached.items()
        )
        praise = event.strength * math.fsum(
            temperament.norms[norm] * kept for norm, kept in meaning.norms.items()
        )
        expected = event.strength * meaning.likelihood
        fortunes = {named(other): fortune * expected for other, fortune in meaning.others.items()}
        by, met = named(meaning.by), named(meaning.meets)
        appraisal = Appraisal(
            desirability=0.0 if meaning.is_prospect else desirability,
            prospect=desirability * meaning.likelihood if meaning.is_prospect else 0.0,
            confirmed=_settle(meaning.confirms, past),
            disconfirmed=_settle(meaning.disconfirms, past),
            fortunes=fortunes,
            by=by,
            praiseworthiness=praise,
            met=met,
            attitudes={who: past.attitudes.get(who, 0.0) for who in (*fortunes, met) if who},
            reached=reached,
        )

        if appraisal.prospect:
            past.prospects[event.name] = clamp(past.prospects.get(event.name, 0.0) + appraisal.prospect)
        change = temperament.memory.attitude * (praise + appraisal.desirability)
        if change and by not in ("", SELF):
            past.attitudes[by] = clamp(past.attitudes.get(by, 0.0) + change)
        return appraisal

    def _propagate(
        self, effects: Mapping[str, float], time: float, past: AppraisalMemory, happened: bool
    ) -> dict[str, float]:
        """Passes an event's effects along the links, from each goal to the goals that it serves."""
        reached = dict(effects)
        for name in self._means_before_ends:
            if name not in reached:
                continue
            goal = self._temperament.goals[name]
            if goal.kind == "recurring" and reached[name] > 0:
                reached[name] *= min(1.0, (time - past.last_met.get(name, -goal.recurs)) / goal.recurs)
                if happened:
                    past.last_met[name] = time
            for end, link in goal.links.items():
                reached[end] = reached.get(end, 0.0) + link_effect(
                    link, reached[name], self._temperament.partial
                )
        return reached


def _settle(events: tuple[str, ...], past: AppraisalMemory) -> dict[str, float]:
    """Closes the prospects that these events opened. What was never hoped or feared cannot be confirmed."""
    return {name: past.prospects.pop(name) for name in events if name in past.prospects}

"""Explains a utility brain's decisions, so that an inspector can show them."""

import numpy as np

from ai.arrays import Json, Mask
from ai.batch_thoughts import BatchThoughts
from ai.messages import N_, joined
from ai.utility.brain import NO_OPTION, UtilityBrain

_BEST = N_("“{option}” scores highest")
_KEPT = N_("It keeps to “{option}” by inertia, though “{best}” scores higher")
_NONE = N_("No option scores above 0")


class TracedUtilityBrain(UtilityBrain):
    def parts(self) -> list[tuple[str, int]]:
        return [(name, 0) for name in self.options.names]

    def active(self) -> Mask:
        active: Mask = np.equal.outer(range(len(self.options.names)), self.chosen).any(axis=1)
        return active

    def thoughts(self, agent: int) -> Json:
        """`held` has a digit for each requirement, which is 1 if it was met."""
        names, scores = self.options.names, self.scores[:, agent]
        chosen, reasons = [], []
        for members, option in zip(self.options.groups.values(), self.chosen[:, agent].tolist(), strict=True):
            if option != NO_OPTION:
                best = members[scores[members].argmax()]
                reason = _KEPT if scores[best] > scores[option] else _BEST
                chosen.append(names[option])
                reasons.append(reason.format(option=names[option], best=names[best]))
        return {
            "options": chosen,
            "scores": dict(zip(names, scores.round(3).tolist(), strict=True)),
            "held": "".join("1" if holds else "0" for holds in self.held[:, agent].tolist()),
            "why": joined(". ", reasons) if reasons else _NONE,
        }

    def batch_thoughts(self) -> BatchThoughts:
        signature = [*self.chosen, *np.packbits(self.held, axis=0)]
        for members, chosen in zip(self.options.groups.values(), self.chosen, strict=True):
            scores = self.scores[members]
            signature += [scores.argmax(axis=0), scores.max(axis=0) > self.scores[chosen, range(len(chosen))]]
        scores_by_path = zip(
            (("scores", name) for name in self.options.names), self.scores.round(3), strict=True
        )
        return BatchThoughts.of(signature, self.thoughts, dict(scores_by_path))

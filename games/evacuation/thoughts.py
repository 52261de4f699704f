"""What the world adds to each person's thoughts: its fear, its personality, and how things stand with it."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from ai.arrays import Json, Mask
from ai.batch_thoughts import BatchThoughts
from ai.formations import SHAPES
from ai.messages import N_, joined
from games.evacuation.crowd.personality import TRAITS
from games.evacuation.records import LEAVING, NONE, TRAPPED
from games.evacuation.simulation import Simulation

_DOING = (  # by status
    N_("gone home"),
    N_("about the building"),
    N_("sitting down"),
    N_("on its way out"),
    N_("with no way out"),
    N_("out of the building"),
    N_("in the safe zone"),
    N_("overcome by fire"),
)
_CAUSES = (
    "",
    N_("it is caught in a crush"),
    N_("it is trapped"),
    N_("the fire is near"),
    N_("others near it are afraid"),
)


def thoughts_of(simulation: Simulation, exit_names: Sequence[str]) -> BatchThoughts:
    people, fear, rules = simulation.people, simulation.fear, simulation.rules
    status, active = people["status"], fear.active
    way = np.where(status == LEAVING, people["route"], people["left_by"])
    shape = people["formation"] * (people["group"] != NONE)
    reasons = [
        ~active,
        people["density"] > rules.frights.crush,
        status == TRAPPED,
        simulation.fire_distances() < rules.fire.frightens_within * (1 - rules.fear.threshold),
    ]
    cause = np.select(reasons, range(len(reasons)), len(reasons))
    known, sent_to = simulation.knowledge.known, simulation.minds["sent_to"]

    def thoughts(person: int) -> Json:
        facts = {N_("right now"): _DOING[status[person]]}
        if way[person] != NONE:
            facts[N_("its exit")] = exit_names[way[person]]
        if shape[person]:
            held = N_("{shape}, in formation") if people["formed"][person] else N_("{shape}, broken up")
            facts[N_("its group")] = held.format(shape=list(SHAPES)[shape[person] - 1])
        level = {"level": 0.0, "threshold": rules.fear.threshold, "active": bool(active[person])}
        emotions = [{"name": "fear", "type": "fear"} | level]
        return {
            "emotions": emotions,
            "cause": _CAUSES[cause[person]],
            "personality": {
                "traits": [*TRAITS],
                "note": _knowledge(exit_names, known[person], sent_to[person]),
            },
            "facts": facts,
        }

    marks = [status, way, shape, people["formed"], cause]
    marks += [sent_to, *known.T] if simulation.knowledge.matters else []
    return BatchThoughts.of(marks, thoughts, {("emotions", 0, "level"): fear.levels.round(2)})


def _knowledge(exit_names: Sequence[str], known: Mask, sent_to: int) -> str:
    if sent_to != NONE:
        return N_("A warden has sent it to this exit: {exit}.", exit=exit_names[sent_to])
    if known.all():
        return N_("It knows every exit.")
    if not known.any():
        return N_("It knows no exit, and will try the nearest.")
    return N_("It knows only these exits: {exits}.", exits=joined(", ", compress(exit_names, known)))

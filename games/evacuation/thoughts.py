"""What the world adds to each person's thoughts: its fear, and how things stand with it."""

import numpy as np

from ai.arrays import Json
from ai.batch_thoughts import BatchThoughts
from games.engine.language import phrase
from games.evacuation.drill import Drill
from games.evacuation.records import LEAVING, NONE, TRAPPED
from games.evacuation.shapes import SHAPES

_DOING = (  # by status
    phrase("gone home"),
    phrase("about the building"),
    phrase("sitting down"),
    phrase("on its way out"),
    phrase("with no way out"),
    phrase("out of the building"),
    phrase("in the safe zone"),
    phrase("overcome by fire"),
)
_CAUSES = (
    "",
    phrase("it is caught in a crush"),
    phrase("it is trapped"),
    phrase("the fire is near"),
    phrase("others near it are afraid"),
)


def thoughts_of(drill: Drill) -> BatchThoughts:
    people, fear, rules = drill.people, drill.fear, drill.rules
    status, active = people["status"], fear.active
    way = np.where(status == LEAVING, people["route"], people["left_by"])
    shape = people["formation"] * (people["group"] != NONE)
    reasons = [
        ~active,
        people["density"] > rules.frights.crush,
        status == TRAPPED,
        drill.fire_distances() < rules.fire.frightens_within * (1 - rules.fear.threshold),
    ]
    cause = np.select(reasons, range(len(reasons)), len(reasons))

    def thoughts(person: int) -> Json:
        facts = {phrase("right now"): _DOING[status[person]]}
        if way[person] != NONE:
            facts[phrase("its exit")] = drill.plan.drawing.exit_name(way[person])
        if shape[person]:
            held = (
                phrase("{shape}, in formation") if people["formed"][person] else phrase("{shape}, broken up")
            )
            facts[phrase("its group")] = held.format(shape=list(SHAPES)[shape[person] - 1])
        level = {"level": 0.0, "threshold": rules.fear.threshold, "active": bool(active[person])}
        emotions = [{"name": "fear", "type": "fear"} | level]
        return {"emotions": emotions, "cause": _CAUSES[cause[person]], "facts": facts}

    marks = [status, way, shape, people["formed"], cause]
    return BatchThoughts.of(marks, thoughts, {("emotions", 0, "level"): fear.levels.round(2)})

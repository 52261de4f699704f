"""What the world adds to each person's thoughts: its fear, and how things stand with it."""

import numpy as np

from ai.arrays import Json
from ai.batch_thoughts import BatchThoughts
from games.evacuation.drill import Drill
from games.evacuation.records import LEAVING, NONE
from games.evacuation.shapes import SHAPES

_DOING = (
    "gone home",
    "about the building",
    "seated",
    "leaving",
    "trapped",
    "out",
    "safe",
    "overcome by fire",
)
_CAUSES = ("", "it is caught in a crush", "it is trapped", "the fire is near", "others near it are afraid")


def thoughts_of(drill: Drill) -> BatchThoughts:
    people, fear, rules = drill.people, drill.fear, drill.rules
    status, active = people["status"], fear.active
    way = np.where(status == LEAVING, people["route"], people["left_by"])
    shape = people["formation"] * (people["group"] != NONE)
    reasons = [
        ~active,
        people["density"] > rules.frights.crush,
        status == _DOING.index("trapped"),
        drill.fire_distances() < rules.fire.frightens_within * (1 - rules.fear.threshold),
    ]
    cause = np.select(reasons, range(len(reasons)), len(reasons))

    def thoughts(person: int) -> Json:
        facts = {"now": _DOING[status[person]]}
        if way[person] != NONE:
            facts["exit"] = drill.plan.drawing.exits[way[person]].name or f"number {way[person] + 1}"
        if shape[person]:
            held = "holding" if people["formed"][person] else "broken"
            facts["formation"] = f"{list(SHAPES)[shape[person] - 1]}, {held}"
        level = {"level": 0.0, "threshold": rules.fear.threshold, "active": bool(active[person])}
        emotions = [{"name": "fear", "type": "fear"} | level]
        return {"emotions": emotions, "cause": _CAUSES[cause[person]], "facts": facts}

    marks = [status, way, shape, people["formed"], cause]
    return BatchThoughts.of(marks, thoughts, {("emotions", 0, "level"): fear.levels.round(2)})

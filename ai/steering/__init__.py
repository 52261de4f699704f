"""Steering behaviours, which move an agent smoothly towards or away from things. Start with `behaviours.py`."""

from ai.steering.avoidance import avoid_obstacles, avoid_walls, most_open
from ai.steering.behaviours import (
    arrive,
    drift,
    evade,
    flee,
    follow_leader,
    foresee,
    place_beside,
    pursue,
    seek,
    steering_force,
    wander,
)
from ai.steering.combining import by_priority, by_weight, rations
from ai.steering.groups import Neighbours, alignment, cohesion, flock, separation
from ai.steering.paths import carrot, follow_path, follow_road

__all__ = [
    "Neighbours",
    "alignment",
    "arrive",
    "avoid_obstacles",
    "avoid_walls",
    "by_priority",
    "by_weight",
    "carrot",
    "cohesion",
    "drift",
    "evade",
    "flee",
    "flock",
    "follow_leader",
    "follow_path",
    "follow_road",
    "foresee",
    "most_open",
    "place_beside",
    "pursue",
    "rations",
    "seek",
    "separation",
    "steering_force",
    "wander",
]

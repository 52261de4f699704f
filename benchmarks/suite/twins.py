"""A tree and a machine that we and a peer both run, on the same senses."""

import hashlib
from collections.abc import Iterable

import numpy as np

from ai.arrays import Floats, Json

AGENTS = 1024
MOMENTS = 20  # of different senses, which then come round again

# Every sense is from 0 to 40, so each condition has one answer, and every agent reaches all 15 nodes.
TREE: Json = {
    "reactive_sequence": [
        {"reactive_fallback": [{"if": "incoming < 0"}, {"if": "health < 0"}, "circle"]},
        {
            "reactive_fallback": [
                {"reactive_sequence": [{"if": "distance < 50"}, {"if": "speed < 0"}]},
                "lead",
            ]
        },
        {"reactive_sequence": [{"inverter": {"if": "reload_left < 0"}}, {"if": "aim_error < 50"}, "fire"]},
    ]
}

# Each state is named after its skill, and has two ways out. At each decision 44% of the agents take one.
STATES = ("chase", "circle", "retreat", "dodge", "take_cover")
MACHINE: Json = {
    "initial": STATES[0],
    "states": {
        state: {
            "do": [state],
            "transitions": [
                {"to": STATES[(i + 1) % 5], "when": "distance < 10"},
                {"to": STATES[(i + 2) % 5], "when": "health < 10"},
            ],
        }
        for i, state in enumerate(STATES)
    },
}


def senses() -> list[dict[str, Floats]]:
    rng, names = (
        np.random.default_rng(1),
        ("incoming", "health", "distance", "speed", "reload_left", "aim_error"),
    )
    return [{name: rng.uniform(0, 40, AGENTS) for name in names} for _ in range(MOMENTS)]


def senses_by_agent() -> list[list[dict[str, float]]]:
    """As plain numbers, which is quickest for a peer that takes one agent at a time."""
    return [
        [{name: float(column[agent]) for name, column in moment.items()} for agent in range(AGENTS)]
        for moment in senses()
    ]


def answer(skills: Iterable[Iterable[str]]) -> str:
    """Sums up what every agent chose at the last moment."""
    return hashlib.sha256(repr([sorted(each) for each in skills]).encode()).hexdigest()

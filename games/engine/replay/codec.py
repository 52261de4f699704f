"""Rebuilds a setup or a brain from the JSON in a replay."""

import base64

from ai.arrays import Json
from games.engine.setup import Agent, BrainFile, MapFile, Setup


def decode_brain(stored: Json) -> BrainFile:
    parts: Json = {"source": base64.b64decode(stored["source"]), "files": ()}
    return BrainFile(**stored | parts)


def decode_setup(stored: Json) -> Setup:
    parts: Json = {
        "map": MapFile(**stored["map"]),
        "entrants": tuple(stored["entrants"]),
        "brains": tuple(map(decode_brain, stored["brains"])),
        "agents": tuple(Agent(**agent) for agent in stored["agents"]),
        "briefing": tuple(stored["briefing"]),
        "profiles": tuple(stored.get("profiles", ())),
    }
    return Setup(**stored | parts)

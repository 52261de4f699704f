"""The inner layer of a replay file: a setup, a brain or an outcome as JSON."""

import base64
import dataclasses
import json
from typing import Any

import numpy as np

from ai.arrays import Json
from games.engine.privacy import without_home_in, without_home_in_file
from games.engine.setup import Agent, BrainFile, MapFile, Setup


def to_json(value: Any) -> bytes:
    """Replays are handed in, so no text in one names the home folder."""
    return json.dumps(without_home_in(value), separators=(",", ":"), default=_plain).encode()


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return base64.b64encode(without_home_in_file(value)).decode()
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    # A field that is not compared says where a brain lies. That is private, and of no use on another machine.
    fields = (field.name for field in dataclasses.fields(value) if field.compare)
    return without_home_in({name: getattr(value, name) for name in fields})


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
    }
    return Setup(**stored | parts)

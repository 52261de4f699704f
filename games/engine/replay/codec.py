"""The inner layer of a replay file: a setup, a brain or an outcome as JSON."""

import base64
import dataclasses
import json
from typing import Any

import numpy as np

from ai.arrays import Json
from games.engine.setup import Agent, BrainFile, MapFile, Setup


def to_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), default=_plain).encode()


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, BrainFile):
        del fields["files"]  # paths are private, and mean nothing on another machine
    return fields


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

"""The inner layer of a replay file: a setup, an outcome or a run of frames as bytes."""

import base64
import dataclasses
import itertools
import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import safetensors.numpy

from ai.arrays import Array, Json
from games.engine.crowd_thoughts import CrowdThoughts
from games.engine.frame import Direction, Event, Frame
from games.engine.setup import Agent, BrainFile, MapFile, Setup

_WORLD = "world."  # keeps a game's array names apart from the engine's
_AGENT_ARRAYS = ("commands", "senses", "choices")
_LARGE = 256  # bytes, from which an array is stored only for the frames in which it changes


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


class Run(NamedTuple):
    """Consecutive frames of one round."""

    frames: list[Frame]
    deciding: list[tuple[int, ...]]  # for each frame, the agents that decide next
    checksum: str  # the world's, at the last frame


def encode_frames(run: Run) -> bytes:
    frames = run.frames
    columns = {name: [getattr(frame, name) for frame in frames] for name in _AGENT_ARRAYS}
    columns |= {_WORLD + name: [frame[name] for frame in frames] for name in frames[0].arrays}
    changes = {name: _changed(values) for name, values in columns.items() if values[0].nbytes >= _LARGE}
    changes = {name: offsets for name, offsets in changes.items() if len(offsets) < len(frames)}
    columns |= {name: [columns[name][i] for i in offsets] for name, offsets in changes.items()}
    tensors = {name: _to_differences(np.stack(values)) for name, values in columns.items()}
    index = {
        "round": frames[0].round,
        "tick": frames[0].tick,
        "checksum": run.checksum,
        "layout": {name: [values[0].dtype.str, values[0].shape] for name, values in columns.items()},
        "events": {i: frame.events for i, frame in enumerate(frames) if frame.events},
        "directions": {i: frame.directions for i, frame in enumerate(frames) if frame.directions},
        "deciding": _changes(run.deciding),
        "wins": _changes([frame.wins for frame in frames]),
        "notes": _changes([frame.notes for frame in frames]),
        "changes": changes,
    }
    if isinstance(frames[0].thoughts, CrowdThoughts):
        crowds = _changes([frame.thoughts for frame in frames])
        index["crowd"] = {i: crowd.pack(f"crowd.{i}", tensors) for i, crowd in crowds.items()}
    else:
        each = zip(*(frame.thoughts for frame in frames), strict=True)
        index["thoughts"] = [_changes(column) for column in each]
    return safetensors.numpy.save(tensors | {"index": np.frombuffer(to_json(index), np.uint8)})


def decode_frames(payload: bytes, count: int) -> Run:
    tensors = safetensors.numpy.load(payload)
    index = json.loads(tensors["index"].tobytes())
    columns = {}
    for name, (dtype, shape) in index["layout"].items():
        offsets = index.get("changes", {}).get(name, range(count))
        stored = _from_differences(tensors[name], np.dtype(dtype), (len(offsets), *shape))
        columns[name] = _fill({str(offset): stored[i, ...] for i, offset in enumerate(offsets)}, count)
    world = {name.removeprefix(_WORLD): values for name, values in columns.items() if name.startswith(_WORLD)}
    wins, notes = _fill(index["wins"], count), _fill(index["notes"], count)
    if crowd := index.get("crowd"):
        crowds = {i: CrowdThoughts.unpack(text, f"crowd.{i}", tensors) for i, text in crowd.items()}
        thoughts = _fill(crowds, count)
    else:
        thoughts = list(zip(*(_fill(changes, count) for changes in index["thoughts"]), strict=True))
    frames = [
        Frame(
            round=index["round"],
            tick=index["tick"] + i,
            wins=tuple(wins[i]),
            arrays={name: values[i] for name, values in world.items()},
            events=tuple(Event(*event) for event in index["events"].get(str(i), ())),
            directions=tuple(map(_direction, index.get("directions", {}).get(str(i), ()))),
            notes=notes[i],
            thoughts=thoughts[i],
            **{name: columns[name][i] for name in _AGENT_ARRAYS},
        )
        for i in range(count)
    ]
    return Run(frames, [tuple(agents) for agents in _fill(index["deciding"], count)], index["checksum"])


def decode_events(payload: bytes) -> list[tuple[int, Event]]:
    index = json.loads(safetensors.numpy.load(payload)["index"].tobytes())
    return [(int(offset), Event(*event)) for offset, events in index["events"].items() for event in events]


def _direction(stored: list[Any]) -> Direction:
    order, numbers, agent, name = stored
    return Direction(str(order), tuple(map(int, numbers)), int(agent), str(name))


def _changed(values: Sequence[Array]) -> list[int]:
    pairs = enumerate(itertools.pairwise(values), start=1)
    return [0, *(i for i, (old, new) in pairs if old is not new and old.tobytes() != new.tobytes())]


def _to_differences(values: Array) -> Array:
    """[byte, frame]: each byte minus its value a frame earlier, which is mostly zeros."""
    rows = np.frombuffer(values.tobytes(), np.uint8).reshape(len(values), values[0].nbytes)
    differences = rows.copy()
    differences[1:] -= rows[:-1]
    return np.ascontiguousarray(differences.T)


def _from_differences(differences: Array, dtype: np.dtype[Any], shape: tuple[int, ...]) -> Array:
    planes = np.cumsum(differences, axis=1, dtype=np.uint8)
    return np.frombuffer(planes.T.tobytes(), dtype, math.prod(shape)).reshape(shape)


def _changes(values: Sequence[Any]) -> dict[int, Any]:
    pairs = enumerate(itertools.pairwise(values), start=1)
    return {0: values[0]} | {i: new for i, (old, new) in pairs if old is not new and old != new}


def _fill(changes: Json, count: int) -> list[Any]:
    values = [changes["0"]]
    for i in range(1, count):
        values.append(changes.get(str(i), values[-1]))
    return values

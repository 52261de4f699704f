"""Packs a *block*, some consecutive frames of one round, into the payload of a record, and unpacks it again.

A frame is only noted as it comes, and the packing can be left to another thread. A seek unpacks one block.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import safetensors.numpy

from ai.arrays import Array, Json
from games.engine.crowd_thoughts import CrowdThoughts
from games.engine.frame import Event, Frame, RecordFields, WorldCommand
from games.engine.replay import records
from games.engine.replay.patches import differ, patch_between, patched
from games.engine.stored_json import from_json, to_json

FRAMES_IN_RECORD = 60  # more would compress better, but a killed process would lose them

_OWN = ("commands", "senses", "choices")  # the engine's arrays
_WORLD = "world."  # keeps a game's array names apart from the engine's
_LARGE = 256  # bytes, from which an array is stored only for the frames in which it changes


class _Track:
    """One JSON value: its patches, by the frame at which it changes."""

    def __init__(self) -> None:
        self.patches: dict[int, Any] = {}
        self._latest: Any = None

    def add(self, value: Any, offset: int) -> None:
        if not offset or differ(self._latest, value):
            self.patches[offset] = patch_between(self._latest, value)
        self._latest = value


class FrameBlockWriter:
    def __init__(self) -> None:
        self.count = 0
        self._index: Json = {"events": {}, "directions": {}}
        self._first: Frame
        self._rows: list[list[bytes]] = []  # for each frame, the bytes of each array or of a RecordFields
        self._tracks = {name: _Track() for name in ("deciding", "wins", "notes")}
        self._latest: tuple[object, ...] = ()  # the values of those tracks
        self._thoughts: list[_Track] = []  # for each agent
        self._latest_thoughts: Sequence[Json] = ()
        self._crowd: dict[int, CrowdThoughts] = {}

    def add(self, frame: Frame, deciding: tuple[int, ...]) -> None:
        """`deciding` are the agents that decide in the next tick."""
        offset, self.count = self.count, self.count + 1
        row, world = [frame.commands.tobytes(), frame.senses.tobytes(), frame.choices.tobytes()], frame.arrays
        if not offset:
            self._first = frame
            self._index |= {"round": frame.round, "tick": frame.tick}
        if type(world) is RecordFields:
            row.append(world.data)
        else:
            row += [world[name].tobytes() for name in self._first.arrays]
        self._rows.append(row)
        if frame.events:
            self._index["events"][offset] = frame.events
        if frame.directions:
            self._index["directions"][offset] = frame.directions
        if (latest := (deciding, frame.wins, frame.notes)) != self._latest:
            self._latest = latest
            for track, value in zip(self._tracks.values(), latest, strict=True):
                track.add(value, offset)
        if frame.thoughts is not self._latest_thoughts:
            self._add_thoughts(frame.thoughts, offset)

    def _add_thoughts(self, thoughts: Sequence[Json], offset: int) -> None:
        if not isinstance(thoughts, CrowdThoughts):
            self._thoughts = self._thoughts or [_Track() for _ in thoughts]
            before: Sequence[Json | None] = self._latest_thoughts or [None for _ in thoughts]
            for track, old, new in zip(self._thoughts, before, thoughts, strict=True):
                if old is not new:
                    track.add(new, offset)
        elif differ(self._latest_thoughts, thoughts):
            self._crowd[offset] = thoughts
        self._latest_thoughts = thoughts

    def payload(self, checksum: str) -> bytes:
        """`checksum` is the world's, at the last frame."""
        index: Json = self._index | {name: track.patches for name, track in self._tracks.items()}
        index["checksum"], index["layout"], index["changes"] = checksum, {}, {}
        tensors: dict[str, Array] = {}
        for name, values, differences in self._columns():
            index["layout"][name] = [values.dtype.str, values.shape]
            if values.nbytes >= _LARGE:
                changed = np.asarray(differences.any(axis=1))
                changed[0] = True
                if np.count_nonzero(changed) < self.count:
                    index["changes"][name], differences = changed.nonzero()[0].tolist(), differences[changed]
            tensors[name] = np.ascontiguousarray(differences.T)
        if self._crowd:
            index["crowd"] = {i: crowd.pack(f"crowd.{i}", tensors) for i, crowd in self._crowd.items()}
        else:
            index["thoughts"] = [track.patches for track in self._thoughts]
        return safetensors.numpy.save(tensors | {"index": np.frombuffer(to_json(index), np.uint8)})

    def _columns(self) -> Iterator[tuple[str, Array, Array]]:
        """Yields each array's name, its first value, and its differences as [frame, byte]."""
        columns: Iterator[Array] = map(_differences, zip(*self._rows, strict=True))
        world = self._first.arrays
        for name in _OWN:
            yield name, getattr(self._first, name), next(columns)
        if type(world) is RecordFields:
            whole = next(columns)
            columns = (_as_bytes(world.field_in(whole, name)) for name in world)
        for (name, first), differences in zip(world.items(), columns, strict=True):
            yield _WORLD + name, first, differences


def _as_bytes(rows: Array) -> Array:
    return rows.reshape(len(rows), rows[0].size).view(np.uint8)


def _differences(rows: Sequence[bytes]) -> Array:
    """Returns each byte minus its value a frame earlier, as [frame, byte]. That is mostly zeros."""
    stacked = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), len(rows[0]))
    differences = stacked.copy()
    differences[1:] -= stacked[:-1]
    return differences


class FrameBlock:
    """A payload that makes no sense raises here, and never later."""

    def __init__(self, payload: bytes, count: int, backdrop: Mapping[str, Array]) -> None:
        tensors = safetensors.numpy.load(payload)
        index = _index_of(tensors)
        self.checksum: str = index["checksum"]
        self.deciding = [tuple(agents) for agents in _follow(index["deciding"], count)]
        self._round, self._tick = int(index["round"]), int(index["tick"])
        self._wins = [tuple(wins) for wins in _follow(index["wins"], count)]
        self._notes = _follow(index["notes"], count)
        self._events = _by_frame(index["events"], lambda stored: Event(*stored))
        self._directions = _by_frame(index["directions"], _world_command)
        if "crowd" in index:
            crowd = index["crowd"].items()
            unpacked = {i: [CrowdThoughts.unpack(text, f"crowd.{i}", tensors)] for i, text in crowd}
            self._thoughts = _follow(unpacked, count)
        else:
            self._thoughts = list(zip(*(_follow(each, count) for each in index["thoughts"]), strict=True))
            if not self._thoughts:
                raise ValueError("it has no agents")
        columns = {
            name: _column(tensors[name], dtype, shape, index["changes"].get(name), count)
            for name, (dtype, shape) in index["layout"].items()
        }
        self._own = {name: columns.pop(name) for name in _OWN}
        self._world = {name.removeprefix(_WORLD): column for name, column in columns.items()}
        self._backdrop = backdrop
        self._frames: dict[int, Frame] = {}

    def frame(self, offset: int) -> Frame:
        if offset not in self._frames:
            self._frames[offset] = Frame(
                round=self._round,
                tick=self._tick + offset,
                wins=self._wins[offset],
                arrays={name: column[offset] for name, column in self._world.items()},
                events=self._events.get(offset, ()),
                directions=self._directions.get(offset, ()),
                notes=self._notes[offset],
                thoughts=self._thoughts[offset],
                backdrop=self._backdrop,
                **{name: column[offset] for name, column in self._own.items()},
            )
        return self._frames[offset]


def events_in(payload: bytes) -> list[tuple[int, Event]]:
    index = _index_of(safetensors.numpy.load(payload))
    return [(int(offset), Event(*event)) for offset, events in index["events"].items() for event in events]


def _index_of(tensors: Mapping[str, Array]) -> Any:
    text = tensors["index"].tobytes()
    records.check_json(text)
    return from_json(text)


def _world_command(stored: list[Any]) -> WorldCommand:
    order, numbers, agent, name = stored
    return WorldCommand(str(order), tuple(map(int, numbers)), int(agent), str(name))


def _by_frame(stored: Json, decode: Callable[[list[Any]], Any]) -> dict[int, tuple[Any, ...]]:
    return {int(offset): tuple(map(decode, happenings)) for offset, happenings in stored.items()}


def _column(differences: Array, dtype: str, shape: list[int], offsets: list[int] | None, count: int) -> Any:
    """Returns an array's value in each frame. Frames in which it has not changed share one array."""
    shape = [count if offsets is None else len(offsets), *shape]
    planes = np.cumsum(differences, axis=1, dtype=np.uint8)
    stored = np.frombuffer(planes.T.tobytes(), dtype, math.prod(shape)).reshape(shape)
    if offsets is None:
        return stored if stored.ndim > 1 else [stored[i, ...] for i in range(count)]
    if offsets[0] or offsets != sorted(set(offsets)) or offsets[-1] >= count:
        raise ValueError("its frames are out of order")
    spans = enumerate(itertools.pairwise([*offsets, count]))
    return [values for i, (start, end) in spans for values in [stored[i, ...]] * (end - start)]


def _follow(patches: Json, count: int) -> list[Any]:
    """Applies the patches in turn, and returns the value in each frame."""
    values: list[Any] = []
    for offset, patch in patches.items():
        if not len(values) <= int(offset) < count:
            raise ValueError("its frames are out of order")
        values += values[-1:] * (int(offset) - len(values))
        values.append(patched(values[-1] if values else None, patch))
    if "0" not in patches:
        raise ValueError("it has no first frame")
    return values + values[-1:] * (count - len(values))

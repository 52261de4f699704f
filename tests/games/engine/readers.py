"""Every reader of files, with a good specimen for it. The property tests and fuzz.py spoil those.

Where a checksum or a container would stop all spoiling at the door, the specimen is the part inside it.
"""

import functools
import io
import json
import struct
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy

from ai.neural import Model, Spec
from ai.neural.onnx_export import to_onnx
from ai.schema import parse
from games.app.catalogue import GAMES, game_of, load_game
from games.engine.authoring.checking import check_file
from games.engine.errors import InputError
from games.engine.files.folders import DATA
from games.engine.replay import Replay, descriptions, records
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.lab.submissions import submissions
from games.lab.training.checkpoint import FILE, Checkpoint
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run

SPECIMENS = Path(__file__).with_name("specimens")


class Reader(NamedTuple):
    file: str
    specimen: Callable[[], bytes]
    read: Callable[[Path], object]
    wrap: Callable[[bytes], bytes] = bytes


def refusal(reader: Reader, data: bytes, folder: Path) -> str | None:
    """None if it was read. Anything but one line that names the file is a failure."""
    (path := folder / reader.file).write_bytes(reader.wrap(data))
    try:
        reader.read(path)
    except InputError as error:
        assert str(error).startswith(str(folder)), error
        assert "\n" not in str(error), error
        return str(error)
    return None


def _check(game: str, path: Path):
    return check_file(path, load_game(game), list(GAMES), load_game)


def _text(path: Path, game: str = "") -> Reader:
    game = game or path.relative_to(DATA).parts[0]
    return Reader(path.name, path.read_bytes, functools.partial(_check, game))


def _model() -> Model:
    written = {
        "inputs": ["distance"],
        "network_settings": {"hidden_units": [2], "memory": {"memory_size": 2}},
    }
    fresh = Model.fresh(parse(Spec, written).completed(load_game("tanks").vocabulary))
    return Model(fresh.spec, fresh.weights, {"game": "tanks", "about": "A specimen."})


@functools.cache
def _checkpoint() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        course = TrainingConfig(1, "classic", steps=100)
        Checkpoint(course, "dagger", _model(), _model(), {"step": np.zeros(1)}, steps=10).save(Path(folder))
        return Path(folder, FILE).read_bytes()


def _resume(path: Path):
    try:
        prepare_run(load_game("tanks"), TrainingConfig(), path.parent, resume=True)
    except InputError as error:  # it may be about a brain or a map that the checkpoint names
        raise InputError(f"{path}: {error}") from None


def _description(name: str, whole: Callable[[], bytes], read: Callable[[Path], object]) -> Reader:
    """Of a safetensors file."""

    def specimen() -> bytes:
        (length,) = struct.unpack_from("<Q", data := whole())
        return json.loads(data[8 : 8 + length])["__metadata__"]["mindfield"].encode()

    def wrap(text: bytes) -> bytes:
        return safetensors.numpy.save(safetensors.numpy.load(whole()), {"mindfield": text.decode("latin-1")})

    return Reader(name, specimen, read, wrap)


@functools.cache
def _replay() -> bytes:
    game = load_game("tanks")
    setup = build_setup(game, Request(("idle", "bt"), "random", 1))
    with tempfile.TemporaryDirectory() as folder:
        recorder = Recorder(Path(folder, "a.replay"), game, setup)
        with closing(Series(game, setup, recorder=recorder)) as series:
            series.step()
            series.swap(0, setup.brains[0])
            series.step()
            series.flush()
        outcome = json.dumps(vars(series.match.world.outcome(0)), default=float).encode()
        return (
            recorder.path.read_bytes()
            + records.pack(records.OUTCOME, outcome)
            + records.pack(records.END, b"")
        )


def _use_replay(path: Path):
    """As `check`, `replay info` and `replay verify` do."""
    _check("tanks", path)
    replay = Replay(path)
    return (
        descriptions.versus(replay.setup),
        descriptions.result(replay),
        first_difference(game_of(replay), replay),
    )


def _record(kind: bytes) -> Reader:
    """The JSON in a replay's last record of that kind."""

    @functools.cache
    def parts() -> tuple[list[records.Record], records.Record]:
        every = list(records.scan(io.BytesIO(_replay())))
        return every, [record for record in every if record.kind == kind][-1]

    def specimen() -> bytes:
        payload = parts()[1].unpack()
        return safetensors.numpy.load(payload)["index"].tobytes() if kind == records.FRAMES else payload

    def wrap(text: bytes) -> bytes:
        every, chosen = parts()
        if kind == records.FRAMES:
            tensors = safetensors.numpy.load(chosen.unpack())
            text = safetensors.numpy.save(tensors | {"index": np.frombuffer(text, np.uint8)})
        packed = (
            records.pack(each.kind, text if each is chosen else each.unpack(), each.frames) for each in every
        )
        return records.preamble() + b"".join(packed)

    return Reader("a.replay", specimen, _use_replay, wrap)


def _open_zip(path: Path) -> None:
    with submissions(path):
        pass


def _zip() -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("one/tank.yaml"), "kind: bt\ntree: chase\n", zipfile.ZIP_DEFLATED)
    return data.getvalue()


_check_tanks = functools.partial(_check, "tanks")

YAML = {
    "machine": _text(DATA / "tanks/brains/hierarchical.yaml"),
    "stack machine": _text(DATA / "tanks/brains/stack.yaml"),
    "tree": _text(DATA / "tanks/brains/bt.yaml"),
    "network spec": _text(SPECIMENS / "spec.yaml", "tanks"),
    "search": _text(DATA / "hexwar/brains/search.yaml"),
    "personality": _text(DATA / "squad/brains/timid.yaml"),
    "crowd brain": _text(DATA / "evacuation/brains/panic.yaml"),
    "personas": _text(DATA / "hexwar/personas.yaml"),
    "bindings": _text(DATA / "tanks/bindings.yaml"),
    "tanks map": _text(DATA / "tanks/maps/open.yaml"),
    "hexwar map": _text(DATA / "hexwar/maps/first_game.yaml"),
    "squad map": _text(DATA / "squad/maps/courtyard.yaml"),
    "evacuation map": _text(DATA / "evacuation/maps/corridor.yaml"),
    **{f"{game} rules": _text(DATA / game / "rules.yaml") for game in GAMES},
}
XML = {f"{path.stem} xml": _text(path, "tanks") for path in sorted(SPECIMENS.glob("*.xml"))}
TEXT = YAML | XML | {"python": _text(DATA / "tanks/starters/python.py")}
JSON = {
    "network description": _description(
        "a.safetensors", functools.cache(lambda: _model().to_bytes()), _check_tanks
    ),
    "checkpoint description": _description(FILE, _checkpoint, _resume),
    "replay header": _record(records.HEADER),
    "replay frames": _record(records.FRAMES),
    "replay swap": _record(records.SWAP),
    "replay outcome": _record(records.OUTCOME),
}
BINARY = {
    "network": Reader("a.safetensors", lambda: _model().to_bytes(), _check_tanks),
    "onnx": Reader("a.onnx", lambda: to_onnx(_model()), _check_tanks),
    "checkpoint": Reader(FILE, _checkpoint, _resume),
    "replay": Reader("a.replay", _replay, _use_replay),
    "zip": Reader("a.zip", _zip, _open_zip),
}
READERS = TEXT | JSON | BINARY

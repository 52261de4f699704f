"""Reads and writes `.onnx` brains. Both need packages that playing does not."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ai.arrays import Json
from ai.messages import N_
from ai.neural import Model
from ai.neural.onnx_policy import Label, OnnxPolicy, policy_of
from ai.schema import DefinitionError
from games.engine.errors import InputError
from games.engine.files import formats
from games.engine.game import Game
from games.engine.python.limits import Limits
from games.engine.python.onnx_process import RemoteSession, open_session
from games.engine.setup import BrainFile
from games.engine.system import extras

ONNX = "onnx"  # the kind of brain
SUFFIX = ".onnx"


def read_brain(game: Game, source: bytes, path: Path) -> BrainFile:
    with _blaming(str(path)):
        policy, notes = _read(game, source)
        traits = game.read_traits(notes.get("traits") or {})
    about = str(notes.get("about") or N_("A network in ONNX format."))
    return BrainFile(
        formats.stem(path), ONNX, source, about, traits, policy.outline(), (str(path.absolute()),)
    )


def read_policy(game: Game, source: bytes, name: str) -> OnnxPolicy:
    with _blaming(name):
        return _read(game, source)[0]


def game_named_in(source: bytes, path: Path) -> str | None:
    """Only an export names its game."""
    with _blaming(str(path)):
        label = Label.of(_open(source))
    return str(named) if label and (named := label.notes.get("game")) else None


def export(model: Model) -> bytes:
    extras.require("train", "onnx")
    from ai.neural.onnx_export import to_onnx

    return to_onnx(model)


def _open(source: bytes) -> RemoteSession:
    extras.require("rl", "onnxruntime")
    return open_session(source, Limits.current())


def _read(game: Game, source: bytes) -> tuple[OnnxPolicy, Json]:
    session = _open(source)
    notes = label.notes if (label := Label.of(session)) else {}
    if notes.get("game", game.name) != game.name:
        raise DefinitionError(
            "this network was trained for {game!r}, not {name!r}", game=notes["game"], name=game.name
        )
    return policy_of(session, game.vocabulary), notes


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (DefinitionError, InputError) as error:
        raise InputError("{name}: {error}", name=name, error=error) from None

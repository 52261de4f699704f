"""The list of the kinds of brain."""

import functools
import os
from pkgutil import resolve_name

from ai.messages import N_
from games.engine.brains.kind import BrainKind
from games.engine.errors import InputError
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.setup import BrainFile

KINDS = (
    "games.engine.brains.kinds.machine:MachineKind",
    "games.engine.brains.kinds.tree:TreeKind",
    "games.engine.brains.kinds.python:PythonKind",
    "games.engine.brains.kinds.function:FunctionKind",
    "games.engine.brains.kinds.neural:NeuralKind",
    "games.engine.brains.kinds.goals:GoalsKind",
    "games.engine.brains.kinds.search:SearchKind",
    "games.engine.brains.kinds.onnx:OnnxKind",
    "games.engine.brains.kinds.random:RandomKind",
    "games.engine.brains.kinds.human:HumanKind",
)
# It lists further kinds in the same way, with commas between them. Worker processes inherit it.
MORE_KINDS_VARIABLE = "MINDFIELD_BRAIN_KINDS"


def all_kinds() -> dict[str, BrainKind]:
    return _loaded(os.environ.get(MORE_KINDS_VARIABLE, ""))


def kind_of(brain: BrainFile) -> BrainKind:
    """A replay may hold a kind that is not installed here. That gets a plain record, and can still be watched."""
    if not (kind := all_kinds().get(brain.kind)):
        kind = BrainKind()
        kind.name = kind.title = brain.kind
    return kind


def kind_in(file_format: Format) -> BrainKind | None:
    return next((kind for kind in all_kinds().values() if kind.file_format is file_format), None)


def yaml_kinds(game: Game | None) -> dict[str, BrainKind]:
    return {name: kind for name, kind in all_kinds().items() if kind.schema_in(game)}


@functools.cache
def _loaded(more: str) -> dict[str, BrainKind]:
    kinds = [resolve_name(reference)() for reference in KINDS]
    for reference in more.replace(",", " ").split():
        try:
            kind = resolve_name(reference)()
            if not isinstance(kind, BrainKind) or kind.name in {each.name for each in kinds}:
                raise ValueError(N_("it must be a BrainKind with a name of its own"))
        except (ImportError, AttributeError, TypeError, ValueError) as error:
            place = f"{MORE_KINDS_VARIABLE}={reference}"
            raise InputError("{path}: {problem}", path=place, problem=error) from None
        kinds.append(kind)
    return {kind.name: kind for kind in kinds}

"""The list of the kinds of brain."""

import functools
import os
from collections.abc import Collection, Iterator, Mapping
from pkgutil import resolve_name

from ai.brain import ListsSenses
from ai.messages import N_
from ai.schema import DefinitionError
from games.engine.brains.kind import BrainKind
from games.engine.errors import InputError
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.setup import BrainFile

KINDS = {
    "fsm": "games.engine.brains.kinds.machine:MachineKind",
    "bt": "games.engine.brains.kinds.tree:TreeKind",
    "python": "games.engine.brains.kinds.python:PythonKind",
    "function": "games.engine.brains.kinds.function:FunctionKind",
    "neural": "games.engine.brains.kinds.neural:NeuralKind",
    "qtable": "games.engine.brains.kinds.qtable:TableKind",
    "goals": "games.engine.brains.kinds.goals:GoalsKind",
    "utility": "games.engine.brains.kinds.utility:UtilityKind",
    "goap": "games.engine.brains.kinds.goap:PlannerKind",
    "search": "games.engine.brains.kinds.search:SearchKind",
    "onnx": "games.engine.brains.kinds.onnx:OnnxKind",
    "random": "games.engine.brains.kinds.random:RandomKind",
    "human": "games.engine.brains.kinds.human:HumanKind",
}
# It lists further kinds as "module:Class", with commas between them. Worker processes inherit it.
MORE_KINDS_VARIABLE = "MINDFIELD_BRAIN_KINDS"


def all_kinds() -> Mapping[str, BrainKind]:
    return _registry(os.environ.get(MORE_KINDS_VARIABLE, ""))


def senses_read(game: Game, brain: BrainFile) -> Collection[str] | None:
    """Names the senses that a brain reads, if its file tells."""
    kind = kind_of(brain)
    if brain.is_person or not kind.has_text(brain) or kind.schema_in(game) is None:
        return None
    try:
        factory = kind.factory(game, brain)
    except (InputError, DefinitionError):  # it is from a replay of another version
        return None
    return factory.senses_read() if isinstance(factory, ListsSenses) else None


def kind_of(brain: BrainFile) -> BrainKind:
    """A replay may hold a kind that is not installed here. That gets a plain record, and can still be watched."""
    if not (kind := all_kinds().get(brain.kind)):
        kind = BrainKind()
        kind.name = kind.title = brain.kind
    return kind


def kind_in(file_format: Format, source: bytes) -> BrainKind | None:
    if file_format is Format.YAML:  # such a file says its kind itself
        return None
    if file_format is Format.NETWORK:
        from ai.neural import tensor_file  # slow to import

        if (named := all_kinds().get(tensor_file.kind_in(source) or "")) and named.file_format is file_format:
            return named
    return next((kind for kind in all_kinds().values() if kind.file_format is file_format), None)


def yaml_kinds(game: Game | None) -> dict[str, BrainKind]:
    return {name: kind for name, kind in all_kinds().items() if kind.schema_in(game)}


class _Registry(Mapping[str, BrainKind]):
    """It imports a kind when that is first asked for, so a command does not wait for those it has no use for."""

    def __init__(self, more: str) -> None:
        self._references = dict(KINDS)
        for reference in more.replace(",", " ").split():
            try:
                if not isinstance(kind := _record(reference), BrainKind) or kind.name in self._references:
                    raise ValueError(N_("it must be a BrainKind with a name of its own"))
            except (ImportError, AttributeError, TypeError, ValueError) as error:
                place = f"{MORE_KINDS_VARIABLE}={reference}"
                raise InputError("{path}: {problem}", path=place, problem=error) from None
            self._references[kind.name] = reference

    def __getitem__(self, name: str) -> BrainKind:
        return _record(self._references[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._references)

    def __len__(self) -> int:
        return len(self._references)


_registry = functools.cache(_Registry)


@functools.cache
def _record(reference: str) -> BrainKind:
    kind: BrainKind = resolve_name(reference)()
    return kind

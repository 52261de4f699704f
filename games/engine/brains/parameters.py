"""Reads and changes the parameters of a brain of any kind.

A change is written into the brain's `source`. So a replay, a worker or a tournament needs nothing more.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ai.messages import N_
from ai.parameters import Parameter, number_text, values_of
from ai.schema import DECIMAL_COMMA, DefinitionError, keyword, unknown
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError, errors_in
from games.engine.files import folders, formats
from games.engine.game import Game
from games.engine.setup import BrainFile


def parameters_of(brain: BrainFile) -> dict[str, Parameter]:
    table = brain.outline.get("parameters", {})
    return {name: Parameter(p["value"], p["from"], p["to"], p["step"]) for name, p in table.items()}


def with_values(game: Game, brain: BrainFile, values: Mapping[str, float]) -> BrainFile:
    """Returns the same brain with other values for some of its parameters."""
    before = values_of(parameters_of(brain))
    with errors_in(brain.name):
        wanted = before | {_known(name, before): _number(name, value) for name, value in values.items()}
    if wanted == before:
        return brain
    changes = {name: value for name, value in wanted.items() if value != before[name]}
    changed = with_source(game, brain, kind_of(brain).write_values(brain.source, brain.name, changes))
    if others := [name for name, value in values_of(parameters_of(changed)).items() if value != wanted[name]]:
        problem = N_("{brain}: {name!r} shares its value with another parameter; give each its own")
        raise InputError(problem, brain=brain.name, name=others[0])
    return changed


def with_source(game: Game, brain: BrainFile, source: bytes) -> BrainFile:
    """Reads an edited text as the same brain: it keeps its name, and the files that belong to it."""
    read = kind_of(brain).read_source(game, source, Path(brain.files[0] if brain.files else brain.name))
    bundle = brain.bundle and replace(brain.bundle, files={**brain.bundle.files, brain.bundle.main: source})
    return replace(read, name=brain.name, files=brain.files, bundle=bundle)


def with_values_that_fit(game: Game, brain: BrainFile, values: Mapping[str, float]) -> BrainFile:
    """Carries values over to a file that may have been edited. It skips those that the file no longer takes."""
    for name, value in values.items():
        with suppress(InputError):
            brain = with_values(game, brain, {name: value})
    return brain


def like_recorded(game: Game, own: BrainFile, recorded: BrainFile) -> BrainFile:
    """Gives a user's own file the values that its copy in a replay played with."""
    return with_values_that_fit(game, own, values_of(parameters_of(recorded)))


def with_settings(game: Game, brain: BrainFile, settings: str) -> BrainFile:
    """Applies text such as `range=12,caution=0.4`, and adds it to the brain's name."""
    values: dict[str, float] = {}
    with errors_in(f"{brain.name}@{settings}"):
        for setting in filter(str.strip, settings.split(",")):
            name, equals, value = map(str.strip, setting.partition("="))
            if not equals:
                problem = N_("write NAME=NUMBER after the @, such as @range=12,caution=0.4")
                raise DefinitionError(DECIMAL_COMMA if values and name.isdigit() else problem)
            if keyword(name) in values:
                raise DefinitionError("{name!r} is set twice", name=name)
            values[keyword(name)] = _number(name, value)
    return named_with_values(game, brain, values)


def named_with_values(game: Game, brain: BrainFile, values: Mapping[str, float]) -> BrainFile:
    changed = with_values(game, brain, values)
    settings = ",".join(f"{name}={number_text(value)}" for name, value in values.items())
    return replace(changed, name=f"{brain.name}@{settings}") if values else changed


def save_values(game: Game, brain: BrainFile, values: Mapping[str, float]) -> None:
    """Writes values into the brain's file as it is now."""
    path = Path(brain.files[0])
    if path.resolve().is_relative_to(folders.DATA):
        raise InputError("{path}: this file comes with Mindfield; save a copy of it", path=path)
    saved = with_values(game, with_source(game, brain, formats.read(path)), values)
    folders.write_atomically(path, saved.source)


def _known(name: str, declared: Mapping[str, float]) -> str:
    if not declared:
        raise DefinitionError("it declares no parameters, so {name!r} cannot be set", name=name[:40])
    if keyword(name) not in declared:
        raise DefinitionError(unknown(N_("parameter"), name, declared))
    return str(keyword(name))


def _number(name: str, value: float | str) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if abs(number := float(value)) < float("inf"):
            return number
    problem = N_("{key} must be {expected}, not {value!r}")
    raise DefinitionError(problem, key=name, expected=N_("a number"), value=str(value)[:40])

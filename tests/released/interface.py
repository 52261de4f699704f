"""All that a program may rely on, as signatures by name: Python, commands, senses, skills, rules and JSON.

A signature is a list like `a b= * c=`. Order matters before the `*`, and `=` marks what may be left out.
"""

import contextlib
import inspect
import itertools
import pkgutil
from pathlib import Path

import typer
from pydantic import BaseModel

from games.app.catalogue import GAMES, load_game
from games.app.cli import app
from games.engine.authoring import file_kinds
from games.engine.files import folders

_LINES = (Path(__file__).parent / "manual" / "names.txt").read_text(encoding="utf-8").splitlines()
_ROWS = [line.split() for line in _LINES if line[:1].isalpha()]
# Each Python name that a manual shows, with the arguments that it shows. A name may have several lines.
SHOWN = {
    reference.replace(":", "."): [argument for row in _ROWS if row[0] == reference for argument in row[1:]]
    for reference, *_ in _ROWS
}


def describe():
    return dict(itertools.chain(_python(), _commands("mindfield", typer.main.get_command(app)), _games()))


def only_promised(interface):
    """Leaves out the Python that the manual does not show, since that is free to change."""
    return {
        name: _with_only(SHOWN[name], signature) if name in SHOWN else signature
        for name, signature in interface.items()
        if name in SHOWN or not name.startswith(("ai.", "games."))
    }


def _with_only(shown, signature):
    """An argument that is not shown is known by its position. One that is optional and has no position goes."""
    ordered, _, named = (part.split() for part in signature.partition("*"))
    ordered = [
        part if part.rstrip("=") in shown else f"argument{number}" + "=" * part.endswith("=")
        for number, part in enumerate(ordered, 1)
    ]
    return " ".join(
        [*ordered, "*", *(part for part in named if not part.endswith("=") or part[:-1] in shown)]
    )


def breaks(released, today):
    """Yields each change that would break a program written for `released`. Optional additions are fine."""
    for name, old in released.items():
        if name not in today:
            yield f"{name} has gone"
            continue
        (old_ordered, old_all), (new_ordered, new_all) = _parts(old), _parts(today[name])
        if new_ordered[: len(old_ordered)] != old_ordered:
            yield f"{name}: the order has changed"
        yield from (f"{name}: {part} has gone" for part in old_all if part not in new_all)
        needed = (part for part, optional in new_all.items() if not optional)
        yield from (f"{name}: {part} is now needed" for part in needed if old_all.get(part, True))


def json_keys(value, prefix=""):
    if isinstance(value, list):
        return {key for each in value for key in json_keys(each, prefix)}
    if not isinstance(value, dict):
        return set()
    return {
        key for name, each in value.items() for key in (prefix + name, *json_keys(each, f"{prefix}{name}."))
    }


def _parts(signature):
    ordered = [part.rstrip("=") for part in signature.partition("*")[0].split()]
    return ordered, {part.rstrip("="): part.endswith("=") for part in signature.replace("*", "").split()}


def _any_of(names):
    return " ".join(["*", *(f"{name}=" for name in names)])


def _python():
    for reference, *_ in _ROWS:
        with contextlib.suppress(ImportError, AttributeError):  # `breaks` reports what is missing
            yield reference.replace(":", "."), _signature(pkgutil.resolve_name(reference))


def _signature(thing):
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        fields = thing.model_fields.items()
        return " ".join(["*", *(name + "=" * (not field.is_required()) for name, field in fields)])
    thing = getattr(thing, "py_func", thing)  # the Python function inside a kernel
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    ordered, named = [], []
    for each in parameters:
        if each.name != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            part = each.name + ("" if each.default is each.empty else "=")
            (named if each.kind == each.KEYWORD_ONLY else ordered).append(part)
    return " ".join([*ordered, "*", *named] if named else ordered)


def _commands(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    ordered = [f"argument{number}" + "=" * (not each.required) for number, each in enumerate(arguments, 1)]
    flags = [
        flag + "=" * (not each.required) for each in command.params for flag in each.opts if flag[0] == "-"
    ]
    yield name, " ".join([*ordered, "*", *flags])
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _games():
    for game in map(load_game, GAMES):
        # The order matters, because networks from other libraries and Python brains' commands rely on it.
        yield f"{game.name} senses", " ".join(f"{name}=" for name in game.vocabulary.senses)
        yield f"{game.name} controls", " ".join(f"{name}=" for name in game.controls)
        for channel, skills in game.vocabulary.channels.items():
            yield f"{game.name} skills for {channel}", " ".join(f"{name}=" for name in skills)
        for folder in ("brains", "maps", "presets"):
            shipped = [
                name
                for name, path in folders.named_files(game.name, folder).items()
                if folders.DATA in path.parents
            ]
            yield (
                f"{game.name} {folder}",
                _any_of([*shipped, *(game.generated_maps if folder == "maps" else ())]),
            )
        for kind, schema in file_kinds.schemas(game).items():
            whole = schema.model_json_schema()
            keys = {
                key
                for part in (whole, *whole.get("$defs", {}).values())
                for key in part.get("properties", ())
            }
            yield f"{game.name} keys of {kind}", _any_of(sorted(keys))

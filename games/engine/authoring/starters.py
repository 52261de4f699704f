"""Commented, working brains to start from. Each game keeps its own in data/GAME/starters/."""

import contextlib
import os
import textwrap
from pathlib import Path
from typing import cast

from ai.messages import N_
from ai.schema import unknown
from games.engine.authoring.json_schemas import write_schema
from games.engine.brains.kind import BrainKind
from games.engine.brains.registry import all_kinds
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.system import privacy

WIDTH = 100


def kinds(game: Game) -> list[str]:
    return list(titles(game))


def kind_of_starter(name: str) -> BrainKind | None:
    """A starter is named after its kind of brain, unless it is one of that kind's `more_starters`."""
    others = (kind for kind in all_kinds().values() if name in kind.more_starters)
    return all_kinds().get(name) or next(others, None)


def is_for_training(name: str) -> bool:
    return (kind_of_starter(name) or BrainKind).is_trained


def titles(game: Game) -> dict[str, str]:
    every = ({kind.name: kind.title, **kind.more_starters} for kind in all_kinds().values())
    return {name: title for each in every for name, title in each.items() if path_of(game, name).is_file()}


def suffix(name: str) -> str:
    return (kind_of_starter(name) or BrainKind).starter_suffix


def path_of(game: Game, name: str) -> Path:
    return folders.DATA / game.name / "starters" / (name + suffix(name))


def write_starter(
    game: Game, kind: str, path: Path, overwrite: bool = False, text: str | None = None
) -> None:
    """`text` takes the place of the game's own starter."""
    if kind not in (starters := kinds(game)):
        raise InputError(unknown(N_("kind of starter"), kind, starters))
    if path.suffix.lower().replace(".yml", ".yaml") != suffix(kind):
        problem = N_("{path}: the name of a {kind} brain ends in {suffix}")
        raise InputError(problem, path=path, kind=kind, suffix=suffix(kind))
    if os.path.exists(path) and not overwrite:
        raise InputError("{path} exists already; choose another name", path=path)
    text = f"{text or path_of(game, kind).read_text(encoding='utf-8')}\n{_vocabulary_comment(game)}"
    if suffix(kind) == ".yaml":
        with contextlib.suppress(InputError):  # without a folder to keep it in, there is just no completion
            schema = write_schema(game, cast(BrainKind, kind_of_starter(kind)).name)
            text += _link_to(schema, path.parent)
    folders.write_atomically(path, text.encode())


def _link_to(schema: Path, folder: Path) -> str:
    """Makes the line that shows an editor the schema. It must not name the home folder of a student."""
    way = privacy.way_to(schema, folder)
    if way is None or " " in way:  # an editor reads only as far as the first space
        return ""
    return f"\n# yaml-language-server: $schema={way}\n"


def _vocabulary_comment(game: Game) -> str:
    lists = {"Senses": list(game.vocabulary.senses)}
    for channel, names in game.vocabulary.channels.items():
        lists[f"Skills for the {channel}, one at a time"] = names
    lines = [
        textwrap.fill(f"{title}: {', '.join(names)}.", WIDTH, initial_indent="# ", subsequent_indent="#   ")
        for title, names in lists.items()
    ]
    return "\n".join([*lines, f"# `mindfield list {game.name}` says what each one means.\n"])

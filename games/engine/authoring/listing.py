"""What there is to choose from in a game: its brains, maps and presets, shipped or the user's."""

import itertools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from ai.arrays import Json
from ai.messages import N_
from ai.schema import keyword
from games.engine import names
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.files.documents import load_document
from games.engine.game import Game
from games.engine.names import builtin_map

MAX_NAME_LENGTH = 32
BROKEN = "broken"
REWARDS = "rewards"  # the kind of a preset that changes nothing else, and so matters to training only


@dataclass(frozen=True)
class Item:
    """A file that cannot be read is listed too: its kind is `broken`, and `about` says why.

    Its name is the shortest that means nothing else, such as `fsm` or `user:fsm`.
    """

    name: str
    kind: str
    about: str
    traits: Json = field(default_factory=dict)


STANDARD = Item(N_("standard"), "", N_("The rules as they ship."))


def brains(game: Game) -> list[Item]:
    items = []
    for name in names.shelf(game):
        try:
            brain = load_brain(game, name)
            items.append(Item(name, brain.kind, brain.about, brain.traits))
        except InputError as error:
            items.append(Item(name, BROKEN, str(error)))
    return items


def maps(game: Game) -> list[Item]:
    return _documents(game, "maps") + [
        Item(builtin_map(game, name), "generated", about) for name, about in game.generated_maps.items()
    ]


def presets(game: Game) -> list[Item]:
    return _documents(game, "presets")


def free_name(stem: str, taken: Collection[str]) -> str:
    """`stem`, with a number after it if need be."""
    return next(name for name in _numbered(stem) if name.lower() not in taken)


def new_name(game: Game, stem: str, folder: str = "brains") -> str:
    """One that nothing has yet, to offer for a brain or a map that is to go in the user's folder."""
    return next(name for name in _numbered(folders.bare(stem)) if not _is_taken(game, name, folder))


def check_new_name(game: Game, name: str, folder: str = "brains") -> None:
    """For a brain or a map that is to go in the user's folder."""
    what = folder.removesuffix("s")
    if not re.fullmatch(r"\w[\w -]*", name):
        raise InputError(
            "a {what}'s name is letters, digits, spaces, _ and -, not {name!r}", what=what, name=name
        )
    if folders.is_reserved(name):
        raise InputError("Windows keeps the name {name!r} for a device; choose another", name=name)
    if _is_taken(game, name, folder):
        raise InputError(
            "there is already a {what} called {name!r}; choose another name", what=what, name=name
        )


def _numbered(stem: str) -> Iterator[str]:
    return (f"{stem}{count if count > 1 else ''}" for count in itertools.count(1))


def _is_taken(game: Game, name: str, folder: str) -> bool:
    """Lists show a name in lower case, so that spelling must be free in the working folder too."""
    return any(names.meanings(game, each, folder) for each in (name, name.lower()))


def _documents(game: Game, folder: str) -> list[Item]:
    items = []
    for name, path in names.shelf(game, folder).items():
        try:
            document = load_document(path)
            kind = REWARDS if list(map(keyword, document.body)) == [REWARDS] else document.heading.kind
            items.append(Item(name, kind, document.heading.about))
        except InputError as error:
            items.append(Item(name, BROKEN, str(error)))
    return items

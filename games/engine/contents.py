"""What there is to choose from in a game: its brains, maps and presets, shipped or the user's."""

import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from ai.arrays import Json
from ai.schema import keyword
from games.engine import folders
from games.engine.brains import load_brain
from games.engine.documents import load_document
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import phrase

MAX_NAME_LENGTH = 32
BROKEN = "broken"
REWARDS = "rewards"  # the kind of a preset that changes nothing else, and so matters to training only


@dataclass(frozen=True)
class Item:
    """A file that cannot be read is listed too: its kind is `broken`, and `about` says why."""

    name: str
    kind: str
    about: str
    traits: Json = field(default_factory=dict)


STANDARD = Item(phrase("standard"), "", phrase("The rules as they ship."))


def brains(game: Game) -> list[Item]:
    items = []
    for name in folders.shelf(game.name, "brains"):
        try:
            brain = load_brain(game, name)
            items.append(Item(name, brain.kind, brain.about, brain.traits))
        except InputError as error:
            items.append(Item(name, BROKEN, str(error)))
    return items


def maps(game: Game) -> list[Item]:
    return _documents(game, "maps") + [
        Item(name, "generated", about) for name, about in game.generated_maps.items()
    ]


def presets(game: Game) -> list[Item]:
    return _documents(game, "presets")


def free_name(stem: str, taken: Collection[str]) -> str:
    """`stem`, with a number after it if need be."""
    names = (f"{stem}{count if count > 1 else ''}" for count in itertools.count(1))
    return next(name for name in names if name.lower() not in taken)


def check_new_name(game: Game, name: str, folder: str = "brains") -> None:
    """For a brain or a map that is to go in the user's folder."""
    what, reserved = (
        folder.removesuffix("s"),
        folders.RESERVED_NAMES if folder == "brains" else game.generated_maps,
    )
    if not re.fullmatch(r"\w[\w -]*", name):
        raise InputError(f"a {what}'s name is letters, digits, spaces, _ and -, not {name!r}")
    if folders.is_reserved(name):
        raise InputError(f"Windows keeps the name {name!r} for a device; choose another")
    if name.lower() in (*reserved, *folders.shelf(game.name, folder)):
        raise InputError(f"there is already a {what} called {name!r}; choose another name")


def _documents(game: Game, folder: str) -> list[Item]:
    items = []
    for name, path in folders.shelf(game.name, folder).items():
        try:
            document = load_document(path)
            kind = REWARDS if list(map(keyword, document.body)) == [REWARDS] else document.heading.kind
            items.append(Item(name, kind, document.heading.about))
        except InputError as error:
            items.append(Item(name, BROKEN, str(error)))
    return items

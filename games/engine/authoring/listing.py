"""What there is to choose from in a game: its brains, maps and presets, shipped or the user's."""

import itertools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from ai.arrays import Json
from ai.messages import N_, shipped_name
from ai.schema import keyword
from games.engine import names
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders, shown_names
from games.engine.files.documents import load_document
from games.engine.game import Game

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
    shown: str = ""  # for one that ships, a message with its call sign or its name


STANDARD = Item(N_("standard"), "", N_("The rules as they ship."))


def brains(game: Game) -> list[Item]:
    return _items(game, "brains")


def maps(game: Game) -> list[Item]:
    generated = [
        Item(names.builtin_map(game, name), "generated", about, shown=shipped_name(name))
        for name, about in game.generated_maps.items()
    ]
    return _items(game, "maps") + generated


def presets(game: Game) -> list[Item]:
    return _items(game, "presets")


def free_name(stem: str, taken: Collection[str]) -> str:
    """Returns `stem`, with a number after it if the name is taken."""
    return next(name for name in _numbered(stem) if name.lower() not in taken)


def new_name(game: Game, stem: str, folder: str = "brains") -> str:
    """Suggests an unused name for a new brain or map in the user's folder."""
    return next(name for name in _numbered(folders.bare(stem)) if not _is_taken(game, name, folder))


def check_new_name(game: Game, name: str, folder: str = "brains") -> None:
    """Refuses a name that a new brain or map in the user's folder cannot have."""
    what = folders.NOUNS[folder]
    if not re.fullmatch(r"\w[\w -]*", name):
        problem = N_("a {what}'s name is letters, digits, spaces, _ and -, not {name!r}")
        raise InputError(problem, what=what, name=name)
    if folders.is_reserved(name):
        raise InputError("Windows keeps the name {name!r} for a device; choose another", name=name)
    if _is_taken(game, name, folder):
        problem = N_("there is already a {what} called {name!r}; choose another name")
        raise InputError(problem, what=what, name=name)


def _numbered(stem: str) -> Iterator[str]:
    return (f"{stem}{count if count > 1 else ''}" for count in itertools.count(1))


def _is_taken(game: Game, name: str, folder: str) -> bool:
    """Lists show a name in lower case, so that spelling must be free in the working folder too."""
    return any(names.meanings(game, each, folder) for each in (name, name.lower()))


def _items(game: Game, folder: str) -> list[Item]:
    items = []
    for name, path in names.named_files(game, folder).items():
        ships = path.is_relative_to(folders.DATA)
        as_text = N_ if ships else str  # a user's text is never translated
        try:
            if folder == "brains":
                brain = load_brain(game, name)
                shown = shown_names.call_sign(game.name, brain) if ships else ""
                items.append(Item(name, brain.kind, as_text(brain.about), brain.traits, shown))
            else:
                document = load_document(path)
                kind = REWARDS if list(map(keyword, document.body)) == [REWARDS] else document.heading.kind
                shown = shipped_name(document.heading.name or path.stem) if ships else ""
                items.append(Item(name, kind, as_text(document.heading.about), shown=shown))
        except InputError as error:
            items.append(Item(name, BROKEN, str(error)))
    return items

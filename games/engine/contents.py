"""What there is to choose from in a game: its brains, maps and presets, shipped or the user's."""

from dataclasses import dataclass, field

from ai.arrays import Json
from games.engine import folders
from games.engine.brains import load_brain
from games.engine.documents import load_document
from games.engine.errors import InputError
from games.engine.game import Game

BROKEN = "broken"


@dataclass(frozen=True)
class Item:
    """A file that cannot be read is listed too: its kind is `broken`, and `about` says why."""

    name: str
    kind: str
    about: str
    traits: Json = field(default_factory=dict)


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


def _documents(game: Game, folder: str) -> list[Item]:
    items = []
    for name, path in folders.shelf(game.name, folder).items():
        try:
            heading = load_document(path).heading
            items.append(Item(name, heading.kind, heading.about))
        except InputError as error:
            items.append(Item(name, BROKEN, str(error)))
    return items

"""Lists of brains, maps and presets for the window. The description of a file that ships is a message.

What users write in their own files is never translated.
"""

from dataclasses import replace

from ai.messages import N_
from games.engine import names
from games.engine.authoring import listing
from games.engine.authoring.listing import Item
from games.engine.files import folders
from games.engine.game import Game

_LISTS = {"brains": listing.brains, "maps": listing.maps, "presets": listing.presets}


def described(game: Game, folder: str) -> list[Item]:
    shipped = {name for name, path in names.shelf(game, folder).items() if path.is_relative_to(folders.DATA)}
    items = _LISTS[folder](game)
    return [replace(item, about=N_(item.about)) if item.name in shipped else item for item in items]

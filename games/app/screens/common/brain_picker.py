"""The brains that a screen offers: the listed ones, and any that the user has picked by its path."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pygame.typing import RectLike

from ai.messages import N_
from games.app.screens.common.questions import ask_path
from games.engine import names
from games.engine.authoring import listing
from games.engine.authoring.listing import Item
from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import parameters_of
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.language import translate, with_file_name
from games.engine.storage.user_data import Storage
from games.ui.actions import Action
from games.ui.graphics import icons
from games.ui.graphics.canvas import Canvas
from games.ui.tips import draw_tips
from games.ui.window import Scene

REMEMBERED = 10  # for each game
PICK = Action("pick_brain", N_("Pick a brain by its path"))
HOW = N_("Type its path or its name, or drop the file here. After it, @range=12 sets a parameter.")


class BrainPicker:
    """A brain that is picked is remembered, so every screen offers it from then on."""

    def __init__(self, scene: Scene, game: Game) -> None:
        self._window, self._gui, self._game = scene.window, scene.gui, game
        self._keys: set[str] = set()  # of its buttons
        self.refresh()

    def refresh(self) -> None:
        self.items = offered_brains(self._game)
        self._parameters: dict[str, list[str]] = {}

    def suitable(self, entrant: int) -> list[Item]:
        return [item for item in self.items if self._game.lineups.allows(entrant, item.traits)]

    def button(
        self, canvas: Canvas, area: RectLike, key: str, entrant: int, now: str, accept: Callable[[str], None]
    ) -> None:
        """Draws a button that asks for a brain for this entrant. `now` is the brain that is chosen so far."""
        self._keys.add(key := f"Path of {key}")  # English
        if self._gui.button(canvas, area, key, icon=icons.FOLDER):
            ask_path(self._window, PICK.label, HOW, now, lambda typed: accept(self.add(typed, entrant)))

    def draw_tips(self, canvas: Canvas) -> None:
        draw_tips(canvas, self._gui, dict.fromkeys(self._keys, PICK))

    def add(self, typed: str, entrant: int) -> str:
        """Checks a brain, and returns the name under which it is offered."""
        game = self._game
        if not typed:
            raise InputError("type a brain's path or name")
        brain = load_brain(game, typed)
        if brain.is_person or not game.lineups.allows(entrant, brain.traits):
            problem = N_("{brain} cannot play as {role}")
            raise InputError(problem, brain=brain.name, role=game.lineups.role(entrant))
        name = remember(game, typed)
        self.refresh()
        return name

    def parameters(self, name: str) -> list[str]:
        """Names the parameters that a brain declares. A broken one has none."""
        if name not in self._parameters:
            self._parameters[name] = []
            with suppress(InputError):
                self._parameters[name] = list(parameters_of(load_brain(self._game, name)))
        return self._parameters[name]


def remember(game: Game, typed: str) -> str:
    """Makes sure that the screens offer this brain, and returns the name under which they do."""
    given, settings = folders.split_settings(typed)
    path = folders.find(game.name, "brains", given).absolute()
    files = names.named_files(game)
    name = (
        next((name for name, file in files.items() if file.resolve() == path.resolve()), str(path)) + settings
    )
    if name not in files:
        remembered = [*(each for each in _remembered(game) if each != name), name]
        Storage().set_setting(_setting(game), remembered[-REMEMBERED:])
    return name


def offered_brains(game: Game) -> list[Item]:
    items = listing.brains(game)
    for name in _remembered(game):
        with suppress(InputError):  # it has been moved, or has a mistake that picking it again will show
            items.append(_item(game, name))
    return items


def short_name(name: str) -> str:
    """Gives what a button shows for a brain. Of a path, that is only the file's name."""
    return Path(name).name if os.path.isabs(name) else translate(name)  # noqa: PTH117


def label_of(item: Item) -> str:
    """Gives what a list shows for a brain, a map or a preset. It always includes the name of the file."""
    if not item.shown or translate(item.shown) == folders.bare(item.name):
        return short_name(item.name)
    return with_file_name(item.shown, item.name)


def _item(game: Game, name: str) -> Item:
    brain, path = load_brain(game, name), Path(folders.split_settings(name)[0])
    about = " ".join(filter(None, (brain.about, str(path) * path.is_absolute())))
    return Item(name, brain.kind, about, brain.traits)


def _remembered(game: Game) -> list[str]:
    return list(Storage().setting(_setting(game), [], list[str]))


def _setting(game: Game) -> str:
    return f"picked_brains.{game.name}"

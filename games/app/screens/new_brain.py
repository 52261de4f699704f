"""The dialogs that make a starter brain in the user's folder: its kind, its name, and an editor for it."""

import functools
import itertools
import os
import re
from collections.abc import Callable

from games.engine import folders, starters
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import HUMAN
from games.ui import desktop
from games.ui.dialogs import Menu
from games.ui.theme import Colour
from games.ui.window import Window

KINDS = {"State machine": "fsm", "Behaviour tree": "bt", "Python": "python"}
MAX_NAME_LENGTH = 32


class NewBrain(Menu):
    """`made(name)` is called once the file is there."""

    def __init__(self, window: Window, game: Game, accent: Colour, made: Callable[[str], None]) -> None:
        choices = {label: functools.partial(self._ask_name, kind) for label, kind in KINDS.items()}
        note = "You get a short file that already plays, with comments on what to change."
        super().__init__(window, "New brain", {**choices, "Cancel": self.cancel}, accent, note)
        self.game = game
        self._made = made

    def _ask_name(self, kind: str) -> None:
        from games.ui.prompt import Prompt

        names = (f"my_{kind}{count if count > 1 else ''}" for count in itertools.count(1))
        free = next(name for name in names if not self._is_taken(name))
        write = functools.partial(self._write, kind)
        self.window.push(Prompt(self.window, "What is it called?", free, MAX_NAME_LENGTH, write))

    def _is_taken(self, name: str) -> bool:
        return name.lower() in (HUMAN, *folders.shelf(self.game.name, "brains"))

    def _write(self, kind: str, name: str) -> None:
        if not re.fullmatch(r"\w[\w -]*", name):
            raise InputError(f"a brain's name is letters, digits, spaces, _ and -, not {name!r}")
        path = folders.home() / self.game.name / "brains" / (name + starters.suffix(kind))
        if self._is_taken(name) or os.path.lexists(path):
            raise InputError(f"there is already a brain called {name!r}; choose another name")
        starters.write_starter(self.game, kind, path)
        self._made(name.lower())

        def edit() -> None:
            offer.cancel()
            desktop.open_in_editor(path)

        note = f"It is in {path}. Start the match, and each time you save the file, the change plays at once."
        choices = {"Open it in my editor": edit, "Not now": lambda: offer.cancel()}
        offer: Menu = Menu(self.window, "Your brain is ready", choices, self.accent, note)
        self.cancel()
        self.window.push(offer)

"""The dialogs that make a starter brain in the user's folder: its kind, its name, and an editor for it."""

import functools
from collections.abc import Callable

from games.app.screens.train import TrainForm
from games.engine import contents, folders, starters
from games.engine.game import Game
from games.engine.networks import NEURAL
from games.ui import desktop
from games.ui.dialogs import Menu
from games.ui.theme import Colour
from games.ui.window import Window

KINDS = {"State machine": "fsm", "Behaviour tree": "bt", "Python": "python", "Neural network": NEURAL}
READY = "Start the match, and each time you save the file, the change plays at once."
UNTRAINED = "The file says what the network sees and how it learns. It acts at random until you train it."


class NewBrain(Menu):
    """`made(name)` is called once the file is there."""

    def __init__(self, window: Window, game: Game, accent: Colour, made: Callable[[str], None]) -> None:
        kinds = {label: kind for label, kind in KINDS.items() if game.trainable or kind != NEURAL}
        choices = {label: functools.partial(self._ask_name, kind) for label, kind in kinds.items()}
        note = "You get a short file, with comments on what to change. "
        note += "All but a network play at once." if game.trainable else "It plays at once."
        super().__init__(window, "New brain", {**choices, "Cancel": self.cancel}, accent, note)
        self.game = game
        self._made = made

    def _ask_name(self, kind: str) -> None:
        from games.ui.prompt import Prompt

        free = contents.free_name(f"my_{kind}", folders.shelf(self.game.name, "brains"))
        write = functools.partial(self._write, kind)
        self.window.push(Prompt(self.window, "What is it called?", free, contents.MAX_NAME_LENGTH, write))

    def _write(self, kind: str, name: str) -> None:
        contents.check_new_name(self.game, name)
        path = folders.home() / self.game.name / "brains" / (name + starters.suffix(kind))
        starters.write_starter(self.game, kind, path)
        self._made(name.lower())

        def edit() -> None:
            if kind != NEURAL:  # for which training is still to be offered
                offer.cancel()
            desktop.open_in_editor(path)

        def train() -> None:
            offer.cancel()
            self.window.push(TrainForm(self.window, self.game, spec=name.lower()))

        choices = {"Open it in my editor": edit} | ({"Train it": train} if kind == NEURAL else {})
        choices["Not now"] = lambda: offer.cancel()
        note = f"It is in {path}. {UNTRAINED if kind == NEURAL else READY}"
        offer: Menu = Menu(self.window, "Your brain is ready", choices, self.accent, note)
        self.cancel()
        self.window.push(offer)

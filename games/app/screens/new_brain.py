"""The dialogs that make a starter brain in the user's folder: its kind, its name, and an editor for it."""

import functools
from collections.abc import Callable

from games.app.screens.train import TrainForm
from games.engine import contents, folders, starters
from games.engine.game import Game
from games.engine.language import phrase
from games.engine.networks import NEURAL
from games.ui import desktop
from games.ui.dialogs import Menu
from games.ui.theme import Colour
from games.ui.window import Window

KINDS = {
    phrase("State machine"): "fsm",
    phrase("Behaviour tree"): "bt",
    phrase("Python"): "python",
    phrase("Neural network"): NEURAL,
}
ALL_PLAY = phrase("You get a short file, with comments on what to change. It plays at once.")
MOST_PLAY = phrase("You get a short file, with comments on what to change. All but a network play at once.")
READY = phrase("It is in {path}. Start the match, and each time you save the file, the change plays at once.")
UNTRAINED = phrase(
    "It is in {path}. The file says what the network sees and how it learns. "
    "It acts at random until you train it."
)


class NewBrain(Menu):
    """`made(name)` is called once the file is there."""

    def __init__(self, window: Window, game: Game, accent: Colour, made: Callable[[str], None]) -> None:
        kinds = {label: kind for label, kind in KINDS.items() if game.trainable or kind != NEURAL}
        choices = {label: functools.partial(self._ask_name, kind) for label, kind in kinds.items()}
        note = MOST_PLAY if game.trainable else ALL_PLAY
        super().__init__(
            window, phrase("New brain"), {**choices, phrase("Cancel"): self.cancel}, accent, note
        )
        self.game = game
        self._made = made

    def _ask_name(self, kind: str) -> None:
        from games.ui.prompt import Prompt

        free = contents.new_name(self.game, f"my_{kind}")
        write = functools.partial(self._write, kind)
        self.window.push(
            Prompt(self.window, phrase("What is it called?"), free, contents.MAX_NAME_LENGTH, write)
        )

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

        choices = {phrase("Open it in my editor"): edit} | (
            {phrase("Train it"): train} if kind == NEURAL else {}
        )
        choices[phrase("Not now")] = lambda: offer.cancel()
        note = (UNTRAINED if kind == NEURAL else READY).format(path=path)
        offer: Menu = Menu(self.window, phrase("Your brain is ready"), choices, self.accent, note)
        self.cancel()
        self.window.push(offer)

"""The dialogs that make a starter brain in the user's folder: its kind, its name, and an editor for it."""

import functools
from collections.abc import Callable

from ai.messages import N_, capitalised
from games.app.screens.common.questions import ask_text
from games.engine.authoring import listing, starters
from games.engine.files import folders
from games.engine.game import Game
from games.ui import desktop
from games.ui.dialogs import Menu
from games.ui.graphics.theme import Colour
from games.ui.window import Window

ALL_PLAY = N_("You get a short file, with comments on what to change. It plays at once.")
MOST_PLAY = N_(
    "You get a short file, with comments on what to change. A network or a table needs training first."
)
READY = N_("It is in {path}. Start the match, and each time you save the file, the change plays at once.")
UNTRAINED = N_(
    "It is in {path}. The file says what the brain sees and how it learns. "
    "It acts at random until you train it."
)


class NewBrain(Menu):
    """`made(name)` is called once the file is there. With `train(name)`, it offers to train a network or a table."""

    def __init__(
        self,
        window: Window,
        game: Game,
        accent: Colour,
        made: Callable[[str], None],
        train: Callable[[str], None] | None = None,
    ) -> None:
        kinds = {capitalised(title): kind for kind, title in starters.titles(game).items()}
        choices = {label: functools.partial(self._ask_name, kind) for label, kind in kinds.items()}
        note = MOST_PLAY if game.training else ALL_PLAY
        super().__init__(window, N_("New brain"), {**choices, N_("Cancel"): self.cancel}, accent, note)
        self.game = game
        self._made, self._train = made, train

    def _ask_name(self, kind: str) -> None:
        free = listing.new_name(self.game, f"my_{kind}")
        write = functools.partial(self._write, kind)
        ask_text(self.window, N_("What is it called?"), free, listing.MAX_NAME_LENGTH, write)

    def _write(self, kind: str, name: str) -> None:
        listing.check_new_name(self.game, name)
        path = folders.home() / self.game.name / "brains" / (name + starters.suffix(kind))
        starters.write_starter(self.game, kind, path)
        self._made(name.lower())
        is_trained = starters.is_for_training(kind)

        def edit() -> None:
            if not is_trained:  # a spec's menu stays open, since it also offers training
                offer.cancel()
            desktop.open_in_editor(path)

        def train(start: Callable[[str], None]) -> None:
            offer.cancel()
            start(name.lower())

        choices: dict[str, Callable[[], None]] = {N_("Open it in my editor"): edit}
        if is_trained and self._train:
            choices[N_("Train it")] = functools.partial(train, self._train)
        choices[N_("Not now")] = lambda: offer.cancel()
        note = (UNTRAINED if is_trained else READY).format(path=path)
        offer: Menu = Menu(self.window, N_("Your brain is ready"), choices, self.accent, note)
        self.cancel()
        self.window.push(offer)

"""Dialogs that ask the user one thing."""

import functools
import re
from collections.abc import Callable, Mapping

from ai.messages import N_
from games.engine.session.requests import read_seed
from games.ui.dialogs import Dialog, Menu
from games.ui.graphics.theme import Colour
from games.ui.window import Window

CANCEL = N_("Cancel")
MAX_SEED_LENGTH, MAX_PATH_LENGTH = 19, 1000


def ask(
    window: Window, title: str, note: str, choices: Mapping[str, Callable[[], object] | None], accent: Colour
) -> None:
    """Shows a menu. A choice closes the menu, and then calls its function if it has one."""

    def choose(act: Callable[[], object] | None) -> None:
        menu.cancel()
        if act:
            act()

    buttons = {label: functools.partial(choose, act) for label, act in choices.items()}
    menu = Menu(window, title, buttons, accent, note)
    window.push(menu)


def ask_text(window: Window, title: str, text: str, limit: int, accept: Callable[[str], None]) -> Dialog:
    from games.ui.prompt import Prompt  # pygame_gui is slow to import

    window.push(prompt := Prompt(window, title, text, limit, accept))
    return prompt


def ask_path(window: Window, title: str, note: str, text: str, accept: Callable[[str], None]) -> None:
    from games.ui.prompt import PathPrompt

    def unquoted(typed: str) -> None:
        accept(re.sub(r"""^(["'])(.*)\1(?=@|$)""", r"\2", typed))  # a copied path often comes in quotes

    window.push(PathPrompt(window, title, text, MAX_PATH_LENGTH, unquoted, note))


def ask_seed(window: Window, seed: int | None, accept: Callable[[int | None], None]) -> None:
    title, text = N_("Seed (leave it empty for a new one)"), "" if seed is None else str(seed)
    ask_text(window, title, text, MAX_SEED_LENGTH, lambda typed: accept(read_seed(typed)))

"""The steps between asking for a live match and its first frame: waiting, a question, a briefing."""

from collections.abc import Callable

from ai.messages import N_
from games.app.screens.common.preparing import plan_match, warm_up
from games.app.screens.common.questions import ask
from games.app.screens.live import saved_game
from games.app.screens.live.briefing import brief
from games.app.screens.live.sparring_news import require_trainer
from games.engine.game import Game
from games.engine.progression import progression_of
from games.engine.setup import Request, Setup
from games.ui.dialogs import Waiting
from games.ui.export.screenshots import view_class
from games.ui.window import Window

UNFINISHED = N_(
    "You have an unfinished game. If you start another, you can watch that one but not continue it."
)


def start(
    window: Window,
    game: Game,
    request: Request,
    setup: Setup | None,
    begin: Callable[[Setup, bool], None],
    restart: bool,
    briefed: bool,
) -> None:
    """Calls `begin(setup, briefed)` in the end, unless the person turns back."""

    def prepare() -> Setup:
        chosen = setup or plan_match(game, request)
        require_trainer(game, chosen)
        warm_up(game, chosen)
        return chosen

    def introduce(chosen: Setup) -> None:
        if restart or briefed or not brief(window, game, request, chosen, lambda final: begin(final, True)):
            begin(chosen, briefed)

    def confirm(chosen: Setup) -> None:
        replaces_it = bool(chosen.humans) and not restart and not progression_of(game).is_lesson(chosen)
        check_saved_game(window, game, replaces_it, lambda: introduce(chosen))

    window.push(Waiting(window, N_("Starting {game}", game=game.presentation.title), prepare, confirm))


def check_saved_game(window: Window, game: Game, replaces_it: bool, begin: Callable[[], None]) -> None:
    """Calls `begin`, but asks first if the new match would replace a saved game."""
    if replaces_it and saved_game.find(game.name):
        choices = {N_("Keep the saved game"): None, N_("Start a new one"): begin}
        ask(window, N_("Start afresh?"), UNFINISHED, choices, view_class(game).accent)
    else:
        begin()

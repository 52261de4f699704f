"""The steps between asking for a live match and its first frame: waiting, a question, a briefing."""

import functools
from collections.abc import Callable, Sequence

from ai.messages import N_
from games.app.screens.common.preparing import plan_match, warm_up
from games.app.screens.live import saved_game
from games.app.screens.live.briefing import brief
from games.app.screens.live.sparring_news import require_coach
from games.engine.game import Game
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.series import RecordedSeries
from games.engine.session.takeover import take_over
from games.engine.setup import HUMAN, BrainFile, Request, Setup
from games.ui.dialogs import Menu, Waiting
from games.ui.progress_dialog import ProgressDialog
from games.ui.screenshots import view_class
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
    """Ends in `begin(setup, briefed)`, unless the person turns back."""

    def prepare() -> Setup:
        chosen = setup or plan_match(game, request)
        require_coach(game, chosen)
        warm_up(game, chosen)
        return chosen

    def introduce(chosen: Setup) -> None:
        if restart or briefed or not brief(window, game, request, chosen, lambda final: begin(final, True)):
            begin(chosen, briefed)

    def confirm(chosen: Setup) -> None:
        replaces_it = bool(chosen.humans) and not restart and not progression_of(game).is_lesson(chosen)
        _mind_saved_game(window, game, replaces_it, lambda: introduce(chosen))

    window.push(Waiting(window, N_("Starting {game}", game=game.presentation.title), prepare, confirm))


def start_from(
    window: Window,
    game: Game,
    replay: Replay,
    index: int,
    brains: Sequence[BrainFile],
    begin: Callable[[RecordedSeries], None],
    restart: bool,
) -> None:
    def catch_up() -> None:
        work, accent = functools.partial(take_over, game, replay, index, brains), view_class(game).accent
        window.push(ProgressDialog(window, N_("Playing up to this moment"), accent, work, begin))

    _mind_saved_game(window, game, any(brain.kind == HUMAN for brain in brains) and not restart, catch_up)


def _mind_saved_game(window: Window, game: Game, replaces_it: bool, begin: Callable[[], None]) -> None:
    if not replaces_it or not saved_game.find(game.name):
        begin()
        return

    def replace_it() -> None:
        menu.cancel()
        begin()

    choices = {N_("Keep the saved game"): lambda: menu.cancel(), N_("Start a new one"): replace_it}
    menu: Menu = Menu(window, N_("Start afresh?"), choices, view_class(game).accent, UNFINISHED)
    window.push(menu)

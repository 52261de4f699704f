"""Opens the window on its first screen."""

import gc

from games.app.background_tasks import running_background_tasks
from games.app.catalogue import GAMES, game_of, load_game
from games.app.screens.common import logo
from games.app.screens.common.preparing import plan_match
from games.app.screens.home.dropping import open_dropped
from games.app.screens.home.launcher import Launcher
from games.app.screens.lab import open_comparison
from games.app.screens.live.play import Play, open_play, open_watch
from games.app.screens.settings.screen import apply_settings
from games.engine.errors import InputError
from games.engine.files import inputs
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import Request
from games.lab.comparison import ComparisonRequest, arrange_panes
from games.lab.console import progress_bar
from games.ui.dialogs import report_error, show_notice
from games.ui.window import Window


def launcher_window() -> Window:
    window = Window(report_error, size=None)
    window.set_icon(logo.LOGO.image(32))
    window.on_drop = open_dropped
    window.push(Launcher(window))
    try:
        apply_settings(window)
    except InputError as error:
        report_error(window, str(error))
    return window


def open_launcher() -> None:
    _run(launcher_window())


def open_match(game: Game, request: Request) -> None:
    with progress_bar() as progress:
        progress.add_task(f"Starting {game.presentation.title}", total=None)  # English
        setup = plan_match(game, request)  # before there is a window, so that bad input ends the command
    window = launcher_window()
    open_play(window, game, request, setup)
    _run(window)


def open_side_by_side(game: Game, question: ComparisonRequest) -> None:
    arrange_panes(game, question)  # before there is a window, so that bad input ends the command
    window = launcher_window()
    open_comparison(window, game, question)
    _run(window)


def open_replay(replay: Replay) -> None:
    game = game_of(replay)
    window = launcher_window()
    open_watch(window, game, replay)
    gc.freeze()  # as `warm_up` does: a full collection of all that has been imported would stall a seek
    _run(window)


def _run(window: Window) -> None:
    def in_real_time() -> bool:
        return any(isinstance(scene, Play) and not scene.game.turn_based for scene in window.scenes[-1:])

    with inputs.noting(active=False), running_background_tasks(map(load_game, GAMES), in_real_time):
        window.run(show_notice)

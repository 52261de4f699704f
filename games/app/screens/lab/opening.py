"""The two ways into side by side: brains that play now, and recordings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ai.messages import N_
from games.app.catalogue import game_of
from games.app.screens.common.preparing import warm_up
from games.app.screens.lab.side_by_side import SideBySide
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import Setup
from games.lab.comparison import LEAST_PANES, MOST_PANES, Comparison, ComparisonRequest, arrange_panes
from games.lab.match_source import RecordedSource
from games.ui.dialogs import Waiting
from games.ui.window import Window


def open_comparison(
    window: Window, game: Game, question: ComparisonRequest, make_room: Callable[[], None] = lambda: None
) -> None:
    """`make_room` closes screens. It is called only once all is ready, so that an error loses nothing."""

    def prepare() -> list[Setup]:
        setups = arrange_panes(game, question)
        warm_up(game, *setups)
        return setups

    def begin(setups: list[Setup]) -> None:
        def restart(seed: int) -> None:
            open_comparison(window, game, replace(question, seed=seed), lambda: window.remove(scene))

        scene = SideBySide(window, game, Comparison.live(game, setups), restart)
        make_room()
        window.push(scene)

    window.push(Waiting(window, N_("Starting {game}", game=game.presentation.title), prepare, begin))


def open_replays_side_by_side(window: Window, paths: Sequence[Path]) -> None:
    if not LEAST_PANES <= len(paths) <= MOST_PANES:
        problem = N_("side by side takes {least} to {most} replays, not {count}")
        raise InputError(problem, least=LEAST_PANES, most=MOST_PANES, count=len(paths))
    replays = [Replay(path) for path in paths]
    first, *others = map(game_of, replays)
    if other := next((game for game in others if game is not first), None):
        problem = N_("{game} and {other_game} keep different clocks: pick replays of one game")
        raise InputError(problem, game=first.presentation.title, other_game=other.presentation.title)
    window.push(SideBySide(window, first, Comparison([RecordedSource(replay) for replay in replays])))

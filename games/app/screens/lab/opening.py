"""The ways into side by side: brains that play now, recordings, and the rounds of a tournament."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ai.messages import N_
from games.app.catalogue import game_of
from games.app.screens.common.preparing import warm_up
from games.app.screens.lab.side_by_side import SideBySide
from games.app.screens.live.play import open_watch
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.replay.disk_quota import Claim
from games.engine.session.results import play_chunk
from games.engine.setup import Setup
from games.lab.comparison import LEAST_PANES, MOST_PANES, Comparison, ComparisonRequest, arrange_panes
from games.lab.match_source import RecordedSource
from games.lab.tournament import Tournament, round_between
from games.ui.dialogs import Waiting
from games.ui.inspector import Inspection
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


def open_tournament_round(window: Window, tournament: Tournament, name: str, other: str, met: bool) -> None:
    """Plays one of their rounds again, and opens its replay. If the two never `met`, it opens one of each."""
    game = tournament.game

    def record(first: str, second: str) -> Replay:
        setup = round_between(tournament, first, second)
        warm_up(game, setup)
        claim = Claim(game.name)
        try:
            play_chunk(game.reference, setup, range(1), claim.path)
            replay = Replay(claim.path)
        except BaseException:
            claim.discard()
            raise
        claim.close()
        return replay

    def record_all() -> list[Replay]:
        return [record(name, other)] if met else [record(name, other), record(other, name)]

    def show(replays: list[Replay]) -> None:
        if met:
            setup = replays[0].setup
            own = (
                number for number, agent in enumerate(setup.agents) if setup.entrants[agent.entrant] == name
            )
            open_watch(window, game, replays[0], Inspection(next(own, 0)))
        else:
            window.push(SideBySide(window, game, Comparison([*map(RecordedSource, replays)])))

    window.push(Waiting(window, N_("Playing the round again"), record_all, show))

"""Opens a brain, a map, a rules file or a replay that has been dropped on the window."""

import functools
from pathlib import Path

from ai.messages import N_
from games.app.catalogue import GAMES, TITLES, load_game
from games.app.screens.common.preparing import plan_match
from games.app.screens.common.questions import CANCEL, ask
from games.app.screens.live.play import open_play, open_watch
from games.engine.authoring.checking import check_file
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.session.requests import usual_lineup
from games.engine.setup import Request, Setup
from games.ui.dialogs import Waiting
from games.ui.graphics import theme
from games.ui.inspector import Inspection
from games.ui.window import Window

OPENING = N_("Opening {file}")


def open_dropped(window: Window, path: Path, game: Game | None = None) -> None:
    """What is on screen stays until the file has been found good and its match is ready."""
    path = path.absolute()

    def open_as(kind: str, game_name: str | None) -> None:
        if game_name is None:
            _find_game(window, path)
        elif kind == "replay":
            recorded = load_game(game_name)
            window.go_home()  # first, since the match on screen may still be adding to this very file
            open_watch(window, recorded, Replay(path))
        else:
            _start(window, load_game(game_name), kind, path)

    def check() -> tuple[str, str | None]:
        found = check_file(path, game, list(GAMES), load_game)
        return found.kind, found.game

    window.push(Waiting(window, OPENING.format(file=path.name), check, lambda found: open_as(*found)))


def _find_game(window: Window, path: Path) -> None:
    """Opens the file for the game that is on screen, or else asks which game it is for."""
    for scene in reversed(window.scenes):
        if isinstance(game := getattr(scene, "game", None), Game):
            open_dropped(window, path, game)
            return

    def choose(name: str) -> None:
        open_dropped(window, path, load_game(name))

    choices = {title: functools.partial(choose, name) for name, title in TITLES.items()}
    note = N_("{file} does not say which game it is for.", file=path.name)
    ask(window, N_("Which game?"), note, {**choices, CANCEL: None}, theme.ACCENT)


def _start(window: Window, game: Game, kind: str, path: Path) -> None:
    if kind in game.documents:
        raise InputError(
            "{path}: this {kind} file is in order, but there is nothing in it to play", path=path, kind=kind
        )
    if kind in ("map", "rules"):
        request = Request(map=str(path)) if kind == "map" else Request(rules=str(path))
        open_play(window, game, request, make_room=window.go_home)
        return

    def plan() -> tuple[Request, Setup]:
        request = _match_with(game, path)
        return request, plan_match(game, request)

    def begin(request: Request, setup: Setup) -> None:
        agent = next(i for i in range(len(setup.agents)) if setup.brain_of(i).files[:1] == (str(path),))
        open_play(window, game, request, setup, Inspection(agent), make_room=window.go_home)

    window.push(Waiting(window, OPENING.format(file=path.name), plan, lambda planned: begin(*planned)))


def _match_with(game: Game, brain: Path) -> Request:
    """Gives the game's usual match, with this brain in the first place that allows it."""
    names = usual_lineup(game)
    traits = load_brain(game, str(brain)).traits
    names[next((place for place in range(len(names)) if game.lineups.allows(place, traits)), 0)] = str(brain)
    return Request(tuple(names))

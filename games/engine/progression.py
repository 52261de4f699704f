"""What a game remembers about a person from one match to the next, such as medals or a list of scores."""

import functools
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import TypeAlias

from ai.messages import N_
from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import Request, Setup
from games.engine.storage.user_data import Profile, Storage

AGAIN = N_("Again")

Sequel: TypeAlias = Request | Setup | str
"""A match that the game is to fill in, or one to play exactly, or the name of a mission to show in its list."""


class Progression:
    levels: tuple[str, ...] = ()  # opponents for a person to choose among, the easiest first
    lesson: Request | None = None  # a short match in which the game's view teaches a newcomer

    def __init__(self, game: Game) -> None:
        self.game = game

    def next_match(self, profile: Profile, request: Request) -> Request:
        """Fills in the match that a person should play next. `request.seed` is always set."""
        return request

    def with_usual_map(self, request: Request) -> Request:
        """Fills in the map that `next_match` would, if that does not depend on the person. A preview uses it."""
        return request

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        """Updates a profile after a match that was played to the end. It returns lines for the end screen."""
        return []

    def sequels(self, profile: Profile, request: Request, setup: Setup, replay: Replay) -> dict[str, Sequel]:
        """Gives the end screen's ways on, by label, the best first. The match ended with this `setup`."""
        return {AGAIN: request}

    def background_tasks(self, storage: Storage) -> Iterator[None]:
        """Does any work that is due while the window is open. It yields every few milliseconds."""
        return iter(())

    def is_lesson(self, setup: Setup) -> bool:
        if self.lesson is None or setup.rotation or setup.preset:
            return False
        return (setup.entrants, setup.map.name) == (self.lesson.brains, self.lesson.map)


@functools.cache
def progression_of(game: Game) -> Progression:
    kind: type[Progression] = resolve_name(game.progression) if game.progression else Progression
    return kind(game)

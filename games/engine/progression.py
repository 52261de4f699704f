"""What a game remembers about a person from one match to the next, such as medals or a list of scores."""

import functools
from collections.abc import Iterator
from pkgutil import resolve_name

from games.engine.game import Game
from games.engine.replay import Replay
from games.engine.setup import Request, Setup
from games.engine.storage.user_data import Profile, Storage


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

    def next_rival(self, profile: Profile, replay: Replay) -> str | None:
        """After a person's win over one of the `levels`, the end screen may offer this brain as the next."""
        return None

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

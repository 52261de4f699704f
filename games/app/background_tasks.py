"""The games' background work while the window is open, such as keeping a pool of maps full."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.progression import progression_of
from games.engine.storage.user_data import Storage

BREATH = 0.04  # seconds between steps, so that no frame waits on more than one for Python's lock
REST = 3.0  # before it looks for more


@contextmanager
def doing_chores(games: Iterable[Game], non_blocking: Callable[[], bool] = lambda: False) -> Iterator[None]:
    """They wait while the window is `non_blocking`."""
    stop = threading.Event()

    def pause(seconds: float) -> bool:
        """Says whether to go on."""
        while not stop.wait(seconds) and non_blocking():
            pass
        return not stop.is_set()

    def work() -> None:
        loaded, rest = list(games), BREATH  # here, so that the first frame does not wait for them
        while pause(rest):
            for game in loaded:
                with suppress(InputError):  # whoever needs the result meets the same error, and can show it
                    for _ in progression_of(game).background_tasks(Storage()):
                        if not pause(BREATH):
                            return
            rest = REST

    worker = threading.Thread(target=work, daemon=True)
    worker.start()
    try:
        yield
    finally:
        stop.set()
        worker.join(1)

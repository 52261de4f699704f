"""The games' background work while the window is open, such as keeping a pool of maps full."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.progression import progression_of
from games.engine.storage.user_data import Storage

STEP_PAUSE = 0.04  # seconds between steps, so that a frame waits for one step at most
IDLE_PAUSE = 3.0  # seconds before it looks for more work


@contextmanager
def running_background_tasks(
    games: Iterable[Game], is_busy: Callable[[], bool] = lambda: False
) -> Iterator[None]:
    """Runs the tasks on a thread during the block. They wait for as long as `is_busy()` is true."""
    stop = threading.Event()

    def pause(seconds: float) -> bool:
        """Waits, and then says whether to go on."""
        while not stop.wait(seconds) and is_busy():
            pass
        return not stop.is_set()

    def work() -> None:
        loaded, rest = list(games), STEP_PAUSE  # loaded here, so that the first frame does not wait
        while pause(rest):
            for game in loaded:
                with suppress(InputError):  # whoever needs the result meets the same error, and can show it
                    for _ in progression_of(game).background_tasks(Storage()):
                        if not pause(STEP_PAUSE):
                            return
            rest = IDLE_PAUSE

    worker = threading.Thread(target=work, daemon=True)
    worker.start()
    try:
        yield
    finally:
        stop.set()
        worker.join(1)

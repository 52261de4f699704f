"""Long work in a process of its own, at a lower priority, so that the window stays smooth."""

import multiprocessing
import os
import signal
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.system.workers import lower_priority

GRACE = 2.0  # seconds in which abandoned work may finish its step and save it

Send: TypeAlias = Callable[[tuple[str, Any]], None]  # a kind of news, and its contents


class Background(ABC):
    """Its attributes follow the process. A thread keeps them fresh, so the work goes on behind a dialog."""

    died = N_("the work's process ended unexpectedly")

    def __init__(self) -> None:
        self.running = False
        self.error: str | None = None

    def close(self) -> None:
        """Lets go of the process, which ends within GRACE seconds. So it does if this one is killed."""
        if self.running:
            self._orders.close()

    def _launch(self, work: Callable[..., None], *arguments: object) -> None:
        """The other process calls `work(send, stop, *arguments)`. `stop` is an event that it should heed."""
        context = multiprocessing.get_context("spawn")
        (orders, self._orders), (news, their_news) = context.Pipe(duplex=False), context.Pipe(duplex=False)
        process = context.Process(target=_serve, args=(orders.recv, their_news.send, work, arguments))
        with orders, their_news:
            process.start()
        self.running = True

        def listen() -> None:
            try:
                with news:
                    while (message := news.recv())[0] != "ended":
                        self._hear(*message)
                self.error = message[1]
            except (EOFError, OSError):
                self.error = None if self._orders.closed else self.died
            self.running = False
            process.join()

        threading.Thread(target=listen, daemon=True).start()

    def _ask_to_stop(self) -> None:
        """Unlike `close`, this leaves it all the time that it needs."""
        with suppress(OSError):  # it has just ended anyway
            self._orders.send("stop")

    @abstractmethod
    def _hear(self, kind: str, contents: Any) -> None:
        """Takes in what the work has sent."""


def _serve(
    next_order: Callable[[], object], send: Send, work: Callable[..., None], arguments: tuple[object, ...]
) -> None:
    """The other process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the window's business
    lower_priority()
    stop = threading.Event()
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    tempfile.tempdir = scratch.name  # all that the work makes is in one place, in case it is cut short
    threading.Thread(target=_obey, args=(next_order, stop, scratch.cleanup), daemon=True).start()
    with scratch, suppress(BrokenPipeError):  # the window has gone
        try:
            work(send, stop, *arguments)
            send(("ended", None))
        except InputError as error:
            send(("ended", str(error)))


def _obey(next_order: Callable[[], object], stop: threading.Event, tidy_up: Callable[[], None]) -> None:
    """The only order is to stop. The pipe's end means that nobody is waiting for the result."""
    with suppress(EOFError, OSError):
        while next_order():
            stop.set()
    stop.set()
    time.sleep(GRACE)
    tidy_up()
    os._exit(0)

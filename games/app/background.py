"""Runs long work in another process, at a lower priority, so that the window stays smooth."""

import multiprocessing
import os
import signal
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from games.engine.errors import InputError
from games.engine.system.workers import lower_priority

GRACE = 2.0  # seconds in which abandoned work may finish its step and save it

Update: TypeAlias = Callable[..., None]


class Job:
    """The window's side of the work, which is a function `work(update, stop, *arguments)`.

    When the work calls `update(done=3)`, the job's attribute `done` becomes 3. The work should return
    soon after the event `stop` is set. A thread receives the updates, so they arrive behind a dialog too.
    """

    died: str  # the error to show if the process ends without a word

    def __init__(self) -> None:
        self.running = self.stopping = False
        self.error: str | None = None

    def launch(self, work: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        (orders, self._orders), (updates, sender) = context.Pipe(duplex=False), context.Pipe(duplex=False)
        process = context.Process(target=_run, args=(orders.recv, sender.send, work, arguments))
        with orders, sender:
            process.start()
        self.running, self.stopping = True, False

        def listen() -> None:
            try:
                with updates:
                    while "error" not in (values := updates.recv()):  # the last update always has one
                        self.receive(values)
                self.error = values["error"]
            except (EOFError, OSError):
                self.error = None if self._orders.closed else self.died
            self.running = False
            process.join()

        threading.Thread(target=listen, daemon=True).start()

    def receive(self, values: dict[str, Any]) -> None:
        vars(self).update(values)

    def ask_to_stop(self) -> None:
        """Sets the work's `stop` event, and leaves it all the time that it needs."""
        self.stopping = True
        with suppress(OSError):  # it has just ended anyway
            self._orders.send("stop")

    def close(self) -> None:
        """Makes the process end within GRACE seconds. It does the same if the window's process is killed."""
        self.stopping = True
        if self.running:
            self._orders.close()

    def raise_error(self) -> None:
        """Raises the error that ended the work, if there is one, but only once."""
        if error := self.error:
            self.error = None
            raise InputError(error)


def _run(
    next_order: Callable[[], object], send: Update, work: Callable[..., None], arguments: tuple[object, ...]
) -> None:
    """This is the main function of the other process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window deals with Ctrl-C
    lower_priority()
    stop = threading.Event()
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    tempfile.tempdir = scratch.name  # so that one call removes every temporary file

    def obey() -> None:
        with suppress(EOFError, OSError):  # a closed pipe means that nobody is waiting for the result
            while next_order():
                stop.set()
        stop.set()
        time.sleep(GRACE)
        scratch.cleanup()
        os._exit(0)

    threading.Thread(target=obey, daemon=True).start()
    with scratch, suppress(BrokenPipeError):  # the window has gone
        try:
            work(lambda **values: send(values), stop, *arguments)
            send({"error": None})
        except InputError as error:
            send({"error": str(error)})

"""Processes that work for this one, and do not outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress

from games.engine.system.gc_tuning import collect_less_often


@contextmanager
def worker_pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """Leaving the block ends the workers at once, whatever they are doing."""
    count = min(count, 61) if sys.platform == "win32" else count  # it can wait on no more
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    with ProcessPoolExecutor(count, context, _become_worker, (lifeline.recv,)) as pool, lifeline, held:
        yield pool


def lower_priority() -> None:
    """This process gives way to others from now on, such as a window. Its own workers inherit that."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process, below_normal = c_void_p(-1), 0x4000
        windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(5)


def _become_worker(wait_on_lifeline: Callable[[], object]) -> None:
    """Ctrl-C is the parent's business. A worker ends at once when the parent lets go, or is killed."""

    def end_with_the_parent() -> None:
        with suppress(EOFError, OSError):
            wait_on_lifeline()
        os._exit(0)

    collect_less_often()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_parent, daemon=True).start()

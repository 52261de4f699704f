"""Runs tasks in this process, or shares them among worker processes. No worker outlives this process."""

import itertools
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from games.engine.errors import InputError
from games.engine.system.gc_tuning import collect_less_often

POLL_SECONDS = 0.25  # a caller that waits for results gets control back this often

Task = TypeVar("Task")
Result = TypeVar("Result")


@dataclass(frozen=True)
class JobRunner:
    """Calls `work(task)` for each task. The executor may be a pool of processes or a Dask cluster."""

    executor: Executor | None = None  # without one, this process does the work
    capacity: Callable[[], int] = lambda: sys.maxsize  # tasks at a time; a cluster's workers come and go

    def start(self, work: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        """Starts one task, and returns a function that waits for its result."""
        return self.executor.submit(work, task).result if self.executor else partial(work, task)

    def in_order(
        self,
        work: Callable[[Task], Result],
        tasks: Iterable[Task],
        on_wait: Callable[[], object] = lambda: None,
    ) -> Iterator[Result]:
        """Yields the results in the order of the tasks. It calls `on_wait` regularly while it waits."""
        if not self.executor:
            return map(work, tasks)
        return (future.result() for future in self._futures_in_order(work, tasks, on_wait))

    def as_completed(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result | None]:
        """Yields each result when it is ready, and None regularly while it waits.

        A task is taken only when there is room for it, so `tasks` can depend on the results so far.
        """
        if not self.executor:
            yield from map(work, tasks)
            return
        for done in self._completed(work, tasks):
            yield from (future.result() for future in done.values()) if done else [None]

    def _futures_in_order(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], on_wait: Callable[[], object]
    ) -> Iterator[Future[Result]]:
        ready: dict[int, Future[Result]] = {}
        wanted = 0
        for done in self._completed(work, tasks):
            ready |= done
            on_wait()
            while wanted in ready:
                yield ready.pop(wanted)
                wanted += 1

    def _completed(
        self, work: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Iterator[dict[int, Future[Result]]]:
        """Keeps the workers busy. After each wait it yields the tasks that have ended, by their numbers."""
        assert self.executor
        waiting = enumerate(tasks)
        running: dict[Future[Result], int] = {}
        while True:
            for number, task in itertools.islice(waiting, max(self.capacity() - len(running), 0)):
                running[self.executor.submit(work, task)] = number
            if not running:
                return
            yield {
                running.pop(future): future for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done
            }


@contextmanager
def job_runner(jobs: int, if_killed: str = "") -> Iterator[JobRunner]:
    """Gives a runner with that many workers. With one job, this process does the work."""
    if jobs == 1:
        yield JobRunner()
        return
    with worker_pool(jobs, if_killed) as pool:
        yield JobRunner(pool, lambda: jobs)
        pool.shutdown()  # the work is done, so each worker has time to remove its temporary files


@contextmanager
def worker_pool(count: int, if_killed: str = "") -> Iterator[ProcessPoolExecutor]:
    """Leaving the block ends the workers at once. `if_killed` is the text of an InputError for a killed one."""
    count = min(count, 61) if sys.platform == "win32" else count  # Windows cannot wait for more
    context = multiprocessing.get_context("spawn")
    reader, writer = context.Pipe(duplex=False)
    try:
        with ProcessPoolExecutor(count, context, _become_worker, (reader.recv,)) as pool, reader, writer:
            try:
                yield pool
            finally:
                # A worker may end halfway through sending a result. While our own end of that pipe is open,
                # the pool would wait for the rest for ever.
                if results := pool._result_queue:
                    results._writer.close()  # type: ignore[attr-defined]
    except BrokenExecutor:
        if not if_killed:
            raise
        raise InputError(if_killed) from None


def run_isolated(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result | None, None, None]:
    """Yields the results in order, with None for a task whose worker was killed or ran out of memory."""
    with ExitStack() as stack:
        pools = _PoolPerWorker(stack)
        for future in JobRunner(pools, lambda: jobs)._futures_in_order(work, tasks, lambda: None):
            yield None if isinstance(future.exception(), BrokenExecutor | MemoryError) else future.result()
        for pool in pools.latest:
            pool.shutdown()


class _PoolPerWorker(Executor):
    """A pool that loses one process fails all its tasks, so each process here has a pool to itself."""

    def __init__(self, stack: ExitStack) -> None:
        self.latest: dict[Executor, Future[Any]] = {}  # each pool's latest task
        self._stack = stack

    def submit(self, work: Callable[..., Result], /, *arguments: object) -> Future[Result]:  # type: ignore[override]
        while True:
            idle = next((pool for pool, future in self.latest.items() if future.done()), None)
            if idle and self.latest.pop(idle).exception():
                idle.shutdown()
                continue
            pool = idle or self._stack.enter_context(worker_pool(1))
            with suppress(BrokenExecutor):  # its process was killed between two tasks
                self.latest[pool] = future = pool.submit(work, *arguments)
                return future


def lower_priority() -> None:
    """Makes this process, and any workers that it starts, give way to others such as a window."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process, below_normal = c_void_p(-1), 0x4000
        windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(5)


def _become_worker(wait_for_pipe: Callable[[], object]) -> None:
    """A worker leaves Ctrl-C to its parent. It ends when the parent closes the pipe, or is killed."""

    def end_with_the_parent() -> None:
        with suppress(EOFError, OSError):
            wait_for_pipe()
        os._exit(0)

    collect_less_often()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_parent, daemon=True).start()

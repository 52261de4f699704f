"""Shares out tasks among processes in such a way that a process that is killed loses only its own task."""

import collections
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from typing import TypeVar

from games.engine.system.workers import worker_pool

Task = TypeVar("Task")
Result = TypeVar("Result")


def each_apart(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Generator[Result | None, None, None]:
    """The results in order, with None for a task whose process was killed or ran out of memory.

    A pool that loses one process fails all its tasks, so each process has a pool to itself.
    """
    waiting = collections.deque(enumerate(tasks))
    running: dict[Future[Result], tuple[int, Executor]] = {}
    idle: list[Executor] = []
    results: dict[int, Result | None] = {}
    with ExitStack() as pools:
        for wanted in range(len(tasks)):
            while wanted not in results:
                while waiting and len(running) < jobs:
                    pool = idle.pop() if idle else pools.enter_context(worker_pool(1))
                    try:
                        future = pool.submit(work, waiting[0][1])
                    except BrokenExecutor:  # it was killed between two tasks
                        continue
                    running[future] = (waiting.popleft()[0], pool)
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    number, pool = running.pop(future)
                    try:
                        results[number] = future.result()
                        idle.append(pool)
                    except (BrokenExecutor, MemoryError):
                        results[number] = None
                        pool.shutdown()
            yield results.pop(wanted)
        for pool in idle:  # so that each tidies up before it ends
            pool.shutdown()

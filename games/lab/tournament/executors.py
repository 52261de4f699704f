"""Who plays the heats: this process, a pool of local ones, or a Dask cluster."""

import concurrent.futures
import logging
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from ai.arrays import Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.system import extras
from games.engine.system.workers import worker_pool
from games.lab.tournament.batch import play
from games.lab.tournament.results_db import BatchResult
from games.lab.tournament.schedule import TournamentBatch

CONNECT_SECONDS, WORKER_SECONDS = 10, 60  # how long to wait for a scheduler, and for its first worker
HEARTBEAT = 0.25  # seconds
KEPT = "The finished heats are kept: go on with --resume"

Result: TypeAlias = tuple[BatchResult, Json]


@dataclass(frozen=True)
class BatchExecutor:
    executor: Executor | None  # without one, this process does the work
    hands: Callable[[], int] = lambda: 1  # how many heats to have under way; a cluster's workers come and go

    def work(self, heats: Iterator[TournamentBatch]) -> Iterator[Result | None]:
        """Results as they come, and None now and then while there are none.

        A heat is drawn only when there is a hand free for it, so `heats` can heed the latest results.
        """
        if self.executor is None:
            yield from map(play, heats)
            return
        under_way: set[Future[Result]] = set()
        while True:
            for _ in range(self.hands() - len(under_way)):
                if heat := next(heats, None):
                    under_way.add(self.executor.submit(play, heat))
            if not under_way:
                return
            done, under_way = concurrent.futures.wait(under_way, HEARTBEAT, "FIRST_COMPLETED")
            yield from (future.result() for future in done)
            if not done:
                yield None


@contextmanager
def local_crew(jobs: int) -> Iterator[BatchExecutor]:
    if jobs == 1:
        yield BatchExecutor(None)
        return
    try:
        with worker_pool(jobs) as pool:
            yield BatchExecutor(pool, lambda: jobs)
    except BrokenProcessPool:
        raise InputError(
            "a worker process was killed, perhaps for want of memory. {kept}", kept=KEPT
        ) from None


@contextmanager
def cluster_crew(address: str) -> Iterator[BatchExecutor]:
    """Dask gives a lost worker's heats to another, so nothing here has to."""
    if not re.fullmatch(r"(\w+://)?[^\s/]+:\d{1,5}", address):
        raise InputError(
            "a cluster's address is like tcp://HOST:8786, as its scheduler prints it, not {address!r}",
            address=address,
        )
    extras.require("cluster")
    import distributed

    for name in ("distributed", "distributed.client"):  # what matters is raised too, and said in one line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError, OverflowError):
        raise InputError(
            "no Dask scheduler answers at {address}; start one with `dask scheduler`", address=address
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise InputError(
                "the cluster has no workers; start some with `dask worker {address}`", address=address
            ) from None
        try:
            yield BatchExecutor(client.get_executor(pure=False), lambda: sum(client.nthreads().values()) + 1)
        except (ImportError, RuntimeError) as error:
            advice = N_("its scheduler and every worker need this version of Mindfield")
            raise InputError(
                "the cluster failed ({name}): {advice}. {kept}",
                name=type(error).__name__,
                advice=advice,
                kept=KEPT,
            ) from None
        except (distributed.KilledWorker, concurrent.futures.CancelledError, OSError):
            raise InputError(
                "the cluster at {address} was lost, or keeps losing workers. {kept}",
                address=address,
                kept=KEPT,
            ) from None

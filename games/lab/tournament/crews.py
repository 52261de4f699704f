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
from games.engine import extras
from games.engine.errors import InputError
from games.engine.workers import worker_pool
from games.lab.tournament.heat import play
from games.lab.tournament.ledger import Played
from games.lab.tournament.schedule import Heat

CONNECT_SECONDS, WORKER_SECONDS = 10, 60  # how long to wait for a scheduler, and for its first worker
HEARTBEAT = 0.25  # seconds
KEPT = "The finished heats are kept: go on with --resume"

Result: TypeAlias = tuple[Played, Json]


@dataclass(frozen=True)
class Crew:
    executor: Executor | None  # without one, this process does the work
    hands: Callable[[], int] = lambda: 1  # how many heats to have under way; a cluster's workers come and go

    def work(self, heats: Iterator[Heat]) -> Iterator[Result | None]:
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
def local_crew(jobs: int) -> Iterator[Crew]:
    if jobs == 1:
        yield Crew(None)
        return
    try:
        with worker_pool(jobs) as pool:
            yield Crew(pool, lambda: jobs)
    except BrokenProcessPool:
        raise InputError(f"a worker process was killed, perhaps for want of memory. {KEPT}") from None


@contextmanager
def cluster_crew(address: str) -> Iterator[Crew]:
    """Dask gives a lost worker's heats to another, so nothing here has to."""
    if not re.fullmatch(r"(\w+://)?[^\s/]+:\d{1,5}", address):
        raise InputError(
            f"a cluster's address is like tcp://HOST:8786, as its scheduler prints it, not {address!r}"
        )
    extras.require("cluster")
    import distributed

    for name in ("distributed", "distributed.client"):  # what matters is raised too, and said in one line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError, OverflowError):
        raise InputError(f"no Dask scheduler answers at {address}; start one with `dask scheduler`") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"the cluster has no workers; start some with `dask worker {address}`") from None
        try:
            yield Crew(client.get_executor(pure=False), lambda: sum(client.nthreads().values()) + 1)
        except (ImportError, RuntimeError) as error:
            advice = "its scheduler and every worker need this version of Mindfield"
            raise InputError(f"the cluster failed ({type(error).__name__}): {advice}. {KEPT}") from None
        except (distributed.KilledWorker, concurrent.futures.CancelledError, OSError):
            raise InputError(f"the cluster at {address} was lost, or keeps losing workers. {KEPT}") from None

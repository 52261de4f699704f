"""Chooses where batches of rounds are played: on this machine, or on a Dask cluster."""

import logging
import re
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, contextmanager
from pkgutil import resolve_name

import games
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.system import extras
from games.engine.system.workers import JobRunner, job_runner

CONNECT_SECONDS, WORKER_SECONDS = 10, 60  # how long to wait for a scheduler, and for its first worker


def runner_for(
    jobs: int, cluster: str | None, with_advice: Callable[[str], str] = lambda problem: problem
) -> AbstractContextManager[JobRunner]:
    """`with_advice` may add to the message about workers that were lost."""
    if cluster is None:
        killed = N_("a worker process was killed, perhaps for want of memory")
        return job_runner(jobs, with_advice(killed))
    return _cluster_runner(cluster, with_advice)


def version_of(game: Game) -> str:
    return f"{games.__version__} (rules {game.rules_version})"


def game_in_worker(reference: str, version: str) -> Game:
    """A cluster's worker may have another version installed, whose results would differ."""
    game: Game = resolve_name(reference)()
    if version_of(game) != version:
        problem = N_("a worker has Mindfield {theirs}, but this is {ours}")
        raise InputError(problem, theirs=version_of(game), ours=version)
    return game


@contextmanager
def _cluster_runner(address: str, with_advice: Callable[[str], str]) -> Iterator[JobRunner]:
    """Dask itself gives a lost worker's batches to another worker."""
    if not re.fullmatch(r"(\w+://)?[^\s/]+:\d{1,5}", address):
        problem = N_(
            "a cluster's address is like tcp://HOST:8786, as its scheduler prints it, not {address!r}"
        )
        raise InputError(problem, address=address)
    extras.require("cluster")
    import distributed

    for name in ("distributed", "distributed.client"):  # we report its errors ourselves, in one line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError, OverflowError):
        problem = N_("no Dask scheduler answers at {address}; start one with `dask scheduler`")
        raise InputError(problem, address=address) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            problem = N_("the cluster has no workers; start some with `dask worker {address}`")
            raise InputError(problem, address=address) from None
        try:
            yield JobRunner(client.get_executor(pure=False), lambda: sum(client.nthreads().values()) + 1)
        except (ImportError, RuntimeError) as error:
            problem = N_(
                "the cluster failed ({name}): its scheduler and every worker need this version of Mindfield"
            )
            raise InputError(with_advice(problem.format(name=type(error).__name__))) from None
        except (distributed.KilledWorker, CancelledError, OSError):
            problem = N_("the cluster at {address} was lost, or keeps losing workers", address=address)
            raise InputError(with_advice(problem)) from None

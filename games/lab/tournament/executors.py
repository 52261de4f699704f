"""Chooses where a tournament is played: on this machine, or on a Dask cluster."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, contextmanager

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.system import extras
from games.engine.system.workers import JobRunner, job_runner
from games.lab.tournament.options import Tournament

CONNECT_SECONDS, WORKER_SECONDS = 10, 60  # how long to wait for a scheduler, and for its first worker


def runner_for(tournament: Tournament) -> AbstractContextManager[JobRunner]:
    if tournament.cluster is None:
        killed = N_("a worker process was killed, perhaps for want of memory")
        return job_runner(tournament.jobs, _resumable(killed))
    return _cluster_runner(tournament.cluster)


def _resumable(problem: str) -> str:
    return N_("{problem}. The finished rounds are kept: go on with --resume", problem=problem)


@contextmanager
def _cluster_runner(address: str) -> Iterator[JobRunner]:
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
            raise InputError(_resumable(problem.format(name=type(error).__name__))) from None
        except (distributed.KilledWorker, CancelledError, OSError):
            problem = N_("the cluster at {address} was lost, or keeps losing workers", address=address)
            raise InputError(_resumable(problem)) from None

"""Decides which batches count, and which entrants are withdrawn.

Batches finish in any order, but they are judged in the order of the schedule. So the decisions are the same for
any number of processes, although more processes may play a batch that turns out not to count.
"""

import collections
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ai.arrays import Array
from ai.messages import N_
from games.engine.faults import Fault, FaultTally
from games.lab.tournament.options import Problem
from games.lab.tournament.results_db import NOBODY, ROUND, BatchResult, FaultRecord

WITHDRAWN = N_("withdrawn")
KINDS_SHOWN = 3  # of one entrant's faults

_FORFEITED = N_("forfeited a round"), N_("forfeited {rounds:,} rounds")
_IDLED = N_("idled in a round"), N_("idled in {rounds:,} rounds")


@dataclass(frozen=True)
class CountedResults:
    withdrawn: set[int]
    batches: set[int]  # the numbers of those that count
    rounds: Array  # the rounds of those batches
    problems: list[Problem]


def stalled(batches: Iterable[BatchResult]) -> dict[int, FaultRecord]:
    """Finds the entrants that hung or crashed. That takes seconds each time, so they play no more."""
    stalling: dict[int, FaultRecord] = {}
    costly = [batch for batch in batches if any(record.costly for record in batch.fault_records)]
    for batch in sorted(costly, key=lambda batch: batch.number):
        if not _entrants_of(batch) & stalling.keys():
            stalling |= {record.entrant: record for record in batch.fault_records if record.costly}
    return stalling


def count_results(batches: Iterable[BatchResult], names: Sequence[str]) -> CountedResults:
    batches = sorted(batches, key=lambda batch: batch.number)
    stalling = stalled(batches)
    batches = [batch for batch in batches if not _entrants_of(batch) & stalling.keys()]
    forfeiting = {record.entrant for batch in batches if len(batch.rounds) for record in batch.fault_records}
    always_faulty = _never_finished(_rounds_of(batches)) & forfeiting
    counted = [batch for batch in batches if not _entrants_of(batch) & always_faulty]
    rounds = _rounds_of(counted)

    problems = [Problem(names[n], WITHDRAWN, _cause(record)) for n, record in stalling.items()]
    for entrant in sorted(always_faulty):
        cause, _ = _causes(batches, entrant)[0]
        problems.append(Problem(names[entrant], WITHDRAWN, N_("{cause}, in every round", cause=cause)))
    for entrant, faults in sorted(collections.Counter(rounds["entrants"][rounds["faults"]].tolist()).items()):
        name, causes = names[entrant], _causes(counted, entrant)
        problems += [Problem(name, _FORFEITED[n > 1].format(rounds=n), cause) for cause, n in causes]
        if not causes:
            idled = _IDLED[faults > 1].format(rounds=faults)
            problems.append(Problem(name, idled, N_("its outputs were nonsense")))
    return CountedResults({*stalling, *always_faulty}, {batch.number for batch in counted}, rounds, problems)


def _cause(fault: Fault | FaultRecord) -> str:
    return N_("{place}: {problem}", place=fault.place, problem=fault.problem)


def _never_finished(rounds: Array) -> set[int]:
    """Finds the entrants that never finished a round. They would only give every rival the same free wins."""
    entrants, faults = rounds["entrants"], rounds["faults"]
    faultless = ~faults.any(axis=1)  # a round that the rival forfeited first proves nothing
    return set(entrants[faults].tolist()) - set(entrants[faultless].ravel().tolist())


def _causes(batches: Sequence[BatchResult], entrant: int) -> list[tuple[str, int]]:
    tally = FaultTally()
    for batch in batches:
        for record in batch.fault_records:
            if record.entrant == entrant and len(batch.rounds):
                tally.add(Fault(record.place, record.problem, ""), record.rounds)
    return [(_cause(fault), rounds) for fault, rounds in tally.kinds()[:KINDS_SHOWN]]


def _entrants_of(batch: BatchResult) -> set[int]:
    faulty = {record.entrant for record in batch.fault_records}
    return {*np.unique(batch.rounds["entrants"]).tolist(), *faulty} - {NOBODY}


def _rounds_of(batches: Sequence[BatchResult]) -> Array:
    return np.concatenate([np.zeros(0, ROUND), *(batch.rounds for batch in batches)])

"""Decides which batches count, and which entrants are withdrawn.

Batches finish in any order, but they are judged in the order of the schedule. So the decisions are the same for
any number of processes, although more processes may play a batch that turns out not to count.
"""

import collections
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

import numpy as np

from ai.arrays import Array
from ai.messages import N_
from games.engine.faults import Fault, FaultTally
from games.lab.tournament.options import Problem
from games.lab.tournament.results_db import NOBODY, ROUND, BatchResult, FaultRecord
from games.lab.tournament.schedule import TournamentBatch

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
        if not _involves(batch, stalling.keys()):
            stalling |= {record.entrant: record for record in batch.fault_records if record.costly}
    return stalling


class PlayedBatches:
    """The batches that have ended. Adding one takes the same time however many there are already."""

    def __init__(self, batches: Iterable[BatchResult] = ()) -> None:
        self.batches: list[BatchResult] = []  # in the order in which they ended
        self.stalled: set[int] = set()
        self.rounds = 0  # without those of the stalled entrants
        self._numbers: set[int] = set()
        self._costly: dict[int, BatchResult] = {}  # by number
        for batch in batches:
            self.add(batch)

    def add(self, batch: BatchResult) -> None:
        self.batches.append(batch)
        self._numbers.add(batch.number)
        uncounted = [batch]
        if any(record.costly for record in batch.fault_records):
            self._costly[batch.number] = batch
            before, self.stalled = self.stalled, set(stalled(self._costly.values()))
            if self.stalled != before:
                self.rounds, uncounted = 0, self.batches
        self.rounds += sum(len(each.rounds) for each in uncounted if not _involves(each, self.stalled))

    def still_to_play(self, schedule: Sequence[TournamentBatch]) -> Iterator[TournamentBatch]:
        """Skips a batch only if one of its entrants is withdrawn by earlier batches that have all ended."""
        settled = 0  # every batch before this one has been played or skipped
        withdrawn = self._stalled_before(schedule[0].number if schedule else 0)
        for batch in schedule:
            while settled < len(schedule):
                number = schedule[settled].number
                if number in self._costly:
                    withdrawn = self._stalled_before(number + 1)
                elif number not in self._numbers and withdrawn.isdisjoint(schedule[settled].brains):
                    break
                settled += 1
            if batch.number not in self._numbers and withdrawn.isdisjoint(batch.brains):
                yield batch

    def _stalled_before(self, number: int) -> set[int]:
        return set(stalled(batch for batch in self._costly.values() if batch.number < number))


def count_results(
    batches: Iterable[BatchResult], names: Sequence[str], rivals: Sequence[str]
) -> CountedResults:
    """`rivals` has the name of the rival in each matchup."""
    batches = sorted(batches, key=lambda batch: batch.number)
    stalling = stalled(batches)
    batches = [batch for batch in batches if not _involves(batch, stalling.keys())]
    forfeiting = {record.entrant for batch in batches if len(batch.rounds) for record in batch.fault_records}
    always_faulty = _never_finished(_rounds_of(batches)) & forfeiting
    counted = [batch for batch in batches if not _involves(batch, always_faulty)]
    rounds = _rounds_of(counted)

    problems = [Problem(names[n], WITHDRAWN, _cause(record)) for n, record in stalling.items()]
    all_causes, counted_causes = (_causes(some, rivals) for some in (batches, counted))
    for entrant in sorted(always_faulty):
        cause, _ = all_causes[entrant][0]
        problems.append(Problem(names[entrant], WITHDRAWN, N_("{cause}, in every round", cause=cause)))
    for entrant, faults in sorted(collections.Counter(rounds["entrants"][rounds["faults"]].tolist()).items()):
        name, causes = names[entrant], counted_causes.get(entrant, [])
        problems += [Problem(name, _FORFEITED[n > 1].format(rounds=n), cause) for cause, n in causes]
        if not causes:
            idled = _IDLED[faults > 1].format(rounds=faults)
            problems.append(Problem(name, idled, N_("its outputs were nonsense")))
    for rival in dict.fromkeys(rivals):
        problems += [
            Problem(rival, _FORFEITED[n > 1].format(rounds=n), cause)
            for cause, n in counted_causes.get(rival, [])
        ]
    return CountedResults({*stalling, *always_faulty}, {batch.number for batch in counted}, rounds, problems)


def _cause(fault: Fault | FaultRecord) -> str:
    return N_("{place}: {problem}", place=fault.place, problem=fault.problem)


def _never_finished(rounds: Array) -> set[int]:
    """Finds the entrants that never finished a round. They would only give every rival the same free wins."""
    entrants, faults = rounds["entrants"], rounds["faults"]
    faultless = ~faults.any(axis=1)  # a round that the rival forfeited first proves nothing
    return set(entrants[faults].tolist()) - set(entrants[faultless].ravel().tolist())


def _causes(batches: Sequence[BatchResult], rivals: Sequence[str]) -> dict[int | str, list[tuple[str, int]]]:
    """Lists the commonest faults with their rounds, by an entrant's number or a rival's name."""
    tallies: dict[int | str, FaultTally] = collections.defaultdict(FaultTally)
    for batch in batches:
        for record in batch.fault_records if len(batch.rounds) else ():
            whose = rivals[batch.rounds["matchup"][0]] if record.entrant == NOBODY else record.entrant
            tallies[whose].add(Fault(record.place, record.problem, ""), record.rounds)
    return {
        whose: [(_cause(fault), rounds) for fault, rounds in tally.kinds()[:KINDS_SHOWN]]
        for whose, tally in tallies.items()
    }


def _involves(batch: BatchResult, entrants: Set[int]) -> bool:
    if not entrants:
        return False
    faulty = (record.entrant for record in batch.fault_records)
    return not entrants.isdisjoint([*batch.rounds["entrants"].ravel().tolist(), *faulty])


def _rounds_of(batches: Sequence[BatchResult]) -> Array:
    return np.concatenate([np.zeros(0, ROUND), *(batch.rounds for batch in batches)])

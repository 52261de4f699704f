"""Which heats count, and who is withdrawn.

Heats finish in any order, but they are judged in the order of the schedule. So the rulings are the
same with one process or a hundred, though more processes may play a heat that turns out not to count.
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

_ALWAYS = N_("{cause}, in every round")
_FORFEITED = N_("forfeited a round"), N_("forfeited {rounds:,} rounds")
_IDLED = N_("idled in a round"), N_("idled in {rounds:,} rounds")


@dataclass(frozen=True)
class Ruling:
    withdrawn: set[int]
    heats: set[int]  # those that count
    rounds: Array  # of those heats
    problems: list[Problem]


def stalled(heats: Iterable[BatchResult]) -> dict[int, FaultRecord]:
    """The entrants that hung or crashed. Each time costs seconds, so they do not get to do it again."""
    culprits: dict[int, FaultRecord] = {}
    costly = [heat for heat in heats if any(slip.costly for slip in heat.slips)]
    for heat in sorted(costly, key=lambda heat: heat.number):
        if not _entrants_of(heat) & culprits.keys():
            culprits |= {slip.entrant: slip for slip in heat.slips if slip.costly}
    return culprits


def rule(heats: Iterable[BatchResult], names: Sequence[str]) -> Ruling:
    heats = sorted(heats, key=lambda heat: heat.number)
    culprits = stalled(heats)
    heats = [heat for heat in heats if not _entrants_of(heat) & culprits.keys()]
    forfeiting = {slip.entrant for heat in heats if len(heat.rounds) for slip in heat.slips}
    hopeless = _never_finished(_rounds_of(heats)) & forfeiting
    counted = [heat for heat in heats if not _entrants_of(heat) & hopeless]
    rounds = _rounds_of(counted)

    problems = [Problem(names[n], WITHDRAWN, f"{slip.place}: {slip.problem}") for n, slip in culprits.items()]
    for entrant in sorted(hopeless):
        causes = _causes(heats, entrant)
        problems += [
            Problem(names[entrant], WITHDRAWN, _ALWAYS.format(cause=cause)) for cause, _ in causes[:1]
        ]
    for entrant, faults in sorted(collections.Counter(rounds["entrants"][rounds["faults"]].tolist()).items()):
        causes = _causes(counted, entrant)
        problems += [
            Problem(names[entrant], _FORFEITED[n > 1].format(rounds=n), cause) for cause, n in causes
        ]
        if not causes:
            problems.append(
                Problem(
                    names[entrant],
                    _IDLED[faults > 1].format(rounds=faults),
                    N_("its outputs were nonsense"),
                )
            )
    return Ruling({*culprits, *hopeless}, {heat.number for heat in counted}, rounds, problems)


def _never_finished(rounds: Array) -> set[int]:
    """Forfeits would hand every rival the same free wins, which only blurs the figures that matter."""
    entrants, faults = rounds["entrants"], rounds["faults"]
    sound = ~faults.any(axis=1)  # a round that the rival forfeited first shows nothing either way
    return set(entrants[faults].tolist()) - set(entrants[sound].ravel().tolist())


def _causes(heats: Sequence[BatchResult], entrant: int) -> list[tuple[str, int]]:
    tally = FaultTally()
    for heat in heats:
        for slip in heat.slips:
            if slip.entrant == entrant and len(heat.rounds):
                tally.add(Fault(slip.place, slip.problem, ""), slip.rounds)
    return [(fault.summary, rounds) for fault, rounds in tally.kinds()[:KINDS_SHOWN]]


def _entrants_of(heat: BatchResult) -> set[int]:
    return {*np.unique(heat.rounds["entrants"]).tolist(), *(slip.entrant for slip in heat.slips)} - {NOBODY}


def _rounds_of(heats: Sequence[BatchResult]) -> Array:
    return np.concatenate([np.zeros(0, ROUND), *(heat.rounds for heat in heats)])

"""Why a brain forfeited a round."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from ai.messages import N_

KINDS_SHOWN = 10


class Fault(NamedTuple):
    place: str  # file:line
    problem: str
    traceback: str
    costly: bool = False  # the brain hung or crashed, which takes seconds each time

    @property
    def summary(self) -> str:
        return N_("{place}: {problem}", place=self.place, problem=self.problem)

    def __str__(self) -> str:
        return N_("{traceback}{problem}", traceback=self.traceback, problem=self.problem)

    def report(self, rounds: int = 1) -> None:
        count = "a round" if rounds == 1 else f"{rounds:,} rounds"
        print(f"mindfield: {self.place}: forfeited {count}\n{self}\n", file=sys.stderr)


class FaultTally:
    """Counts rounds by fault. `KeyError: 3` and `KeyError: 4` on one line are the same fault."""

    def __init__(self) -> None:
        self._kinds: dict[tuple[str, str], tuple[Fault, int]] = {}

    def add_round(self, faults: Iterable[Fault]) -> None:
        for fault in {_kind(fault): fault for fault in faults}.values():
            self.add(fault, 1)

    def add(self, fault: Fault, rounds: int) -> None:
        first, before = self._kinds.get(_kind(fault), (fault, 0))
        self._kinds[_kind(fault)] = (first, before + rounds)

    def kinds(self) -> list[tuple[Fault, int]]:
        """Returns the first fault of each kind with its number of rounds, the most frequent first."""
        return sorted(self._kinds.values(), key=lambda entry: -entry[1])

    def report(self) -> None:
        kinds = self.kinds()
        for fault, rounds in kinds[:KINDS_SHOWN]:
            fault.report(rounds)
        if len(kinds) > KINDS_SHOWN:
            print(f"mindfield: and {len(kinds) - KINDS_SHOWN} more kinds of fault", file=sys.stderr)


def _kind(fault: Fault) -> tuple[str, str]:
    return fault.place, fault.problem.partition(":")[0].partition(" returned ")[0]

"""Every seat of a set of maps, side by side, ready to be scored."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ai.arrays import Floats
from ai.persona import Persona, challenge, ranks
from games.hexwar.adaptation.analysis import FEATURES, MAP_FEATURES, PRESSURES, Analysis

COLUMNS = (*FEATURES, *PRESSURES)


def table_of(analysis: Analysis) -> Floats:
    """[seat, column]"""
    values = analysis.board | analysis.seats
    return np.column_stack(np.broadcast_arrays(*(values[name] for name in COLUMNS)))


@dataclass(frozen=True)
class Candidates:
    """A candidate is a map and a seat. They are numbered map by map."""

    names: list[str]  # by map
    table: Floats  # [map, seat, column]

    def place(self, candidate: int) -> tuple[str, int]:
        """Its map and seat."""
        number, seat = divmod(candidate, self.table.shape[1])
        return self.names[number], seat

    @cached_property
    def features(self) -> dict[str, Floats]:
        """By candidate, from 0 to 1. The pressures are ranks, as are the map's own, which vary little."""
        raw = _columns(self.table)
        return raw | {name: ranks(raw[name]) for name in (*MAP_FEATURES, *PRESSURES)}

    @cached_property
    def difficulty(self) -> Floats:
        """By candidate: 0.2 is harder than a fifth of them."""
        return self.difficulty_of(self.table)

    def difficulty_of(self, table: Floats) -> Floats:
        """Where the seats of any other map would rank among these."""
        return ranks(self._pressure(table), self._pressure(self.table))

    def mean_scores(self, personas: Mapping[str, Persona]) -> Floats:
        """By map: the score of its best seat, as a mean over the personas and over challenge and comfort."""
        scores = []
        for name in personas:
            by_seat = challenge(self.features, {name: 1}, personas).reshape(self.table.shape[:2])
            scores += [by_seat.max(axis=1), 1 - by_seat.min(axis=1)]
        means: Floats = np.mean(scores, axis=0)
        return means

    def _pressure(self, table: Floats) -> Floats:
        theirs, ours = _columns(table), _columns(self.table)
        initial, future = (ranks(theirs[name], ours[name]) for name in PRESSURES)
        return (initial + future) / 2


def _columns(table: Floats) -> dict[str, Floats]:
    return dict(zip(COLUMNS, table.reshape(-1, len(COLUMNS)).T, strict=True))

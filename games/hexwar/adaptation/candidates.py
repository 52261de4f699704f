"""A table of every seat of a set of maps, ready to be scored."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ai.arrays import Floats
from ai.persona import Persona, challenge, ranks
from games.hexwar.adaptation.analysis import FEATURES, MAP_FEATURES, PRESSURES, Analysis

COLUMNS = (*FEATURES, *PRESSURES)


def table_of(analysis: Analysis) -> Floats:
    """Returns a row of COLUMNS for each seat."""
    values = analysis.board | analysis.seats
    return np.column_stack(np.broadcast_arrays(*(values[name] for name in COLUMNS)))


@dataclass(frozen=True)
class Candidates:
    """A candidate is a map and a seat. They are numbered map by map."""

    names: list[str]  # by map
    table: Floats  # [map, seat, column]

    def place(self, candidate: int) -> tuple[str, int]:
        """Returns the candidate's map and seat."""
        number, seat = divmod(candidate, self.table.shape[1])
        return self.names[number], seat

    @cached_property
    def features(self) -> dict[str, Floats]:
        """Values run from 0 to 1. Pressures become ranks, and so do the map's features, which vary little."""
        raw: dict[str, Floats] = dict(zip(COLUMNS, self.table.reshape(-1, len(COLUMNS)).T, strict=True))
        return raw | {name: ranks(raw[name]) for name in (*MAP_FEATURES, *PRESSURES)}

    @cached_property
    def difficulty(self) -> Floats:
        """Ranks the candidates. One with 0.2 is harder than a fifth of them."""
        initial, future = (self.features[name] for name in PRESSURES)
        return ranks((initial + future) / 2)

    def mean_scores(self, personas: Mapping[str, Persona]) -> Floats:
        """Scores each map by its best seat, averaged over the personas and over challenge and comfort."""
        scores = []
        for name in personas:
            by_seat = challenge(self.features, {name: 1}, personas).reshape(self.table.shape[:2])
            scores += [by_seat.max(axis=1), 1 - by_seat.min(axis=1)]
        means: Floats = np.mean(scores, axis=0)
        return means

"""The senses of a batch of agents, read from a table that also holds other agents'."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ai.arrays import Floats, Ints


class SenseTable(Mapping[str, Floats]):
    """A machine or a tree reads few of its senses, so each is cut from the table only when it is asked for.

    `rows` gives each sense's row of the `table`, and `slots` gives each agent's column.
    """

    def __init__(self, table: Floats, rows: Mapping[str, int], slots: Ints) -> None:
        self._table, self._rows, self._slots = table, rows, slots
        self._read: dict[str, Floats] = {}

    def __getitem__(self, name: str) -> Floats:
        if name not in self._read:
            self._read[name] = self._table[self._rows[name]][self._slots]
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def by_sense(self, names: Sequence[str]) -> Floats:
        return self._table.take([self._rows[name] for name in names], axis=0).take(self._slots, axis=1)

    def by_agent(self, names: Sequence[str], agents: Ints | None = None) -> Floats:
        """Returns a row for each of `agents`, or for all, in single precision."""
        slots = self._slots if agents is None else self._slots[agents]
        table = (
            self._table
            if tuple(names) == tuple(self._rows)
            else self._table[[self._rows[name] for name in names]]
        )
        return table.T[slots].astype(np.float32, order="C")


def by_agent(senses: Mapping[str, Floats], names: Sequence[str], agents: Ints) -> Floats:
    """Returns a row for each agent and a column for each name, in single precision, for a network."""
    if isinstance(senses, SenseTable):
        return senses.by_agent(names, agents)
    return np.array([senses[name] for name in names], np.float32).T[agents]


def copy_senses(senses: Mapping[str, Floats], names: Sequence[str], rows: Floats) -> None:
    """Copies each named sense into one of the `rows`."""
    if isinstance(senses, SenseTable):
        rows[:] = senses.by_sense(names)
    else:
        for row, name in enumerate(names):
            rows[row] = senses[name]

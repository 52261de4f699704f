"""Random numbers without state: each one is a hash of what it is for.

A number depends only on its keys (such as seed, round, agent and tick), never on how many were drawn
before it. So an agent gets the same numbers whether it is simulated alone or among a thousand.
"""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from ai.arrays import Array, Floats


def mix(key: Any, value: Any) -> Any:
    """Folds `value` into `key` with the SplitMix64 finaliser. Both are unsigned 64-bit."""
    bits = key + (value + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@dataclass(frozen=True)
class CounterRng:
    """An array of keys, usually one for each agent."""

    keys: Array

    @classmethod
    def seeded(cls, *values: int | Array) -> "CounterRng":
        """Makes a generator whose keys depend on all the `values`. Arrays among them are broadcast."""
        return cls(np.zeros(1, np.uint64)).fork(*values)

    def fork(self, *values: int | Array) -> "CounterRng":
        """Makes an independent generator, for the purpose that `values` identify."""
        keys = self.keys
        for value in values:
            keys = mix(keys, np.atleast_1d(value).astype(np.uint64))
        return CounterRng(keys)

    def fork_lazily(self, value: int) -> "CounterRng":
        """Works like `fork`, but waits until the generator is used. Most brains never use theirs."""
        return _LazyFork(self, value)

    def uniform(self, *values: int | Array) -> Floats:
        """Returns a number in [0, 1) for each key. The same `values` always give the same numbers."""
        return (self.fork(*values).keys >> np.uint64(11)) / 2.0**53


class _LazyFork(CounterRng):
    def __init__(self, parent: CounterRng, value: int) -> None:
        self._parent, self._value = parent, value

    @functools.cached_property
    def keys(self) -> Array:
        return self._parent.fork(self._value).keys

"""A stream of random choices from one generator."""

import itertools
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from ai.rng import CounterRng

Item = TypeVar("Item")

_BLOCK = np.arange(512)  # numpy draws this many numbers about as quickly as one


class Draws:
    def __init__(self, rng: CounterRng) -> None:
        blocks = (rng.uniform(block, _BLOCK).tolist() for block in itertools.count())
        self._numbers = itertools.chain.from_iterable(blocks)

    def share(self) -> float:
        """Draws a number from 0 up to 1."""
        return float(next(self._numbers))

    def between(self, least: int, most: int) -> int:
        return least + int(self.share() * (most - least + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.share() * len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.share())

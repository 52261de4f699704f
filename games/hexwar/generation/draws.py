"""A stream of random choices from one generator."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import numpy as np

from ai.arrays import Floats
from ai.kernel import kernel
from games.engine.kernels.maths import uniform

Item = TypeVar("Item")

_BLOCK, _BATCH = (
    512,
    128,
)  # numbers are keyed by their block and their place in it, and made a batch at a time


class Draws:
    """`key` is one of the keys of a `CounterRng`. `share()` draws a number from 0 up to 1."""

    def __init__(self, key: np.uint64) -> None:
        batches = (_batch(key, first).tolist() for first in itertools.count(0, _BATCH))
        self.share: Callable[..., float] = partial(next, itertools.chain.from_iterable(batches))

    def between(self, least: int, most: int) -> int:
        return least + int(self.share() * (most - least + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.share() * len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=self.share)  # which ignores the item that it is given


@kernel
def _batch(key: Any, first: int) -> Floats:
    numbers = np.full(_BATCH, 0.0)
    for place in range(_BATCH):
        numbers[place] = uniform(key, first // _BLOCK, first % _BLOCK + place)
    return numbers

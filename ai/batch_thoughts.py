"""The thoughts of a whole batch at once, for when there are too many agents to ask one by one."""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np

from ai.arrays import Array, Floats, Ints, Json
from ai.rng import CounterRng

Path: TypeAlias = tuple[str | int, ...]  # the keys that lead to a number in an agent's thoughts


@dataclass(frozen=True)
class BatchThoughts:
    """Most agents have the same thoughts apart from a few numbers, such as their time in a state.

    So each *kind* of thought is stored once, and an agent's own numbers are filled in when it is asked for.
    """

    kinds: Sequence[Json]
    kind_of: Ints  # each agent's index into `kinds`
    paths: Sequence[Path]
    numbers: Floats  # a row for each path, and a column for each agent

    @classmethod
    def of(
        cls,
        signature: Iterable[Array],
        thoughts: Callable[[int], Json],
        numbers: Mapping[Path, Floats] | None = None,
    ) -> "BatchThoughts":
        """Groups the agents that are equal in every row of `signature`, and asks one of each for its thoughts."""
        _, examples, kind_of = np.unique(
            CounterRng.seeded(*signature).keys, return_index=True, return_inverse=True
        )
        own = np.array(list((numbers or {}).values()), np.float32).reshape(-1, len(kind_of))
        return cls([*map(thoughts, examples.tolist())], kind_of.astype(np.int32), [*(numbers or {})], own)

    def among(self, agents: Sequence[int], count: int) -> "BatchThoughts":
        """Places these thoughts at the indices `agents` in a batch of `count`. The others have no thoughts."""
        if len(agents) == count:
            return self
        kind_of = np.full(count, len(self.kinds), np.int32)
        numbers = np.zeros((len(self.paths), count), np.float32)
        kind_of[agents], numbers[:, agents] = self.kind_of, self.numbers
        return BatchThoughts([*self.kinds, {}], kind_of, self.paths, numbers)

    def __getitem__(self, agent: int) -> Json:
        thoughts: Json = copy.deepcopy(self.kinds[self.kind_of[agent]])
        for (*keys, last), number in zip(self.paths, self.numbers[:, agent].tolist(), strict=True):
            with suppress(LookupError):  # this kind has no such number
                holder: Any = thoughts
                for key in keys:
                    holder = holder[key]
                if isinstance(holder, list):  # whole numbers stay whole
                    holder[int(last)] = type(holder[int(last)])(round(number, 3))
                elif last in holder:
                    holder[last] = round(number, 3)
        return thoughts

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, BatchThoughts)
            and (self.kinds, self.paths) == (other.kinds, other.paths)
            and np.array_equal(self.kind_of, other.kind_of)
            and np.array_equal(self.numbers, other.numbers, equal_nan=True)
        )


@runtime_checkable
class ThinksInBatches(Protocol):
    def batch_thoughts(self) -> BatchThoughts:
        """Returns what `thoughts` would return for each agent."""

"""Works out a condition again from the values in a frame, for showing it."""

import functools
from collections.abc import Mapping

import numpy as np

from ai.conditions import Condition
from ai.schema import DefinitionError


def holds(condition: str, values: Mapping[str, float]) -> bool:
    return bool(value_of(condition, values))


def value_of(formula: str, values: Mapping[str, float]) -> float:
    """It is 0 if the formula cannot be worked out."""
    parsed = parse_condition(formula)
    if parsed is None or not all(name in values for name in parsed.reads):
        return 0.0
    return float(parsed.value({name: np.array(values[name]) for name in parsed.reads}))


@functools.lru_cache(maxsize=2048)
def parse_condition(condition: str) -> Condition | None:
    try:
        return Condition(condition)
    except DefinitionError:  # there is none, or it is from a replay of another version
        return None

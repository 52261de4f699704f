"""Works out a condition again from the values in a frame, for showing it."""

import functools
from collections.abc import Mapping

import numpy as np

from ai.conditions import Condition
from ai.schema import DefinitionError


def holds(condition: str, values: Mapping[str, float]) -> bool:
    parsed = parse_condition(condition)
    if parsed is None or not all(name in values for name in parsed.reads):
        return False
    return bool(parsed.holds({name: np.array(values[name]) for name in parsed.reads}, np.array(True)))


@functools.lru_cache(maxsize=2048)
def parse_condition(condition: str) -> Condition | None:
    try:
        return Condition(condition)
    except DefinitionError:  # there is none, or it is from a replay of another version
        return None

"""A brain's memory, cut down to what an inspector can show."""

import math
import reprlib
from contextlib import suppress
from itertools import islice
from typing import Any

from games.engine.python.messages import printable

ENTRIES, MOVES, TEXT_LENGTH = 16, 8, 80


class _Brief(reprlib.Repr):
    def repr_float(self, number: float, level: int) -> str:
        return f"{number:.4g}"


_brief = _Brief()
_brief.maxlevel, _brief.maxother = 2, TEXT_LENGTH


def thoughts_of(memory: dict[Any, Any]) -> dict[str, Any]:
    """`why` and `moves` get a place of their own, if they have the expected form."""
    thoughts: dict[str, Any] = {}
    with suppress(Exception):
        thoughts["why"] = _text(memory["why"], 4 * TEXT_LENGTH)
    with suppress(Exception):
        moves = memory["moves"].items() if isinstance(memory["moves"], dict) else memory["moves"][:]
        scored = [(move, float(score)) for move, score in moves if not math.isnan(score)]
        best = sorted(scored, key=lambda pair: -pair[1])[:MOVES]
        # JSON has no infinity.
        thoughts["moves"] = [[_text(str(move)), round(min(max(score, -1e9), 1e9), 3)] for move, score in best]
    rest = islice((name for name in memory if name not in thoughts), ENTRIES)
    return thoughts | {"memory": {_text(name): _text(memory[name]) for name in rest}}


def _text(value: Any, length: int = TEXT_LENGTH) -> str:
    try:
        text = value if type(value) is str else _brief.repr(value)
    except Exception:  # looking must not be what makes a brain fail
        text = f"<{type(value).__name__}>"
    return printable(text[:length])

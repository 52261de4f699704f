"""The shapes of a wave. Each says through which gate, and how late, every robot of a group comes."""

from collections.abc import Sequence
from typing import NamedTuple

from games.squad.rules import RunSettings

SNIPER = "sniper"


class Entry(NamedTuple):
    gate: complex
    delay: float = 0.0  # seconds


def entries(
    shape: str, kinds: Sequence[str], first: complex, gates: Sequence[complex], settings: RunSettings
) -> list[Entry]:
    """Returns an entry for each robot. `first` is the one of the open `gates` that the director chose."""
    if shape in ("pincer", "ring"):
        used = far_apart(first, gates, 2 if shape == "pincer" else len(kinds))
        return [Entry(used[place % len(used)]) for place in range(len(kinds))]
    if shape == "column":
        return [Entry(first, place * settings.column_seconds) for place in range(len(kinds))]
    if shape == "screen" and set(kinds) != {SNIPER}:
        return [Entry(first, settings.screen_seconds * (kind == SNIPER)) for kind in kinds]
    return [Entry(first)] * len(kinds)


def far_apart(first: complex, gates: Sequence[complex], count: int) -> list[complex]:
    """Picks up to `count` gates. Each is the one furthest from all that were picked before it."""
    picked = [first]
    while len(picked) < min(count, len(gates)):
        picked.append(max(gates, key=lambda gate: min(squared(gate - other) for other in picked)))
    return picked


def squared(offset: complex) -> float:
    """Returns the square of a length, since the last bits of `abs` differ between computers."""
    return offset.real * offset.real + offset.imag * offset.imag

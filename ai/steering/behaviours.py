"""Each behaviour returns the velocity that an agent would like, as a share of its top speed.

The body that carries it out limits acceleration, and behaviours blend by adding.
"""

from collections.abc import Callable, Sequence

from ai.steering.vectors import dot, length, truncate, unit

_COMPASS = tuple(complex(x, y) / (2**0.5 if x and y else 1) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)


def seek(position: complex, target: complex) -> complex:
    """Straight at the target, at full speed."""
    return unit(target - position)


def flee(position: complex, threat: complex, panic: float | None = None) -> complex:
    """Straight away from the threat. With a `panic` distance, the urge fades to nothing that far off."""
    away = position - threat
    return unit(away) * (1.0 if panic is None else max(0.0, 1.0 - length(away) / panic))


def arrive(position: complex, target: complex, slowing: float) -> complex:
    """Seeks, but brakes within the `slowing` distance so as to stop on the target."""
    return truncate((target - position) / slowing, 1.0)


def follow_path(
    position: complex,
    path: Sequence[complex],
    reachable: Callable[[complex], bool],
    slowing: float,
    look_ahead: int = 4,
) -> complex:
    """Seeks along a path and arrives at its end.

    It heads for the furthest of the next `look_ahead` waypoints that is `reachable` in a straight
    line, which irons out the zigzag of a grid.
    """
    candidates = range(min(look_ahead, len(path)) - 1, 0, -1)
    index = next((index for index in candidates if reachable(path[index])), 0)
    return arrive(position, path[-1], slowing) if index == len(path) - 1 else seek(position, path[index])


def most_open(wish: complex, room: Callable[[complex], float]) -> complex:
    """The compass direction that best combines going the way of `wish` with having `room` to run.

    Fleeing alone ends in the nearest corner; this turns along the wall instead.
    """
    return max(_COMPASS, key=lambda way: room(way) * (1.0 + dot(way, unit(wish))))

"""What gets in the way of seeing: walls and trees, ridges, and tall grass."""

from ai.arrays import Array, Floats, Mask
from ai.kernel import lean_kernel
from ai.steering.vectors import length
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import TILE, clear_line, ray

EYE_HEIGHT = 1.5  # metres


@lean_kernel
def may_be_within(offset: complex, distance: float) -> bool:
    """Rules out most of what is further away, without the square root that an exact test needs."""
    return max(abs(offset.real), abs(offset.imag)) <= distance


@lean_kernel
def unblocked(opaque: Mask, start: complex, end: complex) -> bool:
    return clear_line(opaque, start.real, start.imag, end.real, end.imag)


@lean_kernel
def in_view(opaque: Mask, height: Floats, eye: complex, place: complex) -> bool:
    """Tests that no obstacle is on the line between two heads, and that the ground stays below that line.

    Flat ground may have an empty array of heights.
    """
    if not unblocked(opaque, eye, place):
        return False
    if not height.size:
        return True
    first, last = _height_at(height, eye), _height_at(height, place)
    steps = int(length(place - eye) / TILE) + 1
    for step in range(1, steps):
        share = step / steps
        if _height_at(height, eye + (place - eye) * share) > first + (last - first) * share + EYE_HEIGHT:
            return False
    return True


@lean_kernel
def look_round(opaque: Mask, height: Floats, eye: complex, ways: Array, reaches: Floats) -> None:
    """Shortens each of `reaches` to where a look along that way ends: at an obstacle, or behind a ridge."""
    for index in range(len(ways)):
        way = ways[index]
        reaches[index] = ray(opaque, eye.real, eye.imag, way.real, way.imag, reaches[index])
        for metres in range(2, int(reaches[index])):
            if not in_view(opaque, height, eye, eye + way * metres):
                reaches[index] = metres
                break


@lean_kernel
def concealed(soldier: Record, eye: complex, rules: Record) -> bool:
    return bool(soldier.hidden) and length(soldier.position - eye) > rules.grass_sight


@lean_kernel
def _height_at(height: Floats, place: complex) -> float:
    """Interpolates between the centres of the four nearest tiles."""
    x, y = place.real / TILE - 0.5, place.imag / TILE - 0.5
    row, column = int(y), int(x)
    upper = height[row, column] + (height[row, column + 1] - height[row, column]) * (x - column)
    lower = height[row + 1, column] + (height[row + 1, column + 1] - height[row + 1, column]) * (x - column)
    return float(upper + (lower - upper) * (y - row))

"""Finds the widget that an arrow key moves the focus to."""

from collections.abc import Collection, Mapping

from pygame import FRect, Vector2

UP, DOWN, LEFT, RIGHT = Vector2(0, -1), Vector2(0, 1), Vector2(-1, 0), Vector2(1, 0)
WRAP = 10_000  # points; further than any screen is wide


def moved(widgets: Mapping[str, FRect], key: str, direction: Vector2, valued: Collection[str]) -> str:
    """On a `valued` widget, left and right change its value and do not move the focus.

    So from there, down goes to the widget on the right, if no other route leads to it.
    """
    if direction == DOWN and key in valued:
        beside, reached = _next(widgets, key, RIGHT), [key]
        for each in reached:
            arrows = (UP, DOWN) if each in valued else (UP, DOWN, LEFT, RIGHT)
            reached += {_next(widgets, each, arrow) for arrow in arrows}.difference(reached)
            if beside in reached:
                break
        else:
            return beside
    return _next(widgets, key, direction)


def _next(widgets: Mapping[str, FRect], key: str, direction: Vector2) -> str:
    """The nearest widget in that direction, preferring those in line. At an edge it wraps round."""
    for start in (widgets[key], widgets[key].move(direction * -WRAP)):
        costs = {}
        for other, area in widgets.items():
            offset = Vector2(area.center) - start.center
            gap_x = max(abs(offset.x) - (area.width + start.width) / 2, 0)
            gap_y = max(abs(offset.y) - (area.height + start.height) / 2, 0)
            ahead, aside = (gap_x, gap_y) if direction.x else (gap_y, gap_x)
            if ahead > 0 and offset.dot(direction) > 0:
                costs[other] = ahead + 3 * aside + 0.01 * offset.length()
        if costs:
            return min(costs, key=costs.__getitem__)
    return key

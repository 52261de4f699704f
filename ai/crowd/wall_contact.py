"""Walls repel a body as people do. They are also a hard limit, so that no crush can force it through one."""

import math

from ai.crowd.arithmetic import exp_decay, scaled
from ai.crowd.body import Record
from ai.crowd.walls import REACH, Walls, away_from, crosses
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length, truncate, unit

WALL_REACH = 0.25  # a body is checked against walls once its edge may be this near to one


@lean_kernel
def move_near_walls(body: Record, walls: Walls, params: Record, dt: float, max_speed: float) -> None:
    """Slides the body along a wall that it would touch. Where that fails, as in a sharp corner, it stays."""
    start, nearby = body.position, range(walls.starts[body.bucket], walls.starts[body.bucket + 1])
    end, nearest, least = start + scaled(body.velocity, dt), 0j, REACH * REACH
    for index in nearby:
        away = away_from(walls.segments[index], end)
        square = dot(away, away)
        if square < least:
            nearest, least = away, square
        if square < body.radius * body.radius:
            end += scaled(unit(away), min(body.radius - math.sqrt(square), max_speed * dt))
    body.clearance = math.sqrt(least)
    if body.clearance < body.radius:
        for index in nearby:
            wall = walls.segments[index]
            before, after = away_from(wall, start), away_from(wall, end)
            too_deep = dot(after, after) < min(dot(before, before), 0.8 * body.radius * body.radius)
            if too_deep or crosses(wall, start, end):
                end = start
        # It loses only the part of its velocity that ran into the wall, and never bounces back.
        body.velocity = truncate(scaled(end - start, 1 / dt), length(body.velocity))
    push = params.wall_repulsion * exp_decay(max(body.clearance - body.radius, 0.0) / params.wall_range)
    body.position, body.force = end, scaled(unit(nearest), push)

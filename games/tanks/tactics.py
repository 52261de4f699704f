"""Questions that both senses and skills ask: who is the enemy, where is cover, will that shell hurt?"""

import math

from ai.arrays import Array, Mask
from ai.kernel import inline_kernel, lean_kernel
from games.engine.kernels.maths import length, may_be_within
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import centre_of, clear_line, tile_at
from games.tanks.arena import Routes
from games.tanks.physics import blast_share
from games.tanks.records import NOBODY

FAR = 99.0  # the distance or time to something that is not there


@inline_kernel
def enemy_of(tank: Record, tanks: Array) -> int:
    if tank.target != NOBODY:
        return int(tank.target)
    best, best_gap = NOBODY, math.inf
    for i, other in enumerate(tanks):
        gap = length(other.x - tank.x, other.y - tank.y)
        if other.team != tank.team and other.health > 0 and gap < best_gap:
            best, best_gap = i, gap
    return best


@inline_kernel
def path_length(tank: Record, x: float, y: float, solid: Mask, routes: Routes) -> float:
    by_tiles: float = routes.distance[tile_at(solid, x, y), tile_at(solid, tank.x, tank.y)]
    return max(by_tiles, length(x - tank.x, y - tank.y))


@lean_kernel
def nearest_kit(tank: Record, kits: Array, solid: Mask, routes: Routes) -> tuple[int, float]:
    """Finds the nearest kit that can be picked up, and the length of the path to it."""
    best, best_gap = NOBODY, math.inf
    for i, kit in enumerate(kits):
        gap = path_length(tank, kit.x, kit.y, solid, routes)
        if kit.wait_ticks == 0 and gap < best_gap:
            best, best_gap = i, gap
    return best, min(best_gap, FAR)


@lean_kernel
def _next_hidden(rank: int, here: int, there: int, routes: Routes) -> tuple[int, int, float]:
    """Goes through the tiles in order of distance, from this rank on, to one that is hidden or is too far."""
    while True:  # solid tiles come last, and they are infinitely far
        tile = routes.nearest_first[here, rank]
        gap = routes.distance[here, tile]
        if gap >= FAR or (not routes.in_sight[there, tile] and gap < routes.distance[there, tile]):
            return rank, tile, gap
        rank += 1


@lean_kernel
def nearest_cover(tank: Record, enemy: Record, solid: Mask, routes: Routes) -> tuple[int, float]:
    """Finds the nearest tile that the enemy cannot see and would reach later, and the length of the path to it."""
    here, there = tile_at(solid, tank.x, tank.y), tile_at(solid, enemy.x, enemy.y)
    first = routes.first_hidden[here, there]
    if not first.rank:  # it has not been searched for yet, or it is the tank's own tile
        rank, first.tile, first.gap = _next_hidden(0, here, there, routes)
        first.rank = rank  # last, since another thread may be reading
    rank, tile, gap = first.rank, first.tile, first.gap
    while gap < FAR:
        x, y = centre_of(solid, tile)
        if not clear_line(solid, enemy.x, enemy.y, x, y):  # the table is for the centre of the enemy's tile
            return tile, gap
        rank, tile, gap = _next_hidden(rank + 1, here, there, routes)
    return NOBODY, FAR


@inline_kernel
def threat(
    shell: Record, x: float, y: float, vx: float, vy: float, start: float, end: float, rules: Record
) -> tuple[float, float]:
    """Returns when a shell hurts a tank, and with what share of its force. It ignores walls.

    The tank is at (x, y) `start` seconds from now, and moves at (vx, vy) until `end`.
    """
    burst_time = shell.fuse / rules.shell_speed
    if burst_time < start:
        return FAR, 0.0
    shell_vx, shell_vy = shell.dx * rules.shell_speed, shell.dy * rules.shell_speed
    gap_x, gap_y = x - shell.x - shell_vx * start, y - shell.y - shell_vy * start
    closing_x, closing_y = shell_vx - vx, shell_vy - vy
    span = min(end, burst_time) - start
    if not may_be_within(gap_x, gap_y, rules.splash + (abs(closing_x) + abs(closing_y)) * span):
        return FAR, 0.0
    nearest = (gap_x * closing_x + gap_y * closing_y) / max(closing_x**2 + closing_y**2, 1e-9)
    nearest = min(max(nearest, 0.0), span)
    if nearest > 0 and length(gap_x - closing_x * nearest, gap_y - closing_y * nearest) < rules.radius:
        return start + nearest, 1.0
    if burst_time > end:
        return FAR, 0.0
    share = blast_share(length(gap_x - closing_x * span, gap_y - closing_y * span), rules)
    return (burst_time if share > 0 else FAR), share

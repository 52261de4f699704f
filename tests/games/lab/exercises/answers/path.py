"""A* over tiles and directions."""

import heapq
import math
from collections.abc import Sequence

from mindfield import draw

GAME = "tanks"

DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # rows down and columns across: right, down, left, up
STEP, TURN = 0.25, 2.0  # seconds for a tile, and for a quarter turn


def find_path(solid, start, facing, goal):
    frontier, came_from = [(0.0, 0.0, (start, facing), None)], {}
    while frontier:
        _, seconds, state, before = heapq.heappop(frontier)
        if state in came_from:
            continue
        came_from[state] = before
        (row, column), facing = state
        if (row, column) == goal:
            break
        for way, (down, across) in enumerate(DIRECTIONS):
            tile = (row + down, column + across)
            if not solid[tile[0]][tile[1]]:
                cost = seconds + STEP + TURN * min((way - facing) % 4, (facing - way) % 4)
                left = STEP * (abs(tile[0] - goal[0]) + abs(tile[1] - goal[1]))
                heapq.heappush(frontier, (cost + left, cost, (tile, way), state))
    path = []
    while state:
        path.append(state[0])
        state = came_from[state]
    return path[::-1]


# ---- The rest is given. ----


def control(view, memory):
    me, target, floor = view.me, view.enemies[0], view.floor
    if "corners" not in memory:
        start, goal = floor.tile_at(me.x, me.y), floor.tile_at(target.x, target.y)
        seen = {}
        solid = floor.solid
        if draw.is_watched():
            solid = tuple(SpiedRow(tiles, row, seen) for row, tiles in enumerate(solid))
        path = find_path(solid, start, round(me.heading / 90) % 4, goal)
        memory["path"], memory["explored"] = path, list(seen)
        memory["corners"] = corners_of(path)
        memory["why"] = f"its path has {len(path) - 1} steps, in {len(memory['corners'])} straight runs"
    if draw.is_watched():
        draw_search(view, memory["explored"], memory["path"])
    in_range = view.senses.visible and view.senses.distance < view.rules.max_range
    return drive(view, memory["corners"]) | {
        "turret": turn_to(target.x - me.x, target.y - me.y, me.turret) / (view.rules.turret_rate / 10),
        "range": view.senses.distance,
        "fire": in_range and view.senses.aim_error < 10,
    }


class SpiedRow(Sequence):
    """A row of `solid` that notes in `seen` which of its free tiles are read, in order."""

    def __init__(self, tiles, row, seen):
        self.tiles, self.row, self.seen = tiles, row, seen

    def __len__(self):
        return len(self.tiles)

    def __getitem__(self, column):
        if not self.tiles[column]:
            self.seen[self.row, column] = True
        return self.tiles[column]


def draw_search(view, explored, path):
    """Shows the explored tiles one after another, from purple to yellow, and then the path."""
    share = min(view.time / 2, 1)
    draw.grid({tile: order for order, tile in enumerate(explored[: round(share * len(explored))])})
    if share == 1:
        draw.line([view.floor.centre_of(*tile) for tile in path], colour="white", width=4)
        draw.text(view.floor.centre_of(*path[0]), f"{len(explored)} tiles")


def corners_of(path):
    """The tiles at which it turns, and the last."""
    runs = zip(path, path[1:], path[2:], strict=False)
    turns = [tile for before, tile, after in runs if before[0] != after[0] and before[1] != after[1]]
    return [*turns, path[-1]]


def drive(view, corners):
    """Turns on the spot towards the next corner, and then drives there."""
    while corners:
        x, y = view.floor.centre_of(*corners[0])
        across, down = x - view.me.x, y - view.me.y
        if (gap := math.hypot(across, down)) > 0.3:
            error = turn_to(across, down, view.me.heading)
            throttle = gap / (view.rules.speed / 10) if abs(error) < 3 else 0  # ten calls a second
            return {"throttle": throttle, "steer": error / (view.rules.turn_rate / 10)}
        corners.pop(0)
    return {}


def turn_to(across, down, angle):
    """Degrees from `angle` to a direction: -180 to 180, positive to the right."""
    return (math.degrees(math.atan2(down, across)) - angle + 180) % 360 - 180

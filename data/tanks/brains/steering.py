"""Python that uses no skills: its own path finding, steering and gunnery.

`control` gets the map and the positions, and sets the controls itself. It drives by adding up forces,
each a vector, as in Reynolds's steering behaviours. A vector is a complex number here, x + yj, so
abs() is its length, and multiplying by 1j turns it a quarter to the right.
"""

import cmath
import math
from collections import deque

from mindfield import once

GAME = "tanks"

DECISION = 0.1  # seconds from one call to the next
DUEL_RANGE = 15  # metres
WALL_ROOM = 4  # a wall's push starts this far from the middle of its tile


def control(view, memory):
    me, enemy = view.me, view.enemies[0]
    kits = [place(kit) for kit in view.kits if kit.wait == 0]

    if me.health < 60 and kits:
        memory["why"] = "fetching a kit"
        force = follow_path(view, min(kits, key=lambda kit: abs(kit - place(me))))
    elif view.senses.visible and view.senses.distance < 1.5 * DUEL_RANGE:
        memory["why"] = "circling the enemy"
        force = orbit(view, enemy, memory)
    else:
        memory["why"] = "following a path to the enemy"
        force = follow_path(view, place(enemy))

    force += 0.8 * avoid_walls(view) + 3 * evade_shells(view)
    return drive(view, force) | aim_gun(view, enemy)


# Steering forces


def follow_path(view, goal):
    """Steers towards the neighbouring tile that is fewest steps from the goal."""
    floor, here = view.floor, place(view.me)
    steps = steps_to(floor, floor.tile_at(goal.real, goal.imag))
    tile = floor.tile_at(here.real, here.imag)
    if steps.get(tile, 0) <= 1:
        return unit(goal - here)
    best = min(open_neighbours(floor, tile), key=steps.get)
    return unit(complex(*floor.centre_of(*best)) - here)


def orbit(view, enemy, memory):
    """Steers round the enemy, and in or out to the duelling range. It turns about at a wall."""
    here = place(view.me)
    inwards = place(enemy) - here
    sideways = unit(inwards) * 1j * memory.setdefault("way round", 1)
    ahead = here + 4 * sideways
    if view.floor.blocked(ahead.real, ahead.imag):
        memory["way round"] *= -1
    return unit(sideways + unit(inwards) * (abs(inwards) - DUEL_RANGE) / 8)


def avoid_walls(view):
    """Each wall nearby pushes, the harder the nearer it is."""
    floor, force = view.floor, 0
    row, column = floor.tile_at(view.me.x, view.me.y)
    for down, across in AROUND:
        if floor.solid[row + down][column + across]:
            away = place(view.me) - complex(*floor.centre_of(row + down, column + across))
            force += unit(away) * max(0, 1 - abs(away) / WALL_ROOM)
    return force


def evade_shells(view):
    """Steers away from where each shell will burst, if the tank would be near there by then."""
    force = 0
    for shell in view.shells:
        burst = place(shell) + complex(shell.dx, shell.dy) * shell.fuse
        then = place(view.me) + velocity(view.me) * shell.fuse / view.rules.shell_speed
        if shell.team != view.me.team and abs(then - burst) < view.rules.splash:
            force += unit(then - burst)
    return force


# From forces to controls


def drive(view, force):
    """Turns towards the force, and slows down while it points elsewhere."""
    error = turn_to(force, view.me.heading)
    return {"throttle": math.cos(math.radians(error)), "steer": error / (view.rules.turn_rate * DECISION)}


def aim_gun(view, enemy):
    """Aims at where the enemy will be. That changes the shell's time of flight, so guess a few times."""
    shot = place(enemy) - place(view.me)
    for _ in range(3):
        shot = place(enemy) + velocity(enemy) * abs(shot) / view.rules.shell_speed - place(view.me)
    next_shot = shot + (velocity(enemy) - velocity(view.me)) * DECISION
    on_target = abs(turn_to(shot, view.me.turret)) < 6
    return {
        "turret": turn_to(next_shot, view.me.turret) / (view.rules.turret_rate * DECISION),
        "range": abs(shot),
        "fire": on_target and view.senses.visible and 4 < abs(shot) < 30,
    }


# Path finding

AROUND = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


@once  # the map never changes, so all rounds can share the steps to each goal
def steps_to(floor, goal):
    """Breadth-first search, outwards from the goal: how many steps each tile is from it."""
    steps, frontier = {goal: 0}, deque([goal])
    while frontier:
        tile = frontier.popleft()
        for neighbour in open_neighbours(floor, tile):
            if neighbour not in steps:
                steps[neighbour] = steps[tile] + 1
                frontier.append(neighbour)
    return steps


def open_neighbours(floor, tile):
    """Yields the neighbours that are not solid. A diagonal one counts unless the step would cut a corner."""
    row, column = tile
    for down, across in AROUND:
        to_row, to_column = row + down, column + across
        if not (floor.solid[to_row][to_column] or floor.solid[to_row][column] or floor.solid[row][to_column]):
            yield to_row, to_column


# Vectors


def place(thing):
    return complex(thing.x, thing.y)


def velocity(tank):
    return complex(tank.vx, tank.vy)


def unit(vector):
    return vector / abs(vector) if vector else 0


def turn_to(vector, angle):
    """Degrees from `angle` to the vector's direction: -180 to 180, positive to the right."""
    return (math.degrees(cmath.phase(vector)) - angle + 180) % 360 - 180

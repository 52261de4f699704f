"""The exercise `qlearning`. Write `update`, `choose` and `learn`. The rest drives a tank by what they learn."""

# The lesson:   mindfield exercise qlearning
# Mark it:      mindfield exercise qlearning THIS_FILE      (add --question 1 for the first question only)
# Watch it:     mindfield exercise qlearning THIS_FILE --watch 1

import math
import random

from mindfield import draw, once

GAME = "tanks"

# The table `q` is a dict of dicts. `q[state][action]` is a number, and `q[state]` has every action as a key.


def update(q, state, action, reward, next_state, done, alpha, gamma):
    """Learns from one step, by changing `q[state][action]`. It returns nothing.

    The agent took `action` in `state`, got `reward`, and reached `next_state`. If `done` is True, that step ended
    the episode, and `next_state` means nothing. `alpha` is the learning rate, and `gamma` is the discount.
    """
    q[state][action] = reward  # it forgets all that it knew, and does not look ahead


def choose(q, state, epsilon):
    """Returns an action. With the chance `epsilon` it is a random one, and otherwise it has the highest value.

    Use Python's `random` module. Of equally good actions, any will do.
    """
    return next(iter(q[state]))  # always the first


def learn(world, episodes, alpha, gamma, epsilon):
    """Plays `episodes` episodes in `world`, learns from every step, and returns the table.

    `world.states` and `world.actions` are lists.
    `world.reset()` starts an episode, and returns its first state.
    `world.step(action)` takes one step, and returns `(next_state, reward, done)`.
    """
    return {
        state: dict.fromkeys(world.actions, 0.0) for state in world.states
    }  # all zeros, and it never plays


# The rest is given. The tank learns in a simple model of the yard, and then drives by its table.

STEPS = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}  # rows down, and columns across
SAFE = 3  # tiles. The sentry does not fire at a tank that is this close.


class Yard:
    """A state is a tile, as (row, column). The sentry looks along its own row, as far as the first wall."""

    def __init__(self, solid, sentry):
        tiles = [
            (row, column) for row, line in enumerate(solid) for column, wall in enumerate(line) if not wall
        ]
        seen = [
            (row, column)
            for row, column in tiles
            if row == sentry[0] and not any(solid[row][min(column, sentry[1]) : max(column, sentry[1])])
        ]
        self.ends = {tile: 20 if abs(tile[1] - sentry[1]) < SAFE else -50 for tile in seen}  # their rewards
        self.states, self.actions = [tile for tile in tiles if tile not in self.ends], list(STEPS)
        self.floor = set(tiles)

    def reset(self):
        self.tile = random.choice(self.states)
        return self.tile

    def step(self, action):
        tile = beside(self.tile, action)
        if tile in self.ends:
            return self.tile, self.ends[tile], True
        if tile in self.floor:
            self.tile = tile
        return self.tile, -1, False


def beside(tile, action):
    return tile[0] + STEPS[action][0], tile[1] + STEPS[action][1]


@once  # so it learns once for all the rounds
def table_for(solid, sentry):
    return learn(Yard(solid, sentry), episodes=1000, alpha=0.5, gamma=0.95, epsilon=0.2)


def control(view, memory):
    me, sentry, floor = view.me, view.enemies[0], view.floor
    if "tile" not in memory:
        memory.update(tile=floor.tile_at(me.x, me.y), sentry=floor.tile_at(sentry.x, sentry.y))
    q = table_for(tuple(map(tuple, floor.solid)), memory["sentry"])
    tile = memory["tile"]  # the one that it is driving to
    if tile in q and math.dist(floor.centre_of(*tile), (me.x, me.y)) < 0.3:
        action = choose(q, tile, 0)
        memory["moves"] = list(q[tile].items())
        memory["why"] = f"its table says that `{action}` is worth {q[tile][action]:.1f}"
        if not floor.blocked(*floor.centre_of(*beside(tile, action))):
            memory["tile"] = beside(tile, action)
    if draw.is_watched():
        show(q, floor)
    shoot = {"fire": view.senses.visible and view.senses.distance < SAFE * floor.tile_size}
    return ["aim", drive(view, *floor.centre_of(*memory["tile"])) | shoot]


def show(q, floor):
    """Colours each tile by its highest value, and draws an arrow for its best action."""
    draw.grid({tile: max(values.values()) for tile, values in q.items()})
    for tile, values in q.items():
        (x, y), (down, across) = floor.centre_of(*tile), STEPS[max(values, key=values.get)]
        wings = [(x + 0.8 * across + side * down, y + 0.8 * down + side * across) for side in (-0.4, 0.4)]
        draw.line(wings[0], (x + 1.25 * across, y + 1.25 * down), wings[1], colour="white")


def drive(view, x, y):
    """Turns on the spot towards a point, and then drives there. It is called ten times a second."""
    across, down = x - view.me.x, y - view.me.y
    if (gap := math.hypot(across, down)) < 0.1:
        return {}
    error = (math.degrees(math.atan2(down, across)) - view.me.heading + 180) % 360 - 180
    throttle = gap / (view.rules.speed / 10) if abs(error) < 3 else 0
    return {"throttle": throttle, "steer": error / (view.rules.turn_rate / 10)}

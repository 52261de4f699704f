"""Utility AI, as the lesson gives it."""

import math

from mindfield import draw

GAME = "squad"


def linear(x, start, end):
    share = (x - start) / (end - start)
    return min(1, max(0, share))


def logistic(x, middle, steepness):
    return 1 / (1 + math.exp(-steepness * (x - middle)))


def score(weight, responses):
    return weight * math.prod(responses)


def choose(scores, current, inertia):
    counted = dict(scores)
    if current is not None:
        counted[current] *= 1 + inertia
    best = max(counted, key=counted.get)
    return best if counted[best] > 0 else None


# The rest is given. It lists what a soldier can do, and what it considers about each option.

INERTIA = 0.2


def options(senses):
    """Each option has its skills, its weight and its responses. A sense that is yes or no is a response already."""
    near = linear(senses.enemy_distance, 22, 10)
    hurt = logistic(senses.energy, 45, -0.1)
    return {
        "flee": (["escape", "shoot"], 1.2, [linear(senses.danger, 1, 2), hurt]),
        "revive": (["revive", "shoot"], 1.0, [senses.partner_down, linear(senses.danger, 2, 0.5)]),
        "heal": (["fetch_energy", "shoot"], 1.0, [hurt, linear(senses.energy_distance, 60, 5)]),
        "restock": (["fetch_ammo", "shoot"], 0.8, [linear(senses.ammo, 20, 0)]),
        "duel": (["dodge", "shoot"], 0.6, [senses.enemy_visible, near, linear(senses.ammo, 0, 5)]),
        "hunt": (["hunt", "shoot"], 0.25, []),
    }


def control(view, memory):
    table = options(view.senses)
    scores = {name: score(weight, responses) for name, (_, weight, responses) in table.items()}
    memory["option"] = chosen = choose(scores, memory.get("option"), INERTIA)
    if draw.is_watched():
        memory.update(moves=list(scores.items()), why=f"it chose to {chosen}")
        show(scores, chosen, *view.position)
    return table[chosen][0] if chosen else None


def show(scores, chosen, x, y):
    """Draws a bar for each score, beside the soldier."""
    for row, (name, value) in enumerate(scores.items()):
        height, colour = y + 1.3 * row - 3, "yellow" if name == chosen else "white"
        draw.text((x + 4, height), name, colour=colour)
        draw.line((x + 6.5, height), (x + 6.5 + 8 * value, height), colour=colour, width=6)

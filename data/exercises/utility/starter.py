"""The exercise `utility`. Write `linear`, `logistic`, `score` and `choose`. The rest runs a soldier with them."""

# The lesson:   mindfield exercise utility
# Mark it:      mindfield exercise utility THIS_FILE      (add --question 1 for the first question only)
# Watch it:     mindfield exercise utility THIS_FILE --watch 1

from mindfield import draw

GAME = "squad"


def linear(x, start, end):
    """Returns a response that goes in a straight line from 0 at `start` to 1 at `end`, and is flat beyond them.

    `end` may be lower than `start`, but they are never equal.
    """
    return 1.0


def logistic(x, middle, steepness):
    """Returns a response that is shaped like an S, and is 0.5 at `middle`. It falls if `steepness` is negative."""
    return 1.0


def score(weight, responses):
    """Returns an option's score. `responses` is a list of numbers from 0 to 1, which may be empty."""
    return weight


def choose(scores, current, inertia):
    """Returns the name of the option to take, or None if every score is 0. Of equal options, any will do.

    `scores` is a dict from names to scores, which you must not change. `current` is the name that was chosen last
    time, or None. With an `inertia` of 0.2, the current option counts 20% more.
    """
    return next(iter(scores))  # always the first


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

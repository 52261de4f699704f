"""Each check makes one tiny input from `rng`, and raises a Mistake if the answer gets it wrong."""

import math

from mindfield.checks import Mistake


def small_turn(answer, rng):
    angle, turn = rng.randint(-90, 90), rng.choice([-1, 1]) * rng.randint(10, 80)
    yours = answer.call("turn_towards", angle, angle + turn)
    if math.isclose(yours, -turn):
        raise Mistake(
            "It turns the wrong way. Subtract where the turret is from where it should be.", right=turn
        )
    if not math.isclose(yours, turn):
        raise Mistake("The turn is the difference between the two angles.", right=turn)


def across_the_back(answer, rng):
    side, before, after = rng.choice([-1, 1]), rng.randint(5, 40), rng.randint(5, 40)
    yours = answer.call("turn_towards", side * (180 - before), -side * (180 - after))
    if not math.isclose(yours, side * (before + after)):
        hint = "It goes the long way round." if abs(yours) > 180 else "The turn does not end at `wanted`."
        raise Mistake(hint, right=side * (before + after))

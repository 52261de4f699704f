"""The checks of `steering`. Each builds its input backwards, from a direction and a distance that it has chosen."""

from mindfield.checks import Mistake

DIRECTIONS = [way * turn for way in (0.6 + 0.8j, 0.8 + 0.6j) for turn in (1, 1j, -1, -1j)]  # of length 1
SPEED = 10


def seek(answer, rng):
    position, velocity, way = point(rng), point(rng), rng.choice(DIRECTIONS)
    distance = rng.choice([5, 15, 20])
    compare(
        answer.call("seek", position, velocity, tidy(position + distance * way), SPEED),
        SPEED * way - velocity,
        (
            SPEED * way,
            "This is the desired velocity. The force is the desired velocity minus the present one.",
        ),
        (SPEED * way + velocity, "Subtract the present velocity from the desired one. Do not add it."),
        (velocity - SPEED * way, "The force is reversed. It is the desired velocity minus the present one."),
        (-SPEED * way - velocity, "This flees. The way to the target is the target minus the position."),
        (way - velocity, "The desired velocity has a length of 1. Its length must be the top speed."),
        (distance * way - velocity, TOO_LONG),
        (SPEED * distance * way - velocity, TOO_LONG),
        otherwise="Find the desired velocity: towards the target, at top speed. Then subtract the present velocity.",
    )
    compare(answer.call("seek", position, velocity, position, SPEED), -velocity, otherwise=ON_TARGET)


def arrive(answer, rng):
    position, velocity, way = point(rng), point(rng), rng.choice(DIRECTIONS)
    slowing = rng.choice([8, 20, 40])
    for share in (rng.choice([0.25, 0.75]), rng.choice([1.5, 2])):  # of `slowing`, to the target
        target = tidy(position + share * slowing * way)
        compare(
            answer.call("arrive", position, velocity, target, SPEED, slowing),
            min(share, 1) * SPEED * way - velocity,
            (
                SPEED * way - velocity,
                "It does not brake. Within `slowing`, the desired speed falls with the distance.",
            ),
            (share * SPEED * way - velocity, "Outside `slowing`, it wants more than its top speed."),
            ((1 - share) * SPEED * way - velocity, "The desired speed must fall near the target, not rise."),
            (
                share * (SPEED * way - velocity),
                "This scales the force, so it never brakes. Scale the desired speed.",
            ),
            (
                min(share, 1) * SPEED * way,
                "This is the desired velocity. Subtract the present one, as in `seek`.",
            ),
            otherwise="The desired speed is 0 on the target, and the top speed from `slowing` metres outwards.",
        )
    compare(
        answer.call("arrive", position, velocity, position, SPEED, slowing), -velocity, otherwise=ON_TARGET
    )


def pursue(answer, rng):
    position, velocity, way = point(rng), point(rng), rng.choice(DIRECTIONS)
    its_velocity, horizon = tidy(rng.choice([5j, -5j]) * way), 3  # it crosses the agent's way
    for seconds in (rng.choice([0.5, 2]), rng.choice([4, 5])):  # that the agent needs to get there
        gap = seconds * SPEED * way
        compare(
            answer.call("pursue", position, velocity, tidy(position + gap), its_velocity, SPEED, horizon),
            towards(gap + min(seconds, horizon) * its_velocity) - velocity,
            (towards(gap) - velocity, "It seeks the place where the target is now, not where it will be."),
            (towards(gap + its_velocity) - velocity, "It always looks one second ahead. " + LOOK_AHEAD),
            (towards(gap + horizon * its_velocity) - velocity, "It looks too far ahead. " + LOOK_AHEAD),
            (towards(gap + seconds * its_velocity) - velocity, "It looks further ahead than `horizon`."),
            (towards(gap + min(2 * seconds, horizon) * its_velocity) - velocity, LOOK_AHEAD),
            otherwise="Move the target on by its velocity times the time, and seek that place. " + LOOK_AHEAD,
        )


def separation(answer, rng):
    position, room = point(rng), 20
    first, second, third = rng.sample(DIRECTIONS[:4], 3)
    near, nearer, far = (tidy(position + step) for step in (15 * first, 5 * second, 30 * third))
    compare(
        answer.call("separation", position, [near], room),
        -0.25 * first,
        (0.25 * first, "This pulls it towards the obstacle. The way out is the position minus the obstacle."),
        (-0.75 * first, "The push grows with the distance. It must be strongest close to the obstacle."),
        (-first, "The push always has a length of 1. It must fade with the distance."),
        (-3.75 * first, "Give the direction a length of 1 before you scale it."),
        otherwise="The push points away from the obstacle. Its length falls from 1 there to 0 at `room` metres.",
    )
    both = -0.25 * first - 0.75 * second
    compare(
        answer.call("separation", position, [near, nearer], room),
        both,
        (both / 2, "This is the mean of the pushes. Return their sum."),
        otherwise="Each obstacle within `room` gives a push. Add them all.",
    )
    hint = "An obstacle that is further away than `room` must neither push nor pull."
    compare(answer.call("separation", position, [far, near], room), -0.25 * first, otherwise=hint)
    compare(
        answer.call("separation", position, [], room), 0j, otherwise="With no obstacles, the sum is zero."
    )


def blend(answer, rng):
    limit, way, weights = 20, rng.choice(DIRECTIONS), [rng.choice([3, 4]), 2]
    for length in (rng.choice([5, 10]), rng.choice([30, 50])):  # of the weighted sum
        first = 5j * way * rng.choice([2, -2])
        forces = [tidy(first), tidy((length * way - weights[0] * first) / weights[1])]
        total, cut = length * way, min(length, limit) * way
        square = complex(*(max(-limit, min(part, limit)) for part in (total.real, total.imag)))
        compare(
            answer.call("blend", forces, weights, limit),
            cut,
            (limit * way, "A sum that is shorter than `limit` must stay as it is."),
            (total, "The sum is longer than `limit`. Cut it to that length."),
            (square, "Cutting x and y separately changes the direction. Cut the length."),
            (total / sum(weights), "This is a weighted mean. Do not divide the sum."),
            (sum(forces), "It leaves out the weights."),
            otherwise="Multiply each force by its weight, and add them. Only then cut the sum to `limit`.",
        )


TOO_LONG = "The desired speed depends on the distance. Give the way to the target a length of 1 first."
ON_TARGET = "On the target the desired velocity is zero, so the force only brakes."
LOOK_AHEAD = "The time is the distance divided by the agent's own top speed, but at most `horizon`."


def compare(yours, right, *known_mistakes, otherwise):
    """Each known mistake is the vector that it leads to, and a hint."""
    if not isinstance(yours, complex | float | int):
        raise Mistake("Return a vector, which is a complex number such as 3 + 4j.", right=tidy(right))
    if not abs(yours - right) < 1e-4:
        hint = next((hint for vector, hint in known_mistakes if abs(yours - vector) < 1e-4), otherwise)
        raise Mistake(hint, yours=tidy(yours), right=tidy(right))


def point(rng):
    return complex(rng.randint(1, 3) * rng.choice([1, -1]), rng.randint(1, 3) * rng.choice([1, -1]))


def towards(vector):
    return SPEED * vector / abs(vector)


def tidy(vector):
    return complex(round(vector.real, 4) + 0, round(vector.imag, 4) + 0)

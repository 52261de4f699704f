"""The checks of `reward`. Each adds up the rewards of two made-up rounds, and the better round must earn more."""

from mindfield.checks import Mistake

HIT = 28  # points of damage


def winning_pays(answer, rng):
    win = round_of("win", rng.randint(15, 25), hits=4, misses=rng.randint(1, 2), taken=2 * HIT)
    compare(
        answer,
        win,
        round_of("loss", rng.randint(5, 8), taken=100),
        "It is better off if it dies at once. The costs of shots and of time must be small beside a win.",
    )
    compare(
        answer,
        win,
        round_of("draw", 60),
        "It is better off if it hides until the time is up. Pay more for a win, and nothing for staying alive.",
    )


def misses_cost(answer, rng):
    seconds, misses = rng.randint(15, 25), rng.randint(12, 15)
    sloppy = round_of("win", seconds, hits=4, misses=misses, taken=HIT)
    compare(
        answer,
        round_of("win", seconds, hits=4, taken=HIT),
        sloppy,
        "A miss costs nothing, so it has no reason to hold its fire. Give `shot` a negative reward.",
    )
    compare(
        answer,
        round_of("win", seconds, hits=4, taken=2 * HIT),
        sloppy,
        "Shots are too cheap to show beside the other rewards. A dozen misses must cost more than being hit once.",
    )


def hits_pay(answer, rng):
    seconds = rng.randint(10, 20)
    compare(
        answer,
        round_of("loss", seconds, hits=rng.randint(1, 3), taken=100),
        round_of("loss", seconds, taken=100),
        "A hit does not earn more than the shot costs. A beginner loses anyway, so it will learn never to fire. "
        f"A hit earns {HIT} times `damage_dealt`.",
    )


def damage_hurts(answer, rng):
    seconds = rng.randint(15, 25)
    compare(
        answer,
        round_of("win", seconds, hits=4),
        round_of("win", seconds, hits=4, taken=rng.randint(2, 3) * HIT),
        "Being hit costs nothing, so it learns to rush in. Rewards are added, so a cost is a negative number.",
    )


def round_of(result, seconds, hits=0, misses=0, taken=0):
    """Returns the round in words, and how often it earns each reward."""
    words = f"a {result} in {seconds} s, with {hits} hits, {misses} misses and {taken} damage taken"
    counts = {
        "damage_dealt": min(hits * HIT, 100),
        "damage_taken": taken,
        "shot": hits + misses,
        "second": seconds,
    }
    return words, counts if result == "draw" else {result: 1} | counts


def compare(answer, better, worse, hint):
    rewards, totals, sums = answer.settings, [], []
    answer.describe(f"Round A: {better[0]}.\nRound B: {worse[0]}.")
    for letter, (_, counts) in zip("AB", (better, worse), strict=True):
        parts = {name: count * rewards[name] for name, count in counts.items() if count}
        totals.append(sum(parts.values()))
        sums.append(
            f"{letter} earns {totals[-1]:g}: " + ", ".join(f"{name} {part:g}" for name, part in parts.items())
        )
    if totals[0] <= totals[1]:
        raise Mistake(hint, yours="\n".join(sums), right="A earns more than B.")

"""The checks of `utility`."""

import math

import numpy as np

from mindfield.checks import Mistake

OPTIONS = ["attack", "flee", "heal"]


def compare(yours, right, wrong, otherwise):
    """`wrong` has what each usual mistake would return, by its explanation."""
    if not isinstance(yours, int | float):
        raise Mistake("Return one number.", right=round(right, 4))
    if not math.isclose(yours, right, abs_tol=1e-6):
        named = (hint for hint, value in wrong.items() if math.isclose(yours, value, abs_tol=1e-6))
        raise Mistake(next(named, otherwise), yours=round(yours, 4), right=round(right, 4))


def linear_curve(answer, rng):
    low, step = rng.randint(1, 9), rng.choice((2, 4, 5))
    high = low + 5 * step
    for start, end in ((low, high), (high, low)):
        for x in (low + rng.randint(1, 4) * step, low - step, high + step):
            right = float(np.interp(x, (low, high), (start > end, start < end)))
            wrong = {
                "It goes the wrong way. The response is 0 at `start` and 1 at `end`, whichever is larger.": 1
                - right,
                "Measure from `start`, and not from 0.": x / (end - start),
            }
            otherwise = "Find how far x has come from `start`, as a share of the whole way to `end`."
            if not low < x < high:
                otherwise = "Beyond its ends the curve is flat. A response is never below 0 or above 1."
            compare(answer.call("linear", x, start, end), right, wrong, otherwise)


def logistic_curve(answer, rng):
    middle = rng.randint(10, 30)
    for steepness in (rng.choice((0.2, 0.5)), -0.3):
        x = middle + rng.choice((-4, -2, 3, 5))
        right = (1 + math.tanh(steepness * (x - middle) / 2)) / 2
        wrong = {
            "It goes the wrong way. Look at the signs: with a positive `steepness`, it rises.": 1 - right,
            "It does not use `steepness`.": (1 + math.tanh((x - middle) / 2)) / 2,
        }
        otherwise = "Follow the lesson's formula, and take care with its brackets."
        compare(answer.call("logistic", x, middle, steepness), right, wrong, otherwise)


def option_score(answer, rng):
    weight, pair = rng.choice((0.6, 2, 3)), rng.sample((0.2, 0.5, 0.7, 0.9), 2)
    for responses in (pair, [*pair, 0.0], []):
        right = float(np.prod([weight, *responses]))
        added = "It adds the responses or takes their mean. Multiply them, so that a 0 rules the option out."
        wrong = {"It leaves out the weight.": right / weight}
        otherwise = "Multiply the weight by every response. A response of 0 counts too."
        if not responses:
            otherwise = "An option with no responses scores just its weight."
        yours = answer.call("score", weight, responses)
        total = sum(responses)
        if responses and yours in (weight * total, weight + total, weight * (total / len(responses))):
            otherwise = added
        compare(yours, right, wrong, otherwise)


def choice_and_scores(code, scores, current, inertia):
    """Runs in the answer's process."""
    return code.choose(scores, current, inertia), scores


def expect(answer, scores, current, inertia, right, hint):
    answer.describe(f"choose({scores}, {current=}, {inertia=})")
    yours, afterwards = answer.run(choice_and_scores, scores, current, inertia)
    if yours is not None and yours not in OPTIONS:
        raise Mistake("Return the option's name, and not its score.", yours=repr(yours), right=repr(right))
    if yours != right:
        raise Mistake(hint, yours=repr(yours), right=repr(right))
    if afterwards != scores:
        raise Mistake("It changes `scores`. Work on a copy.", yours=f"It leaves the scores as {afterwards}.")


def best_option(answer, rng):
    values = sorted(each / 10 for each in rng.sample(range(1, 10), 3))
    for turn in range(3):
        names = OPTIONS[turn:] + OPTIONS[:turn]
        scores = dict(sorted(zip(names, values, strict=True)))
        expect(
            answer,
            scores,
            None,
            0,
            names[-1],
            "Take the option with the highest score. Compare scores, not names.",
        )
    hint = "An option that scores 0 is never taken. If they all do, return None."
    expect(answer, dict.fromkeys(OPTIONS, 0.0), None, 0, None, hint)


def inertia(answer, rng):
    current, other, third = rng.sample(OPTIONS, 3)
    bonus, base = rng.choice((0.2, 0.3, 0.5)), rng.choice((0.2, 0.4))
    stay = (
        "The other option is only a little better, so stay. Multiply the current one's score by 1 + inertia."
    )
    switch = (
        "The other option is clearly better, so switch. Inertia multiplies the score, and is not added to it."
    )
    for own, rival, right, hint in [
        (base, base * (1 + 0.8 * bonus), current, stay),
        (base, base * (1 + 1.2 * bonus), other, switch),
        (0.0, 0.05, other, "An option that scores 0 is never taken, even if it is the current one."),
        (0.0, 0.0, None, "If every score is 0, return None, even if there is a current option."),
    ]:
        scores = dict(sorted({current: own, other: round(rival, 3), third: 0.0}.items()))
        expect(answer, scores, current, bonus, right, hint)

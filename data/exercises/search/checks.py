"""The checks of `search`. They give `beam_search` small trees, in which a position is a word."""

import string

from mindfield.checks import Mistake

START = "*"


def longest_plan(answer, rng):
    """The beam has room for everything. The deepest branch is neither the first, the last nor the most promising."""
    a, b, c, d, e, f, g = rng.sample(string.ascii_lowercase, 7)
    promises = {a: 9, b: 2, c: 5, a + d: 8, b + e: 1, c + g: 3, b + e + f: 0}
    plan, _ = search(answer, promises, width=10)
    check_plan(plan, promises, "It misses the deepest branch. Take the steps of every position in the beam.")
    plan, _ = search(answer, {}, width=10)
    if plan not in ([], ()):
        raise Mistake("If there is no step at all, the plan is an empty list.", yours=plan, right=[])


def best_few(answer, rng):
    """It chooses the positions that belong in the beam first, and then gives them the highest promises."""
    width, letters = rng.choice([2, 3]), iter(rng.sample(string.ascii_lowercase, 26))
    first = [next(letters) for _ in range(width + 1)]
    kept = rng.sample(first, width)
    second = [word + next(letters) for word in first for _ in range(width if word == kept[-1] else 1)]
    kept += [word for word in second if word[0] == kept[-1]]  # the best are all from the beam's worst
    scores = iter(sorted(rng.sample(range(1, 100), len(first + second)), reverse=True))
    ranked = {word: next(scores) for word in dict.fromkeys([*kept, *first, *second])}
    promises = {word: ranked[word] for word in first + second}

    plan, expanded = search(answer, promises, width)
    yours, right = expanded - {START}, set(kept)
    if yours != right:
        if len(yours & set(first)) > width:
            hint = "The beam is too wide. After each step, keep only `width` positions."
        elif len(yours & set(first)) < width:
            hint = "The beam is too narrow. Keep `width` positions, and take the steps of each."
        elif yours & set(first) == set(sorted(first, key=promises.get)[:width]):
            hint = "It keeps the least promising positions. Higher is better, and `sorted` puts the lowest first."
        elif yours & set(first) != right & set(first):
            hint = "It does not choose the positions by their promise."
        else:
            hint = "Put the next positions of the whole beam in one list, and keep the best `width` of that list."
        raise Mistake(
            hint, yours=f"It took the steps of {listed(yours)}", right=f"The steps of {listed(right)}"
        )
    check_plan(plan, promises, "It keeps the right positions, but returns a plan from an earlier beam.")


def no_twins(answer, rng):
    """Two orders lead to one position. If both stay in the beam, there is no room for the way on."""
    a, b, c, d, e = rng.sample(string.ascii_lowercase, 5)
    promises = {a: 9, b: 8, a + b: 7, a + c: 3, b + a: 7, b + d: 5, b + d + e: 1}
    plan, expanded = search(answer, promises, width=2)
    hint = "Drop positions with equal keys first, and only then cut the list to `width`."
    if {a + b, b + a} <= expanded:
        hint = f"The same position is in the beam twice. {hint}"
    check_plan(plan, promises, hint)


def search(answer, promises, width):
    """Returns the answer's plan, and the positions whose steps it asked for."""
    lines = [f"{'  ' * len(word)}{word}: promise {promises[word]}" for word in sorted(promises)]
    answer.describe(
        f"width={width}. A step adds a letter, and its moves are 'pay' and that letter.\n"
        + "Words with the same letters have the same key.\n"
        + "\n".join([f"{START} (the start)", *lines])
    )
    return answer.run(spy, promises, width)


def spy(code, promises, width):
    """Runs in the answer's process."""
    expanded = set()

    def steps(position):
        expanded.add(position)
        return [(word, ["pay", word[-1]]) for word in promises if (word[:-1] or START) == position]

    plan = code.beam_search(START, steps, lambda word: promises.get(word, 0), frozenset, width)
    return plan, expanded


def check_plan(plan, promises, too_short):
    plans = [[move for letter in word for move in ("pay", letter)] for word in ["", *promises]]
    longest = max(plans, key=len)
    if not isinstance(plan, list | tuple) or list(plan) not in plans:
        hint = (
            "These are not the moves from the start to one position, in one flat list. Give each position in the "
            "beam a plan of its own: `plan + moves` makes a new list, but `plan += moves` changes a shared one."
        )
        raise Mistake(hint, yours=plan, right=longest)
    if len(plan) < len(longest):
        hint = too_short if plan else "The last beam is always empty. Return a plan from the one before it."
        raise Mistake(hint, yours=plan, right=longest)


def listed(words):
    return ", ".join(sorted(words, key=lambda word: (len(word), word))) or "the start only"

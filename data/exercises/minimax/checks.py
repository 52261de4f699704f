"""The checks of `minimax`. Each plays on a tiny tree, in which a position is named by the moves that lead to it."""

import math

from ai.search import minimax as reference
from mindfield.checks import Mistake

WHOLE = 9  # deeper than any of the trees


class Tree:
    """`values` has a number for each position. The start is "", and "ba" is the position after b and then a."""

    def __init__(self, values, name="", valued=None):
        self._values, self._name = values, name
        self._valued = [] if valued is None else valued

    def moves(self):
        return [move for move in "abc" if self._name + move in self._values]

    def after(self, move):
        if move not in self.moves():
            raise ValueError(f"{move!r} is not one of this position's moves, which are {self.moves()}")
        return Tree(self._values, self._name + move, self._valued)

    def value(self):
        self._valued.append(self._name)
        return self._values[self._name]

    def __repr__(self):
        return f"<the position {self._name or 'at the start'}>"


class Walk:
    """The same tree for `ai.search`, which maximises for seat 0. `turns` has the seat that moves at each level."""

    def __init__(self, values, turns, name=""):
        self.values, self.turns, self.name = values, turns, name

    @property
    def seat(self):
        return self.turns[(len(self.name) - 1) % len(self.turns)] if self.name else 0

    def clone(self):
        return Walk(self.values, self.turns, self.name)

    def legal(self):
        return Tree(self.values, self.name).moves()

    def apply(self, move):
        self.name += move


def value_of(values, depth, maximising, alternate=True):
    """`ai.search` always moves first, so a rival who moves first is searched as you, with the signs changed."""
    sign = 1 if maximising else -1
    if depth <= 0:
        return values[""]
    start = Walk(values, (1, 0) if alternate else (0,))
    return sign * reference(start, depth, lambda walk: sign * values[walk.name]).value


def random_tree(rng, depth, ends_early=0.0):
    """No two values are equal, so it never matters how an answer treats a tie."""
    names = [""]
    for name in names:
        if len(name) < depth and not (name and rng.random() < ends_early):
            names += [name + move for move in "abc"[: rng.choice((2, 3)) if depth < 3 else 2]]
    return dict(zip(names, rng.sample(range(-20, 50), len(names)), strict=True))


def below(values, top):
    """The part of the tree that starts at the position `top`."""
    return {name.removeprefix(top): value for name, value in values.items() if name.startswith(top)}


def picture(values, call, maximising):
    lines = [call, "Each number is that position's own value(), and not its minimax value."]
    for name in sorted(values):
        mover = "you move" if (len(name) % 2 == 0) == maximising else "the rival moves"
        note = f"  ({mover})" if name + "a" in values else ""
        lines.append(f"{'    ' * len(name)}{name or 'start'}: {values[name]}{note}")
    return "\n".join(lines)


def search(code, function, values, *arguments):
    """Runs in the answer's process. It returns the result, and the positions whose value was asked for."""
    valued = []
    return getattr(code, function)(Tree(values, "", valued), *arguments), valued


def ask(answer, function, values, depth, maximising):
    note = "  (this depth reaches the end of the game)" if depth == WHOLE else ""
    answer.describe(picture(values, f"{function}(start, {depth}, {maximising}){note}", maximising))
    return answer.run(search, function, values, depth, maximising)


def wrong_values(values, depth, maximising):
    """What the usual mistakes would return, each with its explanation."""
    return [
        (values[""], "This is the value() of the start. Look at the positions that its moves lead to."),
        (
            value_of(values, depth, True, alternate=False),
            "Both players take the highest value here. On the rival's turn, take the lowest.",
        ),
        (
            value_of(values, depth, False, alternate=False),
            "Both players take the lowest value here. On your turn, take the highest.",
        ),
        (
            value_of(values, depth, not maximising),
            "The players are swapped. When `maximising` is True, it is your turn, so take the highest value.",
        ),
    ]


def compare(yours, right, wrong, otherwise):
    if yours == right:
        return
    if yours is None:
        hint = "It returned None. Is there a `return` for your turn, and one for the rival's?"
    elif isinstance(yours, bool) or not isinstance(yours, int | float):
        hint = "Return one number: the value of the position, without a move."
    elif math.isinf(yours):
        hint = "A position without moves ends the game, even if there is depth left. Return its value()."
    else:
        hint = next((hint for value, hint in wrong if value == yours), otherwise)
    raise Mistake(hint, yours=yours, right=right)


def all_differ(right, wrong):
    """Only a tree on which each mistake gives another value can tell the mistakes apart."""
    return len({right, *(value for value, _ in wrong)}) == len(wrong) + 1


def whole_tree(answer, rng):
    maximising = rng.random() < 0.6
    while True:
        values = random_tree(rng, rng.choice((2, 2, 3)), ends_early=0.2)
        right, wrong = value_of(values, WHOLE, maximising), wrong_values(values, WHOLE, maximising)
        if all_differ(right, wrong):
            break
    yours, _ = ask(answer, "minimax", values, WHOLE, maximising)
    compare(yours, right, wrong, "Search each move to the end of the game. The players take turns.")


def depth_limit(answer, rng):
    depth = rng.choice((1, 2))
    while True:
        values = random_tree(rng, depth + 2)
        right = value_of(values, depth, True)
        wrong = [
            (
                value_of(values, WHOLE, True),
                "It searches to the end. Each move must use up 1 of the `depth`.",
            ),
            (value_of(values, depth + 1, True), "It looks one move too far. At depth 0, return value()."),
            (
                value_of(values, depth - 1, True),
                "It stops too soon. At depth 1, it must still try each move.",
            ),
        ]
        if all_differ(right, wrong):
            break
    yours, _ = ask(answer, "minimax", values, depth, True)
    wrong += wrong_values(values, depth, True)
    compare(yours, right, wrong, "After `depth` moves, use value(), even if the game goes on.")


def same_value(answer, rng):
    maximising, height = rng.random() < 0.6, rng.choice((2, 3, 4))
    values, depth = random_tree(rng, height, ends_early=0.15), rng.choice((max(2, height - 1), WHOLE))
    yours, valued = ask(answer, "alpha_beta", values, depth, maximising)
    right = value_of(values, depth, maximising)
    if yours != right and valued != [""] and (missed := needed(values, depth, maximising) - set(valued)):
        wrong, hint = [], pruned_too_much(missed)
    else:
        wrong = wrong_values(values, depth, maximising)
        hint = "Return the best value among the moves that were tried, also when you stop early."
    if any(len(name) > depth for name in valued):
        hint = "It looks too far ahead. The depth limit works just as in `minimax`."
    compare(yours, right, wrong, hint)


def pruned_too_much(missed):
    return (
        f"It never asked for the value of {', '.join(sorted(missed))}, which could matter. It may prune on the wrong "
        "bound. On your turn, raise only alpha, and stop when it reaches beta. On the rival's turn, lower only beta, "
        "and stop when it reaches alpha. Check too that it stops at the same depth as `minimax`."
    )


def needed(values, depth, maximising, reach=WHOLE):
    """The leaves that a search from left to right cannot skip, found from minimax values and not by pruning.

    On the way to a leaf, each player passes some earlier moves, which they could have made instead. The leaf
    cannot matter if your best such move is worth as much as the rival's best. A search that forgets its bounds
    compares only moves that are within `reach` levels of each other.
    """

    def matters(leaf):
        passed = {True: [], False: []}
        for level, move in enumerate(leaf):
            yours = (level % 2 == 0) == maximising
            for earlier in "abc"[: "abc".index(move)]:
                rest = below(values, leaf[:level] + earlier)
                passed[yours].append((level, value_of(rest, depth - level - 1, not yours)))
        return not any(
            alpha >= beta and abs(high - low) <= reach
            for high, alpha in passed[True]
            for low, beta in passed[False]
        )

    ends = (name for name in values if len(name) == depth or (len(name) < depth and name + "a" not in values))
    return set(filter(matters, ends))


def pruned_branches(answer, rng):
    maximising, depth = rng.random() < 0.5, rng.choice((2, 4))
    while True:
        values = random_tree(rng, depth)
        leaves = {name for name in values if len(name) == depth}
        right, shallow = needed(values, depth, maximising), needed(values, depth, maximising, reach=1)
        if right != (leaves if depth == 2 else shallow):
            break
    result, valued = ask(answer, "alpha_beta", values, depth, maximising)
    yours = set(valued) & leaves
    if yours == right:
        compare(result, value_of(values, depth, maximising), [], "It prunes well, but returns a wrong value.")
        return
    if not yours:
        hint = "It does not reach the leaves. Make question 3 pass first."
    elif right - yours:
        hint = pruned_too_much(right - yours) + " Try the moves in the order of moves()."
    elif yours == leaves and depth == 2:
        whose = "the rival's" if maximising else "your"
        hint = (
            f"It prunes nothing on {whose} turn. "
            "Pass alpha and beta down to each call, update one of them after each move, and stop when alpha >= beta."
        )
    else:
        hint = (
            f"It could have skipped {', '.join(sorted(yours - right))}. Pass both bounds down to each call, since "
            "a bound from far above can prune too. A bound may only get tighter: alpha rises, and beta falls. "
            "Stop also when they are equal."
        )
    shown = (f"It asks for the value of {', '.join(sorted(each)) or 'no leaf'}." for each in (yours, right))
    raise Mistake(hint, yours=next(shown), right=next(shown))


def best_move(answer, rng):
    depth = rng.choice((2, 2, 3))

    def choice(depth, maximising=False, alternate=True):
        worth = {move: value_of(below(values, move), depth - 1, maximising, alternate) for move in moves}
        return max(moves, key=worth.get), worth

    while True:
        values = random_tree(rng, depth + 1)
        moves = Tree(values).moves()
        right, worth = choice(depth)
        if right not in (choice(1)[0], choice(depth, True)[0]):
            break
    answer.describe(picture(values, f"best_move(start, {depth})", True))
    yours, valued = answer.run(search, "best_move", values, depth)
    looked = max(map(len, valued), default=0)
    if yours == right and looked <= depth:
        return
    if yours is None:
        hint = "It returned None. Check the `return`, and start at -math.inf: every move may be below 0."
    elif yours not in moves:
        hint = "Return the move itself, which is one of position.moves(), and not its value."
    elif looked < depth:
        hint = (
            f"It looks {looked} ahead, and not {depth}. Search the position after each move, with depth - 1."
        )
    elif looked > depth:
        hint = (
            "It looks too far. Your own move uses up 1 of the depth, so search what follows with depth - 1."
        )
    else:
        hint = (
            "After your move it is the rival's turn, so search with maximising=False. Then take the highest."
        )
    listed = ", ".join(f"{move} is worth {value}" for move, value in worth.items())
    raise Mistake(hint, yours=repr(yours), right=f"{right!r}, because {listed}")

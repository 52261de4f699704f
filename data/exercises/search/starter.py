"""The exercise `search`. Rewrite the three functions above the line; the rest makes the moves that they find."""

# The lesson:   mindfield exercise search
# Mark it:      mindfield exercise search THIS_FILE
# One question: mindfield exercise search THIS_FILE --question 1
# Watch it:     mindfield exercise search THIS_FILE --watch 1

from mindfield import draw

GAME = "hexwar"

WIDTH = 8


def beam_search(start, steps, promise, key, width):
    """Returns the moves, in one list, of the plan with the most steps that a beam of `width` positions finds.

    It must work for any kind of position, so it knows them only through these functions:
    `steps(position)` gives a list of pairs: a next position, and the list of moves that leads to it.
    `promise(position)` is a number, and higher is better.
    `key(position)` is equal for two positions that are the same. You can put it in a set or a dict.
    """
    position, plan = start, []
    while options := steps(position):  # always the first step, and never a look at the others
        position, moves = options[0]
        plan = plan + moves
    return plan


def conquests(board, me):
    """Returns a list of the ways to take one more hex. Each is a pair: the board afterwards, and the list of moves.

    `board.legal()` lists moves, with `end_turn` first. Each has an `action`, a `source` and a `target`, which
    are numbers of hexes. These actions matter:
      "move":        the unit on `source` goes to `target`.
      "buy_soldier": the region whose capital is on `source` puts a new soldier on `target`.
      "upgrade":     the unit on `source`, which is also the `target`, becomes one stronger.
    `board.hexes[n]` has an `owner`, a `piece` (such as "empty", "soldier", "knight" or "king"), a `defence`,
    a `region` (the hex of its capital), and whether a unit there is `ready`.
    """
    # These are single moves, so it never pays for an upgrade.
    return [
        (after(board, move), [move]) for move in board.legal()[1:] if board.hexes[move.target].owner != me
    ]


def promise(board, me):
    """Returns a number that is higher if more can still be taken. Each of `board.regions` has `owner` and `money`."""
    return 0


# ---- The rest is given. You may use `after`. ----


def after(board, move):
    """Returns the position that a move leads to. `board` stays as it is."""
    board = board.clone()
    board.apply(move)
    return board


def control(view, memory):
    if "plan" not in memory:
        tries = memory["tries"] = {}  # how often the search tried to take each hex

        def steps(board):
            found = list(conquests(board, view.me))
            for _, moves in found:
                tries[moves[-1].target] = tries.get(moves[-1].target, 0) + 1
            return found

        plan = beam_search(
            view.board, steps, lambda board: promise(board, view.me), lambda board: tuple(board.hexes), WIDTH
        )
        memory["plan"] = list(plan)
        memory["why"] = f"it tried {sum(tries.values())} conquests, and planned {len(plan)} moves"
    if draw.is_watched():
        draw.grid(memory["tries"])
        for move in memory["plan"]:
            if view.board.hexes[move.target].owner != view.me:
                draw.circle(move.target, 0.45, colour="white")
    return memory["plan"].pop(0) if memory["plan"] else None

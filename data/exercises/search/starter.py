"""The exercise `search`. Rewrite `plan_turn`; `control` makes the moves that it returns."""

# The lesson:   mindfield exercise search
# Mark it:      mindfield exercise search THIS_FILE
# Watch it:     mindfield exercise search THIS_FILE --watch 1

GAME = "hexwar"


def plan_turn(board, me):
    """The moves of the whole turn, in order.

    `board.legal()` lists moves, with `end_turn` first. Each has an `action`, a `source` and a `target`.
    `board.hexes[n]` has an `owner`, a `piece`, a `defence`, and whether a unit there is `ready`.
    `board.regions` have an `owner` and `money`.
    """
    plan = []
    while True:  # looks one move ahead, so it never pays for an upgrade
        gains = [move for move in board.legal()[1:] if land(after(board, move), me) > land(board, me)]
        if not gains:
            return plan
        plan.append(gains[0])
        board = after(board, gains[0])


def after(board, move):
    """The position that a move leads to. `board` stays as it is."""
    board = board.clone()
    board.apply(move)
    return board


def land(board, me):
    return sum(place.owner == me for place in board.hexes)


def control(view, memory):
    if "plan" not in memory:
        memory["plan"] = plan_turn(view.board, view.me)
        memory["why"] = f"it planned {len(memory['plan'])} moves"
    return memory["plan"].pop(0) if memory["plan"] else None

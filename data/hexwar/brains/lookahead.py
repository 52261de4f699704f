"""Python that uses no skills: it tries moves on a copy of the board, and makes the one that leads furthest.

A turn is many moves by one player, so this is no minimax but a beam search through its own moves.
Looking two ahead finds plans whose first step only costs, such as raising a soldier to a knight
that then takes a guarded hex.
"""

GAME = "hexwar"

DEPTH = 2  # moves; each one more makes it several times slower
BEAM = 3  # how many of the best moves are looked into further
EFFORT = 0.01  # the cost of any move, so that it ends its turn when nothing helps
LATER = 0.9  # a gain at the next move counts for a little less than one now


def control(view, memory):
    gains = search(view.board, view.me, DEPTH)
    best = max(gains, key=gains.get)
    memory["moves"] = list(gains.items())  # the inspector lists the best of these
    memory["why"] = "no move gains anything" if best.action == "end_turn" else f"{best} gains most"
    return best


def search(board, me, depth):
    """Returns what each move gains, with the best moves that can follow it. Ending the turn gains nothing."""
    end_turn, *moves = board.legal()
    now, gains, futures = evaluate(board, me), {}, {}
    for move in moves:
        if worth_trying(board, move):
            futures[move] = board.clone()
            futures[move].apply(move)
            gains[move] = evaluate(futures[move], me) - now - EFFORT

    if depth > 1:
        best = sorted(gains, key=gains.get, reverse=True)[:BEAM]
        # An upgrade never looks good by itself, so a few get a place in the beam regardless.
        upgrades = [move for move in gains if move.action == "upgrade" and move not in best][:BEAM]
        for move in best + upgrades:
            if not futures[move].winners:
                gains[move] += LATER * max(search(futures[move], me, depth - 1).values())
    return {end_turn: 0} | gains


def worth_trying(board, move):
    """Most legal moves only shuffle units about at home. Leaving them out makes the search much quicker."""
    target = board.hexes[move.target]
    if move.action == "upgrade":
        return target.ready
    return target.owner != board.seat or target.piece in ("tree", "grave")


def evaluate(board, me):
    """Scores the position for `me`, roughly in hexes. This is the place to experiment."""
    if board.winners:
        return 1000 if me in board.winners else -1000
    score = 0
    for region in board.regions:
        worth = region.size + 0.5 * region.income + 0.02 * region.money - 0.05 * region.upkeep - 1
        if region.money + 2 * (region.income - region.upkeep) < 0:
            worth -= 2 + region.upkeep  # its units will starve within two turns
        score += worth if region.owner == me else -0.6 * worth
    return score

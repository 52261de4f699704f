"""Python that uses no skills: it tries moves on a copy of the board, and makes the one that leads furthest.

A turn is many moves by one player, so this is no minimax but a beam search through its own moves.
Looking two ahead finds plans whose first step only costs, such as raising a soldier to a knight
that then takes a guarded hex.
"""

GAME = "hexwar"

DEPTH = 2  # moves; the time grows with BEAM to the power of DEPTH - 1
BEAM = 3  # how many of the best moves are looked into further
HASTE = 0.01  # a move must gain at least this, so that a gain now beats the same gain later


def control(view, memory):
    scored = search(view.board, view.me, DEPTH)
    memory["moves"] = [(move, score) for score, move in scored]  # the inspector lists these
    gain, move = scored[0]
    memory["why"] = "no move gains anything" if move.action == "end_turn" else f"{move} gains {gain:.1f}"
    return move


def search(board, me, depth):
    """Each move with what it gains, the best first. Ending the turn gains nothing, and is always there."""
    now, scored, futures = evaluate(board, me), {}, {}
    for move in filter(lambda move: worth_trying(board, move), board.legal()):
        futures[move] = board.clone()
        futures[move].apply(move)
        scored[move] = evaluate(futures[move], me) - now - HASTE

    if depth > 1:
        best = sorted(scored, key=scored.get, reverse=True)[:BEAM]
        investments = [move for move in scored if move.action == "upgrade" and board.hexes[move.source].ready]
        for move in dict.fromkeys(best + investments[:BEAM]):
            if not futures[move].winners:
                scored[move] += 0.9 * search(futures[move], me, depth - 1)[0][0]

    end_turn = board.legal()[0]
    return sorted(
        [(0, end_turn), *((gain, move) for move, gain in scored.items())], key=lambda pair: -pair[0]
    )


def worth_trying(board, move):
    """Most legal moves only shuffle units about at home. Leaving them out makes the search much quicker."""
    if move.action in ("end_turn", "upgrade"):
        return move.action == "upgrade"
    target = board.hexes[move.target]
    if move.action == "buy_tower":
        return target.defence < 2 and any(board.hexes[at].owner != target.owner for at in target.neighbours)
    return target.owner != board.seat or target.piece in ("tree", "grave")


def evaluate(board, me):
    """How good the position is for `me`, in hexes or thereabouts. This is the place to experiment."""
    if board.winners:
        return 1000 if me in board.winners else -1000
    score = 0
    for region in board.regions:
        worth = region.size + 0.5 * region.income + 0.02 * region.money - 0.05 * region.upkeep - 1
        if region.money + 2 * (region.income - region.upkeep) < 0:
            worth -= 2 + region.upkeep  # its units will starve within two turns
        score += worth if region.owner == me else -0.6 * worth
    return score

"""A beam search over conquests."""

GAME = "hexwar"

WIDTH = 8
WORTH = {"soldier": 8, "knight": 16, "king": 24}


def control(view, memory):
    if "plan" not in memory:
        memory["plan"] = plan_turn(view.board, view.me)
    return memory["plan"].pop(0) if memory["plan"] else None


def plan_turn(board, me):
    """Each step takes one hex, so the plan that lasts longest takes the most."""
    beam = [(board, [])]
    while True:
        found = {}
        for position, plan in beam:
            for result, moves in conquests(position, me, set()):
                found.setdefault(tuple(result.hexes), (result, plan + moves))
        if not found:
            return beam[0][1]
        beam = sorted(found.values(), key=lambda entry: promise(entry[0], me), reverse=True)[:WIDTH]


def conquests(board, me, taken, unit=None):
    """The cheapest way for each region to take each hex that is not `taken`, with `unit` if one is given."""
    moves = [move for move in board.legal()[1:] if unit in (None, move.source)]
    for move in moves:
        prize = (board.hexes[move.source].region, move.target)
        if board.hexes[move.target].owner != me and prize not in taken:
            taken.add(prize)
            yield after(board, move), [move]
    upgrades = [move for move in moves if move.action == "upgrade" and board.hexes[move.target].ready]
    recruits = {
        move.source: move
        for move in moves
        if move.action == "buy_soldier" and board.hexes[move.target][3:5] == (me, "empty")
    }
    for move in [*upgrades, *recruits.values()]:
        for result, rest in conquests(after(board, move), me, set(taken), move.target):
            yield result, [move, *rest]


def promise(board, me):
    units = sum(WORTH[place.piece] for place in board.hexes if place.owner == me and place.ready)
    money = sum(region.money for region in board.regions if region.owner == me)
    return units + money + 2 * sum(place.owner != me and place.defence == 0 for place in board.hexes)


def after(board, move):
    board = board.clone()
    board.apply(move)
    return board

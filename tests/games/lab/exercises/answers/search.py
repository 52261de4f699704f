"""A beam search over conquests."""

from mindfield import draw

GAME = "hexwar"

WIDTH = 8
WORTH = {"soldier": 8, "knight": 16, "king": 24}


def beam_search(start, steps, promise, key, width):
    beam = [(start, [])]
    while True:
        found = {}
        for position, plan in beam:
            for result, moves in steps(position):
                found.setdefault(key(result), (result, plan + moves))
        if not found:
            return beam[0][1]
        beam = sorted(found.values(), key=lambda entry: promise(entry[0]), reverse=True)[:width]


def conquests(board, me, taken=(), unit=None):
    """The cheapest way for each region to take each hex that is not `taken`, with `unit` if one is given."""
    taken, hexes = set(taken), board.hexes
    moves = [move for move in board.legal()[1:] if unit in (None, move.source)]
    for move in moves:
        prize = (hexes[move.source].region, move.target)
        if hexes[move.target].owner != me and prize not in taken:
            taken.add(prize)
            yield after(board, move), [move]
    upgrades = [move for move in moves if move.action == "upgrade" and hexes[move.target].ready]
    recruits = {
        move.source: move
        for move in moves
        if move.action == "buy_soldier" and hexes[move.target][3:5] == (me, "empty")
    }
    for move in [*upgrades, *recruits.values()]:
        for result, rest in conquests(after(board, move), me, taken, move.target):
            yield result, [move, *rest]


def promise(board, me):
    units = sum(WORTH[place.piece] for place in board.hexes if place.owner == me and place.ready)
    money = sum(region.money for region in board.regions if region.owner == me)
    return units + money + 2 * sum(place.owner != me and place.defence == 0 for place in board.hexes)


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

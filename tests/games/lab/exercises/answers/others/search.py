"""A recursive beam search, whose conquests are found one strength after another."""

from mindfield import draw

GAME = "hexwar"

WIDTH = 10
STRENGTH = {"soldier": 1, "knight": 2, "king": 3}


def beam_search(start, steps, promise, key, width):
    def deepen(beam):
        children = [(child, [*plan, *moves]) for parent, plan in beam for child, moves in steps(parent)]
        children.sort(key=lambda child: promise(child[0]))
        best, keys = [], set()
        while children and len(best) < width:
            child = children.pop()
            if key(child[0]) not in keys:
                keys.add(key(child[0]))
                best.append(child)
        return deepen(best) if best else beam[-1][1]

    return deepen([(start, [])])


def conquests(board, me):
    hexes, cheapest = board.hexes, {}
    waiting = [(board, [], None)]  # a position, its moves, and the unit that they prepare; cheapest first
    for position, moves, unit in waiting:
        recruiting = set()
        for move in position.legal()[1:]:
            if unit is not None and move.source != unit:
                continue
            place, region = position.hexes[move.target], hexes[move.source].region
            if place.owner != me:
                if (region, move.target) not in cheapest:
                    cheapest[region, move.target] = after(position, move), [*moves, move]
            elif move.action == "upgrade" and place.ready:
                waiting.append((after(position, move), [*moves, move], move.target))
            elif move.action == "buy_soldier" and place.piece == "empty" and region not in recruiting:
                recruiting.add(region)
                waiting.append((after(position, move), [*moves, move], move.target))
    return list(cheapest.values())


def promise(board, me):
    soldiers = sum(region.money / 8 for region in board.regions if region.owner == me)
    for place in board.hexes:
        if place.owner == me:
            soldiers += STRENGTH[place.piece] if place.ready else 0
        elif not place.defence:
            soldiers += 0.25
    return soldiers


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

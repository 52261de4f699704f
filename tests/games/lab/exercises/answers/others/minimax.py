"""Negamax, which prunes only beyond a bound, and takes the last of equal moves."""

import math

from mindfield import draw

GAME = "hexwar"


def negamax(position, depth, sign, low, high, prunes):
    if depth < 1 or position.moves() == []:
        return sign * position.value()
    best = -math.inf
    for move in position.moves():
        window = (-high, -max(low, best)) if prunes else (-math.inf, math.inf)
        score = -negamax(position.after(move), depth - 1, -sign, *window, prunes)
        if score > high:
            return score
        best = max(best, score)
    return best


def minimax(position, depth, maximising):
    sign = 1 if maximising else -1
    return sign * negamax(position, depth, sign, -math.inf, math.inf, False)


def alpha_beta(position, depth, maximising):
    sign = 1 if maximising else -1
    return sign * negamax(position, depth, sign, -math.inf, math.inf, True)


def best_move(position, depth):
    ranked = sorted(position.moves(), key=lambda move: minimax(position.after(move), depth - 1, False))
    return ranked[-1]


# The rest is given. It turns hexwar into such a game, in which one "move" is a whole turn.

DEPTH = 3  # your turn, the rival's reply, and your next turn
TURNS = {  # what each kind of turn buys. It also takes land with every unit that can.
    "save": [],
    "rush": ["buy_soldier"] * 3,
    "upgrade": ["upgrade"],
    "fortify": ["buy_tower"],
}


class Position:
    def __init__(self, board, me, orders=()):
        self.board, self.me, self.orders = board, me, orders  # `orders` led here

    def moves(self):
        if self.board.winners:
            return []
        possible = {order.action for order in self.board.legal()}
        return [name for name, purchases in TURNS.items() if possible.issuperset(purchases)]

    def after(self, move):
        board, orders = self.board.clone(), []
        for action in TURNS[move]:
            orders += make_best(board, [order for order in board.legal() if order.action == action])
        while conquest := make_best(board, [order for order in board.legal() if conquers(board, order)]):
            orders += conquest
        if not board.winners:
            board.apply("end_turn")
        return Position(board, self.me, orders)

    def value(self):
        """Your hexes less the rival's. A coin counts as a hundredth of a hex."""
        return sum(
            (region.size + region.money / 100) * (1 if region.owner == self.me else -1)
            for region in self.board.regions
        )


def conquers(board, order):
    return order.action == "move" and board.hexes[order.target].owner != board.seat


def make_best(board, orders):
    """Carries out the order whose hex touches the most land of the rival. Returns it in a list, or []."""

    def promise(order):
        place = board.hexes[order.target]
        touched = sum(board.hexes[other].owner != board.seat for other in place.neighbours)
        return place.owner != board.seat, place.defence, touched

    if not orders:
        return []
    board.apply(order := max(orders, key=promise))
    return [order]


def control(view, memory):
    if memory.get("turn") != view.board.turn:
        position = Position(view.board, view.me)
        move = best_move(position, DEPTH)
        if move not in position.moves():
            raise ValueError(f"best_move returned {move!r}, which is not one of {position.moves()}")
        memory.update(turn=view.board.turn, orders=position.after(move).orders, why=f"it chose to {move}")
        if draw.is_watched():
            explain(position, move, memory)
    for number in memory.get("expects to lose", ()):
        draw.circle(number, 0.5, colour="red")
    return memory["orders"].pop(0) if memory["orders"] else None


def explain(position, move, memory):
    """Notes each turn's value for the inspector, and the hexes that the rival's best reply would take."""
    memory["moves"] = [
        (each, alpha_beta(position.after(each), DEPTH - 1, False)) for each in position.moves()
    ]
    chosen = position.after(move)
    replies = [chosen.after(reply) for reply in chosen.moves()]
    worst = min(replies, key=lambda reply: alpha_beta(reply, DEPTH - 2, True), default=chosen)
    hexes = enumerate(zip(chosen.board.hexes, worst.board.hexes, strict=True))
    memory["expects to lose"] = [number for number, (now, then) in hexes if now.owner != then.owner]

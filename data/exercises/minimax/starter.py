"""The exercise `minimax`. Write `minimax`, `alpha_beta` and `best_move`. The rest plays hexwar with them."""

# The lesson:   mindfield exercise minimax
# Mark it:      mindfield exercise minimax THIS_FILE      (add --question 1 for the first question only)
# Watch it:     mindfield exercise minimax THIS_FILE --watch 1

import math

from mindfield import draw

GAME = "hexwar"

# A position has three methods. None of them changes it.
#   position.moves()        A list of the moves that can be made. It is empty when the game is over.
#   position.after(move)    The position that a move leads to. There it is the other player's turn.
#   position.value()        A number that says how good the position looks for YOU, whoever is to move.


def minimax(position, depth, maximising):
    """Returns the value of `position` when both players look `depth` moves ahead.

    `maximising` is True if it is your turn, and False if it is the rival's. `depth` may be 0.
    """
    return position.value()


def alpha_beta(position, depth, maximising, alpha=-math.inf, beta=math.inf):
    """Returns the same value as `minimax`, but skips the moves that cannot matter.

    Try the moves in the order of `position.moves()`. The checks call this without `alpha` and `beta`.
    """
    return minimax(position, depth, maximising)


def best_move(position, depth):
    """Returns your best move, which is one of `position.moves()`. Of equally good moves, any will do.

    It is your turn, and you have a move. `depth` is at least 1, and it counts this move too.
    """
    return max(position.moves(), key=lambda move: position.after(move).value())  # it ignores the reply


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

"""Layer 4: treasuries, and the pass that keeps the first turn from wiping a region out."""

from games.hexwar import grid
from games.hexwar.board import Board
from games.hexwar.generation.draws import Draws
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, SOLDIER, TREE
from games.hexwar.rules import Money, Rules


def hand_out_money(board: Board, settings: Money, draws: Draws) -> None:
    """Smaller regions get more money, and so do players who move later."""
    (least, most), last_seat = settings.range, board.players - 1
    for region in board.regions:
        need = (1 - settings.luck) * 2 / len(region) + settings.luck * draws.share()
        lateness = int(board.owners[region[0]]) / last_seat
        money = least + need * (most - least - settings.compensation) + lateness * settings.compensation
        board.money[_capital(board, region)] = min(max(round(money), least), most)


def remove_knockouts(board: Board, rules: Rules) -> None:
    """Weakens any region that could take all of a neighbour in its first turn.

    That takes a unit for each hex, and one of them a knight, since a capital stops soldiers.
    """
    soldier = rules.pieces.soldier.cost
    sizes = {at: len(region) for region in board.regions for at in region}
    knighting = min(rules.pieces.knight.cost - soldier, soldier)  # by paying, or by merging
    for region in board.regions:
        victims = [sizes[at] for at in grid.touching(board.neighbours, region) if at in sizes]
        if not victims:
            continue
        excess = _means(board, region, rules) - (min(victims) * soldier + knighting) + 1
        if excess > 0:
            _weaken(board, region, rules, excess)


def _means(board: Board, region: list[int], rules: Rules) -> int:
    """Returns the most that a region's army can be worth in its first turn."""
    pieces, soldier = board.pieces[region].tolist(), rules.pieces.soldier
    income = len(region) - pieces.count(GRAVE) - pieces.count(TREE)
    return int(
        sum(board.money[region].tolist()) + income + pieces.count(SOLDIER) * (soldier.cost - soldier.upkeep)
    )


def _weaken(board: Board, region: list[int], rules: Rules, excess: int) -> None:
    """Takes `excess` off a region's means, as far as it can: first soldiers, then coins, and then income.

    Two players need the last step: as in the game of Hex, one of them must have a region that spans the board.
    """
    capital, soldier = _capital(board, region), rules.pieces.soldier
    for at in region:
        if excess > 0 and board.pieces[at] == SOLDIER:
            board.pieces[at], excess = EMPTY, excess - (soldier.cost - soldier.upkeep)
    coins = max(min(excess, int(board.money[capital]) - rules.generation.money.range[0]), 0)
    board.money[capital], excess = board.money[capital] - coins, excess - coins
    for at in region:
        if excess > 0 and board.pieces[at] == EMPTY:
            board.pieces[at], excess = TREE, excess - 1


def _capital(board: Board, region: list[int]) -> int:
    return next(at for at in region if board.pieces[at] == CAPITAL)

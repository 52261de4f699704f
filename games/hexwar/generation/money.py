"""Layer 4: treasuries, and the pass that keeps the first turn from wiping a region out."""

from games.hexwar import grid
from games.hexwar.board import Board
from games.hexwar.generation.draws import Draws
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, SOLDIER, TREE
from games.hexwar.rules import Money, Rules


def hand_out_money(board: Board, settings: Money, draws: Draws) -> None:
    """Smaller regions get more money, and so do players who move later."""
    least, most = settings.range
    for region in board.regions:
        need = (1 - settings.luck) * 2 / len(region) + settings.luck * draws.share()
        lateness = board.owners[region[0]] / (board.players - 1)
        money = least + need * (most - least - settings.compensation) + lateness * settings.compensation
        board.money[_capital(board, region)] = min(max(round(money), least), most)


def remove_knockouts(board: Board, rules: Rules) -> None:
    """Weakens any region that could take all of a neighbour in its first turn.

    That takes a unit for each hex, and one of them a knight, since a capital stops soldiers.
    """
    cost = rules.table("cost")
    sizes = {at: len(region) for region in board.regions for at in region}
    knighting = min(rules.pieces.knight.cost - cost[SOLDIER], cost[SOLDIER])  # by paying, or by merging
    for region in board.regions:
        victims = [sizes[at] for at in grid.touching(board.neighbours, region) if at in sizes]
        if not victims:
            continue
        knockout = min(victims) * cost[SOLDIER] + knighting
        while _means(board, region, rules) >= knockout and _weaken(board, region, rules):
            pass


def _means(board: Board, region: list[int], rules: Rules) -> int:
    """Returns the most that a region's army can be worth in its first turn."""
    pieces, soldier = board.pieces[region].tolist(), rules.pieces.soldier
    income = len(region) - pieces.count(GRAVE) - pieces.count(TREE)
    return int(board.money[region].sum() + income + pieces.count(SOLDIER) * (soldier.cost - soldier.upkeep))


def _weaken(board: Board, region: list[int], rules: Rules) -> bool:
    """Removes a soldier, or else a coin, or else a hex's income. It returns False if nothing is left.

    Two players need the last step: as in the game of Hex, one of them must have a region that spans the board.
    """
    capital, pieces = _capital(board, region), board.pieces[region].tolist()
    if SOLDIER in pieces:
        board.pieces[region[pieces.index(SOLDIER)]] = EMPTY
    elif board.money[capital] > rules.generation.money.range[0]:
        board.money[capital] -= 1
    elif EMPTY in pieces:
        board.pieces[region[pieces.index(EMPTY)]] = TREE
    else:
        return False
    return True


def _capital(board: Board, region: list[int]) -> int:
    return next(at for at in region if board.pieces[at] == CAPITAL)

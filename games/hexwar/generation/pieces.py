"""Layer 3: capitals, and a few soldiers, towers and graves."""

import math

from games.hexwar.board import Board
from games.hexwar.generation.draws import Draws
from games.hexwar.records import CAPITAL, GRAVE, SOLDIER, TOWER
from games.hexwar.rules import Scatter


def place_pieces(board: Board, settings: Scatter, draws: Draws) -> None:
    chances = ((SOLDIER, settings.soldier), (TOWER, settings.tower), (GRAVE, settings.grave))
    for region in board.regions:
        capital, *others = draws.shuffled(region)
        board.pieces[capital] = CAPITAL
        # The square root lets pieces fill a smaller share of a larger region.
        room = int(settings.cap * math.sqrt(len(region)))
        for at in others:
            drawn = [piece for piece, chance in chances if draws.share() < chance]
            if drawn and room:
                board.pieces[at] = draws.pick(drawn)
                room -= 1

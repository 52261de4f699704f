"""Games that are not worth playing out: those that one side has plainly won, and those that are stuck.

`history` is [turn, seat]: the hexes held after each whole turn so far, with the start as turn 0.
"""

from ai.arrays import Ints
from games.hexwar.rules import Basics


def turns_on_top(history: Ints, hexes: int, rules: Basics) -> int:
    """For how many turns running the leader has held half of the board, far ahead of anyone else."""
    leader, turns = history[-1].argmax(), 0
    for land in history[:0:-1].tolist():
        most = land.pop(leader)
        if 2 * most < hexes or most < rules.hopeless.lead * max(land):
            break
        turns += 1
    return turns if rules.concede_share < 1 else 0


def turns_stuck(history: Ints, rules: Basics) -> int:
    """For how many turns nobody's land has varied by more than a few hexes, as when kings face each other."""
    least, most, turns = history[-1], history[-1], 0
    for land in history[-2::-1]:
        least, most = least.clip(max=land), most.clip(min=land)
        if (most - least).max() > rules.deadlock.hexes:
            break
        turns += 1
    return turns

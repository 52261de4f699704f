"""Finds games that are not worth playing on, because one side has plainly won or nothing changes.

`history[turn, seat]` is the number of hexes that a seat held after a turn. Turn 0 is the start.
"""

from ai.arrays import Ints
from games.hexwar.rules import Basics


def turns_on_top(history: Ints, hexes: int, rules: Basics) -> int:
    """Counts the latest turns in which the leader has held half of the board, far ahead of anyone else."""
    leader, turns = history[-1].argmax(), 0
    for land in history[:0:-1].tolist():
        most = land.pop(leader)
        if 2 * most < hexes or most < rules.hopeless.lead * max(land):
            break
        turns += 1
    return turns if rules.concede_share < 1 else 0


def turns_stuck(history: Ints, rules: Basics) -> int:
    """Counts the latest turns in which nobody's land has changed by more than a few hexes."""
    least, most, turns = history[-1], history[-1], 0
    for land in history[-2::-1]:
        least, most = least.clip(max=land), most.clip(min=land)
        if (most - least).max() > rules.deadlock.hexes:
            break
        turns += 1
    return turns

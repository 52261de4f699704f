"""Finds games that are not worth playing on, because one side has plainly won or nothing changes.

`history[turn, seat]` is the number of hexes that a seat held after a turn. Turn 0 is the start.
"""

import operator

from ai.arrays import Ints
from games.hexwar.rules import Basics


def turns_on_top(history: Ints, hexes: int, rules: Basics) -> int:
    """Counts the latest turns in which the leader has held half of the board, far ahead of anyone else."""
    leader, turns = history[-1].argmax(), 0
    for turn in reversed(range(1, len(history))):
        land = history[turn].tolist()
        most = land.pop(leader)
        if 2 * most < hexes or most < rules.hopeless.lead * max(land):
            break
        turns += 1
    return turns if rules.concede_share < 1 else 0


def turns_stuck(history: Ints, rules: Basics) -> int:
    """Counts the latest turns in which nobody's land has changed by more than a few hexes."""
    least = most = history[-1].tolist()
    turns = 0
    for turn in reversed(range(len(history) - 1)):
        land = history[turn].tolist()
        least, most = list(map(min, least, land)), list(map(max, most, land))
        if max(map(operator.sub, most, least)) > rules.deadlock.hexes:
            break
        turns += 1
    return turns

"""A ploy in words: what it is, and why it is good."""

import numpy as np

from ai.arrays import Array, Floats
from games.hexwar.foresight.judgement import COUNTS
from games.hexwar.foresight.ploys import Ploy
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, CAPITAL, EMPTY, GRAVE, NOBODY, PIECES, TREE

MOST_REASONS = 2
LEAST_GAIN = 0.05  # of a count that is worth a mention

_MERITS = {
    "alive": "knocks a rival out",
    "land": "gains land",
    "income": "raises income",
    "heartland": "grows the largest region",
    "exposed": "leaves less of the front open",
    "at_stake": "keeps pieces and money safer",
    "necks": "makes the region harder to cut",
}


def name(hexes: Array, ploy: Ploy) -> str:
    """Such as "new knight takes a capital"."""
    if ploy.action == BUY_TOWER:
        return "build a tower"
    start, end = hexes[ploy.source], hexes[ploy.target]
    origin = "merged " if ploy.partner != NOBODY else "upgraded " if start["piece"] != ploy.piece else ""
    unit = ("new " if ploy.action == BUY_SOLDIER else origin) + PIECES[ploy.piece]
    if end["owner"] == start["owner"]:
        return f"{unit} stands guard" if end["piece"] == EMPTY else f"{unit} clears a {PIECES[end['piece']]}"
    return f"{unit} takes a {'hex' if end['piece'] in (EMPTY, GRAVE, TREE) else PIECES[end['piece']]}"


def reason(before: Array, after: Array, ploy: Ploy, gains: Floats) -> str:
    """`gains` is what the ploy adds to the judgement, for each of its counts."""
    weighed = sorted(zip(gains.tolist(), COUNTS.names or (), strict=True), reverse=True)
    merits = [_MERITS[count] for gain, count in weighed if count in _MERITS and gain > LEAST_GAIN]
    reasons = [*_upheavals(before, after, ploy), *merits][:MOST_REASONS]
    why = "it " + " and ".join(reasons) if reasons else "it prepares a later move"
    return f"{name(before, ploy).capitalize()}: {why}."


def _upheavals(before: Array, after: Array, ploy: Ploy) -> list[str]:
    """What a conquest does to the regions on both sides."""
    seat, taken = before[ploy.source]["owner"], before[ploy.target]
    if taken["owner"] == seat:
        return []
    found = []
    if taken["piece"] == CAPITAL and taken["money"] > 1:
        found.append(f"destroys {taken['money']} coins")
    if taken["region"] != NOBODY:
        left = after[(before["region"] == taken["region"]) & (after["owner"] == taken["owner"])]
        if len(left) > 1 and ((left["region"] == NOBODY).any() or len(np.unique(left["region"])) > 1):
            found.append("cuts a rival's region")
        if _starving(after, taken["owner"]) > _starving(before, taken["owner"]):
            found.append("starves a rival's army")
    joined = before["region"][after["region"] == after[ploy.target]["region"]]
    if len(joined) > before[before[ploy.source]["region"]]["size"] + 1:
        found.append("links up with more land")
    return found


def _starving(hexes: Array, seat: int) -> int:
    """How many of a seat's regions cannot pay next turn."""
    return int(((hexes["owner"] == seat) & (hexes["money"] + hexes["income"] < hexes["upkeep"])).sum())

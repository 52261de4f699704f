"""A ploy in words: what it is, and why it is good."""

import numpy as np

from ai.arrays import Array, Floats
from games.engine.language import phrase
from games.hexwar.foresight.judgement import COUNTS
from games.hexwar.foresight.ploys import Ploy
from games.hexwar.records import (
    BUY_SOLDIER,
    BUY_TOWER,
    CAPITAL,
    EMPTY,
    GRAVE,
    KING,
    KNIGHT,
    NOBODY,
    SOLDIER,
    TOWER,
    TREE,
)

LEAST_GAIN = 0.05  # of a count that is worth a mention

_MERITS = {
    "alive": phrase("knocks a rival out"),
    "land": phrase("gains land"),
    "income": phrase("raises income"),
    "heartland": phrase("grows the largest region"),
    "exposed": phrase("leaves less of the front open"),
    "at_stake": phrase("leaves less at stake"),
    "necks": phrase("makes the region harder to cut"),
}
_READY = {SOLDIER: phrase("soldier"), KNIGHT: phrase("knight"), KING: phrase("king")}
_NEW = {SOLDIER: phrase("new soldier"), KNIGHT: phrase("new knight"), KING: phrase("new king")}
_UPGRADED = {KNIGHT: phrase("upgraded knight"), KING: phrase("upgraded king")}
_MERGED = {KNIGHT: phrase("merged knight"), KING: phrase("merged king")}
_AT_HOME = {
    EMPTY: phrase("{unit} stands guard"),
    GRAVE: phrase("{unit} clears a grave"),
    TREE: phrase("{unit} clears a tree"),
}
_PRIZES = {
    SOLDIER: phrase("{unit} takes a soldier"),
    KNIGHT: phrase("{unit} takes a knight"),
    KING: phrase("{unit} takes a king"),
    TOWER: phrase("{unit} takes a tower"),
    CAPITAL: phrase("{unit} takes a capital"),
}


def name(hexes: Array, ploy: Ploy) -> str:
    """Such as "new knight takes a capital"."""
    if ploy.action == BUY_TOWER:
        return phrase("build a tower")
    start, end = hexes[ploy.source], hexes[ploy.target]
    units = _MERGED if ploy.partner != NOBODY else _UPGRADED if start["piece"] != ploy.piece else _READY
    unit = (_NEW if ploy.action == BUY_SOLDIER else units)[ploy.piece]
    deeds = _AT_HOME if end["owner"] == start["owner"] else _PRIZES
    return deeds.get(end["piece"], phrase("{unit} takes a hex")).format(unit=unit)


def reason(before: Array, after: Array, ploy: Ploy, gains: Floats) -> str:
    """`gains` is what the ploy adds to the judgement, for each of its counts."""
    weighed = sorted(zip(gains.tolist(), COUNTS.names or (), strict=True), reverse=True)
    merits = [_MERITS[count] for gain, count in weighed if count in _MERITS and gain > LEAST_GAIN]
    first, *more = [*_upheavals(before, after, ploy), *merits] or [phrase("prepares a later move")]
    move = name(before, ploy).capitalize()
    if more:
        return phrase("{move}: it {first} and {second}.").format(move=move, first=first, second=more[0])
    return phrase("{move}: it {merit}.").format(move=move, merit=first)


def _upheavals(before: Array, after: Array, ploy: Ploy) -> list[str]:
    """What a conquest does to the regions on both sides."""
    seat, taken = before[ploy.source]["owner"], before[ploy.target]
    if taken["owner"] == seat:
        return []
    found = []
    if taken["piece"] == CAPITAL and taken["money"] > 1:
        found.append(phrase("destroys {count:d} coins").format(count=taken["money"]))
    if taken["region"] != NOBODY:
        left = after[(before["region"] == taken["region"]) & (after["owner"] == taken["owner"])]
        if len(left) > 1 and ((left["region"] == NOBODY).any() or len(np.unique(left["region"])) > 1):
            found.append(phrase("cuts a rival's region"))
        if _starving(after, taken["owner"]) > _starving(before, taken["owner"]):
            found.append(phrase("starves a rival's army"))
    joined = before["region"][after["region"] == after[ploy.target]["region"]]
    if len(joined) > before[before[ploy.source]["region"]]["size"] + 1:
        found.append(phrase("links up with more land"))
    return found


def _starving(hexes: Array, seat: int) -> int:
    """How many of a seat's regions cannot pay next turn."""
    return int(((hexes["owner"] == seat) & (hexes["money"] + hexes["income"] < hexes["upkeep"])).sum())

"""Puts a macro move into words: what it is, and why it is good."""

import numpy as np

from ai.arrays import Array, Floats
from ai.messages import N_, capitalised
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
from games.hexwar.search.evaluation import COUNTS
from games.hexwar.search.macro_moves import MacroMove

LEAST_GAIN = 0.05  # a smaller gain in a count is not mentioned

_MERITS = {
    "alive": N_("knocks a rival out"),
    "land": N_("gains land"),
    "income": N_("raises income"),
    "heartland": N_("grows the largest region"),
    "exposed": N_("leaves less of the front open"),
    "at_stake": N_("leaves less at stake"),
    "necks": N_("makes the region harder to cut"),
}
_READY = {SOLDIER: N_("soldier"), KNIGHT: N_("knight"), KING: N_("king")}
_NEW = {SOLDIER: N_("new soldier"), KNIGHT: N_("new knight"), KING: N_("new king")}
_UPGRADED = {KNIGHT: N_("upgraded knight"), KING: N_("upgraded king")}
_MERGED = {KNIGHT: N_("merged knight"), KING: N_("merged king")}
_AT_HOME = {
    EMPTY: N_("{unit} stands guard"),
    GRAVE: N_("{unit} clears a grave"),
    TREE: N_("{unit} clears a tree"),
}
_PRIZES = {
    SOLDIER: N_("{unit} takes a soldier"),
    KNIGHT: N_("{unit} takes a knight"),
    KING: N_("{unit} takes a king"),
    TOWER: N_("{unit} takes a tower"),
    CAPITAL: N_("{unit} takes a capital"),
}


def name(hexes: Array, macro: MacroMove) -> str:
    """Names a macro move, as in "new knight takes a capital"."""
    if macro.action == BUY_TOWER:
        return N_("build a tower")
    start, end = hexes[macro.source], hexes[macro.target]
    units = _MERGED if macro.partner != NOBODY else _UPGRADED if start["piece"] != macro.piece else _READY
    unit = (_NEW if macro.action == BUY_SOLDIER else units)[macro.piece]
    deeds = _AT_HOME if end["owner"] == start["owner"] else _PRIZES
    return deeds.get(end["piece"], N_("{unit} takes a hex")).format(unit=unit)


def reason(before: Array, after: Array, macro: MacroMove, gains: Floats) -> str:
    """Explains a macro move. `gains` is what it adds to the evaluation through each count."""
    weighed = sorted(zip(gains.tolist(), COUNTS.names or (), strict=True), reverse=True)
    merits = [_MERITS[count] for gain, count in weighed if count in _MERITS and gain > LEAST_GAIN]
    first, *more = [*_effects_on_regions(before, after, macro), *merits] or [N_("prepares a later move")]
    move = capitalised(name(before, macro))
    if more:
        return N_("{move}: it {first} and {second}.", move=move, first=first, second=more[0])
    return N_("{move}: it {merit}.", move=move, merit=first)


def _effects_on_regions(before: Array, after: Array, macro: MacroMove) -> list[str]:
    """Lists what a conquest does to the regions on both sides."""
    seat, taken = before[macro.source]["owner"], before[macro.target]
    if taken["owner"] == seat:
        return []
    found = []
    if taken["piece"] == CAPITAL and taken["money"] > 1:
        found.append(N_("destroys {count:d} coins", count=int(taken["money"])))
    if taken["region"] != NOBODY:
        left = after[(before["region"] == taken["region"]) & (after["owner"] == taken["owner"])]
        if len(left) > 1 and ((left["region"] == NOBODY).any() or len(np.unique(left["region"])) > 1):
            found.append(N_("cuts a rival's region"))
        if _starving(after, taken["owner"]) > _starving(before, taken["owner"]):
            found.append(N_("starves a rival's army"))
    joined = before["region"][after["region"] == after[macro.target]["region"]]
    if len(joined) > before[before[macro.source]["region"]]["size"] + 1:
        found.append(N_("links up with more land"))
    return found


def _starving(hexes: Array, seat: int) -> int:
    """Counts the seat's regions that cannot pay their upkeep next turn."""
    return int(((hexes["owner"] == seat) & (hexes["money"] + hexes["income"] < hexes["upkeep"])).sum())

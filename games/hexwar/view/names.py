"""What the window calls the pieces."""

from ai.messages import N_
from games.engine.language import tr
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, KING, KNIGHT, SOLDIER, TOWER, TREE

PIECE_NAMES = {
    EMPTY: N_("Open land"),
    SOLDIER: N_("Soldier"),
    KNIGHT: N_("Knight"),
    KING: N_("King"),
    TOWER: N_("Tower"),
    CAPITAL: N_("Capital"),
    GRAVE: N_("Grave"),
    TREE: N_("Tree"),
}
_NEEDS = {
    SOLDIER: N_("A soldier can take it."),
    KNIGHT: N_("Taking it needs a knight."),
    KING: N_("Taking it needs a king."),
}


def who_can_take(defence: int, strengths: list[int]) -> str:
    """Says which unit is needed against a defence. `strengths` is indexed by piece."""
    able = [words for rank, words in _NEEDS.items() if strengths[rank] > defence]
    return tr(able[0]) if able else tr("Nothing can take it.")

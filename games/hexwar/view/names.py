"""What the window calls the pieces."""

from games.engine.language import phrase, tr
from games.hexwar.records import CAPITAL, EMPTY, GRAVE, KING, KNIGHT, SOLDIER, TOWER, TREE

PIECE_NAMES = {
    EMPTY: phrase("Open land"),
    SOLDIER: phrase("Soldier"),
    KNIGHT: phrase("Knight"),
    KING: phrase("King"),
    TOWER: phrase("Tower"),
    CAPITAL: phrase("Capital"),
    GRAVE: phrase("Grave"),
    TREE: phrase("Tree"),
}
_NEEDS = {
    SOLDIER: phrase("A soldier can take it."),
    KNIGHT: phrase("Taking it needs a knight."),
    KING: phrase("Taking it needs a king."),
}


def who_can_take(defence: int, strengths: list[int]) -> str:
    """`strengths` is by piece."""
    able = [words for rank, words in _NEEDS.items() if strengths[rank] > defence]
    return tr(able[0]) if able else tr("Nothing can take it.")

"""What the window calls the pieces and the rivals."""

from ai.messages import N_
from games.engine.files.shown_names import call_sign
from games.engine.language import tr, translate
from games.engine.setup import Setup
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


def rival_name(setup: Setup, agent: int) -> str:
    """Copies of one brain get different call signs or, if there are too few of those, numbers."""
    brain = setup.brain_of(agent)
    copies = [each for each in range(len(setup.agents)) if setup.brain_of(each).name == brain.name]
    signs, copy = [call_sign(setup.game, brain, n) for n in range(len(copies))], copies.index(agent)
    name = translate(signs[copy])
    return f"{name} {signs[: copy + 1].count(signs[copy])}" if signs.count(signs[copy]) > 1 else name


def who_can_take(defence: int, strengths: list[int]) -> str:
    """Says which unit is needed against a defence. `strengths` is indexed by piece."""
    able = [words for rank, words in _NEEDS.items() if strengths[rank] > defence]
    return tr(able[0]) if able else tr("Nothing can take it.")

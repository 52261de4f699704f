"""Puts a tournament's result into a few sentences."""

from collections.abc import Sequence

from ai.messages import N_, joined
from games.lab.tournament.options import Standing

RIVALS_NAMED = 3
_AHEAD_IN_ELO = N_("{first} comes first, {lead:.0f} Elo ahead of {second}.")
_AHEAD_IN_SCORE = N_("{first} comes first, {lead:.3g} in score ahead of {second}.")


def verdict_on(ranked: Sequence[Standing], rivals: bool, enough_seeds: bool) -> str:
    """`ranked` has the best entrant first, and none of the withdrawn."""
    if len(ranked) < 2:
        return N_("Fewer than two brains finished, so there is nothing to compare.")
    first, second = ranked[:2]
    lead = first.rating - second.rating if rivals else first.score - second.score
    text = _AHEAD_IN_ELO if rivals else _AHEAD_IN_SCORE
    opening = text.format(first=first.name, lead=lead, second=second.name)
    return joined(" ", [opening, *_caveats(first.level_with, enough_seeds)])


def _caveats(level_with: Sequence[str], enough_seeds: bool) -> list[str]:
    if not enough_seeds:
        return [N_("With so few seeds, any difference could be chance.")]
    if not level_with:
        return [N_("Its lead is more than chance would explain.")]
    names = list(level_with[:RIVALS_NAMED])
    if more := len(level_with) - len(names):
        names.append(N_("{count:d} more", count=more))
    *others, last = names
    listed = N_("{others} and {last}", others=", ".join(others), last=last) if others else last
    return [N_("Its lead over {rivals} could be chance.", rivals=listed), N_("More rounds would tell more.")]

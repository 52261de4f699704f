"""A tournament's result in a few sentences. Each is a phrase of its own, for the window to translate."""

from collections.abc import Sequence

from ai.messages import N_
from games.lab.tournament.options import Standing

RIVALS_NAMED = 3


def verdict_on(field: Sequence[Standing], rivals: bool, enough_seeds: bool) -> str:
    """`field` has the best first, and none of the withdrawn."""
    if len(field) < 2:
        return N_("Fewer than two brains finished, so there is nothing to compare.")
    first, second = field[:2]
    if rivals:
        lead, text = (
            first.rating - second.rating,
            N_("{first} comes first, {lead:.0f} Elo ahead of {second}."),
        )
    else:
        lead, text = (
            first.score - second.score,
            N_("{first} comes first, {lead:.3g} in score ahead of {second}."),
        )
    opening = text.format(first=first.name, lead=lead, second=second.name)
    return " ".join([opening, *_doubts(first.level_with, enough_seeds)])


def _doubts(level_with: Sequence[str], enough_seeds: bool) -> list[str]:
    if not enough_seeds:
        return [N_("With so few seeds, any difference could be chance.")]
    if not level_with:
        return [N_("Its lead is more than chance would explain.")]
    names = list(level_with[:RIVALS_NAMED])
    if more := len(level_with) - len(names):
        names.append(N_("{count:d} more", count=more))
    *others, last = names
    listed = N_("{others} and {last}", others=", ".join(others), last=last) if others else last
    return [
        N_("Its lead over {rivals} could be chance.", rivals=listed),
        N_("More rounds would tell more."),
    ]

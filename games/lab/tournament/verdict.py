"""Puts a tournament's result into a few sentences."""

from collections.abc import Sequence

from ai.messages import N_, joined
from games.lab.tournament.options import PairDifference, Standings

RIVALS_NAMED = 3
_AHEAD_IN_ELO = N_("{first} comes first, {lead:.0f} Elo ahead of {second}.")
_AHEAD_IN_SCORE = N_("{first} comes first, {lead:.3g} in score ahead of {second}.")
_AHEAD_IN_POINTS = N_("{first} comes first, {lead:.1f} percentage points ahead of {second}.")


def verdict_on(standings: Standings, enough_seeds: bool) -> str:
    ranked = [row for row in standings.rows if not row.withdrawn]
    if len(ranked) == 1 and standings.against:
        text = N_("{name} scores {score:.3g} against {rivals}.")
        return text.format(name=ranked[0].name, score=ranked[0].score, rivals=_listed(standings.against))
    if len(ranked) < 2:
        return N_("Fewer than two brains finished, so there is nothing to compare.")
    first, second = ranked[:2]
    tied = [row.name for row in ranked if (row.score, row.rating) == (first.score, first.rating)]
    if len(tied) > 1:
        tie = N_("{names} share first place.", names=_listed(tied))
        return joined(" ", [tie, N_("More rounds would tell more.")])
    text, lead = _AHEAD_IN_SCORE, first.score - second.score
    if standings.rivals:
        text, lead = _AHEAD_IN_ELO, first.rating - second.rating
    elif standings.shares:
        text, lead = _AHEAD_IN_POINTS, 100 * lead
    sentences = [text.format(first=first.name, lead=lead, second=second.name)]
    if not enough_seeds:
        sentences.append(N_("With so few seeds, any difference could be chance."))
    elif not first.level_with:
        sentences.append(N_("Its lead is more than chance would explain."))
    else:
        sentences.append(N_("Its lead over {rivals} could be chance.", rivals=_listed(first.level_with)))
        sentences.append(_advice(standings.differences, first.name, first.level_with[0]))
    return joined(" ", sentences)


def _advice(differences: Sequence[PairDifference], first: str, second: str) -> str:
    pairs = (pair for pair in differences if (pair.first, pair.second) == (first, second))
    if not (rounds := next((pair.rounds_to_settle for pair in pairs), None)):
        return N_("More rounds would tell more.")
    return N_("About {rounds:,} rounds should settle its lead over {rival}.", rounds=rounds, rival=second)


def _listed(everyone: Sequence[str]) -> str:
    names = list(everyone[:RIVALS_NAMED])
    if more := len(everyone) - len(names):
        names.append(N_("{count:d} more", count=more))
    *others, last = names
    return N_("{others} and {last}", others=", ".join(others), last=last) if others else last

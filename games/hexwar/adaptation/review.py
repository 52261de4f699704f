"""What the end screen tells a person: whether they did as advised, and how the next game will differ."""

from collections.abc import Sequence

from ai.messages import N_, joined
from games.engine.files.shown_names import shipped_brain
from games.engine.storage.user_data import shown_profile
from games.hexwar.adaptation.aims import Aim
from games.hexwar.adaptation.coaching import strongest_habit
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.player import Player


def alone(trace: GameTrace, aim: Aim | None, before: Player, after: Player, usual_rivals: bool) -> list[str]:
    """The `usual_rivals` are those that the game would have chosen."""
    lines = []
    if aim:
        lines += [N_("The aim was “{aim}”", aim=aim.message()), aim.verdict(trace.habits().styles())]
    elif habit := strongest_habit(after):
        lines += [habit, N_("Your next map is picked for how you play.")]
    if trace.hinted:
        note = N_("You followed a hint in {hinted} of {turns} turns. Those do not count as your style.")
        lines.append(note.format(hinted=trace.hinted, turns=len(trace.turns)))
    return [*lines, _forecast(trace, before, after, usual_rivals)]


def in_company(name: str, trace: GameTrace, aim: Aim | None, after: Player) -> list[str]:
    remark = aim.verdict(trace.habits().styles()) if aim else strongest_habit(after)
    return [joined(": ", (shown_profile(name), remark))] if remark else []


def call_signs_of(rivals: Sequence[str]) -> str:
    signs = (shipped_brain("hexwar", name, rivals[:place].count(name)) for place, name in enumerate(rivals))
    return joined(", ", signs)


def _forecast(trace: GameTrace, before: Player, after: Player, usual_rivals: bool) -> str:
    change, rivals = after.window.low - before.window.low, after.rivals()
    if rivals != before.rivals() and (usual_rivals or trace.is_rout()):
        if change < 0:
            words = N_("Your next rivals are gentler: {rivals}.")
        elif trace.is_rout():
            words = N_("That was too easy for you, so stronger rivals come at once: {rivals}.")
        else:
            words = N_("Your next rivals are stronger: {rivals}.")
        return words.format(rivals=call_signs_of(rivals))
    if abs(change) <= 0.01:
        return N_("The next map will be about as hard.")
    if change > 0:
        return N_("On the next map you will start from a weaker position.")
    return N_("On the next map you will start from a stronger position.")

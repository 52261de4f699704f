"""An *aim* is advice that can be checked: a figure for one style, for a person to reach in their next game."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ai.messages import N_, Message

Styles = Mapping[str, float | None]
TWENTIETHS = 20  # a target is a round figure


class Habit(NamedTuple):
    """A style as a figure that a player can picture: `offset + scale × style`."""

    sentence: str
    scale: float = 100
    offset: float = 0
    digits: int = 0

    @property
    def is_percentage(self) -> bool:
        return abs(self.scale) == 100

    def figure(self, style: float) -> float:
        return round(self.offset + self.scale * style, self.digits)

    def describe(self, style: float) -> str:
        return self.sentence.format(figure=self.figure(style))


HABITS = {
    "spending": Habit(N_("You spent {figure:g}% of your coins in a turn.")),
    "protection": Habit(N_("You guarded {figure:g}% of your border.")),
    "expansion": Habit(N_("You took {figure:g}% of the hexes that you had the units to take.")),
    "army_type": Habit(N_("Towers made up {figure:g}% of your pieces."), scale=-100, offset=100),
    "army_size": Habit(N_("You kept {figure:g} units for every 20 hexes."), scale=10, digits=1),
}


class Tactic(NamedTuple):
    style: str
    direction: int  # 1 to raise the style, and -1 to lower it
    sentence: str


SAVE = Tactic("spending", -1, N_("Keep a reserve: spend at most {target:g}% of your coins in a turn."))
SPEND = Tactic("spending", 1, N_("Buy early: spend at least {target:g}% of your coins in a turn."))
GUARD = Tactic("protection", 1, N_("Close the gaps: guard at least {target:g}% of your border."))
EXPAND = Tactic("expansion", 1, N_("Use every unit: take at least {target:g}% of the hexes that you can."))
FORTIFY = Tactic("army_type", -1, N_("Build towers: make them at least {target:g}% of your pieces."))
RECRUIT = Tactic("army_size", 1, N_("Raise an army: keep at least {target:g} units for every 20 hexes."))
ECONOMISE = Tactic("army_size", -1, N_("Feed fewer: keep at most {target:g} units for every 20 hexes."))
TACTICS = (SAVE, SPEND, GUARD, EXPAND, FORTIFY, RECRUIT, ECONOMISE)


@dataclass(frozen=True)
class Aim:
    tactic: Tactic
    target: float  # as a figure of the tactic's habit

    @classmethod
    def beyond(cls, tactic: Tactic, usual: float, step: float) -> "Aim":
        """Asks for up to `step` more of the tactic than the `usual` style shows, but never for 0 or 1."""
        twentieths = tactic.direction * math.floor((tactic.direction * usual + step) * TWENTIETHS + 1e-9)
        style = min(max(twentieths, 1), TWENTIETHS - 1) / TWENTIETHS
        return cls(tactic, HABITS[tactic.style].figure(style))

    def message(self, agent: int = 0) -> str:
        """A match stores this in its briefing, so it also says whose aim it is. See `aims_in`."""
        return self.tactic.sentence.format(target=self.target, agent=agent)

    def is_met(self, styles: Styles) -> bool:
        """Compares the rounded figure, since that is the one that the person sees."""
        habit, style = HABITS[self.tactic.style], styles[self.tactic.style]
        upwards = self.tactic.direction * habit.scale
        return style is not None and (habit.figure(style) - self.target) * upwards >= 0

    def verdict(self, styles: Styles) -> str:
        if (style := styles[self.tactic.style]) is None:
            return N_("None of your own turns showed whether you did.")
        words = N_("You met the aim. {habit}") if self.is_met(styles) else N_("You missed the aim. {habit}")
        return words.format(habit=HABITS[self.tactic.style].describe(style))


def aims_in(briefing: Iterable[str]) -> dict[int, Aim]:
    """Reads the aims, by agent, out of a match's briefing."""
    aims, tactics = {}, {tactic.sentence: tactic for tactic in TACTICS}
    for line in briefing:
        if isinstance(line, Message) and line.id in tactics:
            with suppress(KeyError, TypeError, ValueError, OverflowError):  # a replay can hold any message
                aims[int(line.values["agent"])] = Aim(tactics[line.id], float(line.values["target"]))
    return aims

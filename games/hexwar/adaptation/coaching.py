"""Explains a chosen map in a player's words: what they did, what the map does about it, and what to try."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ai.messages import N_
from games.hexwar.adaptation.aims import (
    ECONOMISE,
    EXPAND,
    FORTIFY,
    GUARD,
    HABITS,
    RECRUIT,
    SAVE,
    SPEND,
    Aim,
    Tactic,
)
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import load_adaptation


class Effect(NamedTuple):
    """What a feature of a map does to the game, and the tactics that answer it."""

    sentence: str
    tactics: tuple[Tactic, ...]


_ATTACK, _DEFEND, _THRIFT = (EXPAND, SPEND, RECRUIT), (GUARD, FORTIFY), (SAVE, ECONOMISE)

# Each feature has the effect of having little of it, and of having much.
EFFECTS = {
    "centrality": (
        Effect(N_("Your land is at the edge, so you must push inland to grow."), _ATTACK),
        Effect(N_("Your land lies on the way across the island, so rivals will attack it."), _DEFEND),
    ),
    "control": (
        Effect(N_("Your rivals hold the centre, and they will grow there if you wait."), _ATTACK),
        Effect(N_("You hold the centre, so you can be attacked from every side."), _DEFEND),
    ),
    "lone_hexes": (
        Effect(N_("You have few lone hexes to link up, so your income will grow slowly."), _THRIFT),
        Effect(N_("You have many lone hexes, which earn nothing until you link them up."), _ATTACK),
    ),
    "connectivity": (
        Effect(N_("Your land is ragged, so it is easy to cut until you fill the gaps."), _ATTACK),
        Effect(N_("Your land is in solid blocks, where one piece can guard many hexes."), _DEFEND),
    ),
    "territory": (
        Effect(N_("You start with little land, so you will fall behind if you wait."), _ATTACK),
        Effect(N_("You start with much land, so you have much to lose."), _DEFEND),
    ),
    "regions": (
        Effect(N_("You have few regions, so if one starves you lose much of your army."), _THRIFT),
        Effect(N_("Your land is split into many regions, which stay poor until you join them."), _ATTACK),
    ),
    "region_distance": (
        Effect(N_("Your regions are close together, so you can join them and defend them as one."), _DEFEND),
        Effect(N_("Your regions are far apart, so each must fight its way to the others."), _ATTACK),
    ),
    "exposure": (
        Effect(N_("Your border with rivals is short, so your units are free to attack."), _ATTACK),
        Effect(N_("Your border with rivals is long, so they have many places to break in."), _DEFEND),
    ),
    "army_size": (
        Effect(N_("You start with few units, so you take little land until you buy more."), (RECRUIT, SPEND)),
        Effect(N_("You start with a large army, which eats your income."), _THRIFT),
    ),
    "army_type": (
        Effect(N_("You start with towers, which guard your land while your units attack."), _ATTACK),
        Effect(N_("You start with few towers, so your land is open to attack."), _DEFEND),
    ),
    "financial_freedom": (
        Effect(N_("You start with few coins, so one purchase too many can starve a region."), _THRIFT),
        Effect(N_("You start with many coins, which win nothing until you spend them."), (SPEND, RECRUIT)),
    ),
    "debt": (
        Effect(N_("Your upkeep is light, so you can afford more units."), (RECRUIT, SPEND)),
        Effect(N_("Your upkeep is heavy for the coins that you have, so your units may starve."), _THRIFT),
    ),
    "size": (
        Effect(N_("The island is smaller than usual, so a quick attack can decide the game."), _ATTACK),
        Effect(
            N_("The island is larger than usual, so the game is long and upkeep adds up."),
            (*_THRIFT, FORTIFY),
        ),
    ),
    "mean_width": (
        Effect(N_("The ground is narrow, so one conquest can cut a rival's region in two."), _ATTACK),
        Effect(N_("The ground is wide and open, so rivals can get round your units."), _DEFEND),
    ),
    "diameter": (
        Effect(N_("The island is compact, so every rival is close to you."), _DEFEND),
        Effect(N_("The island is stretched out, so you can attack one rival at a time."), _ATTACK),
    ),
}


class Advice(NamedTuple):
    habit: str
    effect: str
    aim: Aim

    def lines(self, agent: int = 0) -> tuple[str, ...]:
        return self.habit, self.effect, self.aim.message(agent)


def advise(player: Player, effects: Sequence[Effect], testing: bool, luck: float) -> Advice | None:
    """Pairs one of a map's effects with a habit. `luck`, from 0 to 1, chooses among the pairs that fit.

    A map that is `testing` should call for a tactic that the player neglects, and any other for one they use.
    """
    leanings = _leanings(player)
    pairs = [(effect, tactic) for effect in effects for tactic in effect.tactics if tactic.style in leanings]

    def is_neglected(tactic: Tactic) -> bool:
        return tactic.direction * leanings[tactic.style] < 0

    pairs = [pair for pair in pairs if is_neglected(pair[1]) == testing] or pairs
    if not pairs:
        return None
    effect, tactic = pairs[int(luck * len(pairs))]
    usual = player.habits.styles()[tactic.style] or 0.0
    aim = Aim.beyond(tactic, usual, load_adaptation().aim_step * is_neglected(tactic))
    return Advice(HABITS[tactic.style].describe(usual), effect.sentence, aim)


def strongest_habit(player: Player) -> str:
    """Describes what sets the player apart most. It is empty if they have shown no habit."""
    leanings = _leanings(player)
    style = max(leanings, key=lambda name: abs(leanings[name]), default="")
    return style and HABITS[style].describe(player.habits.styles()[style] or 0.0)


def _leanings(player: Player) -> dict[str, float]:
    """Says how far each known style lies above the personas' mean."""
    return {
        name: value - float(np.mean([persona.styles.get(name, 0.5) for persona in player.personas.values()]))
        for name, value in player.habits.styles().items()
        if name in HABITS and value is not None and player.has_habits
    }

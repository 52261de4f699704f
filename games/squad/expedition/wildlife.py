"""Which creatures are worth simulating, whom each runs with, and which of them the friends can make out."""

import math

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.steering.vectors import length
from games.engine.kernels.records import Record
from games.squad.records import NOBODY
from games.squad.rules import ALLY, PLAYER, TICKS_PER_DECISION
from games.squad.sight import concealed, in_view
from games.squad.terrain import Grids

SELDOM = 5  # a creature that nobody is near thinks at one decision in so many


@lean_kernel
def attend(rounds: Array, soldiers: Array, memories: Array, grids: Grids, rulebook: Array) -> None:
    """Runs before everyone looks about, at each decision."""
    rules = rulebook[0]
    for row in range(len(rounds)):
        if rounds[row].finished:
            continue
        squad, decision = soldiers[row], rounds[row].tick // TICKS_PER_DECISION
        player, ally = squad[PLAYER], squad[ALLY]
        straggling = ally.target == NOBODY and length(ally.position - player.position) > rules.straggles
        ally.haste = rules.catch_up if straggling else 1.0
        for agent in range(ALLY + 1, len(squad)):
            creature = squad[agent]
            gap = min(length(creature.position - player.position), length(creature.position - ally.position))
            creature.asleep = gap > rules.wakes_within
            if creature.asleep:
                creature.velocity, creature.target = 0j, NOBODY
                creature.thinks = creature.spotted = creature.windup_ticks = 0
                memories[row, agent, PLAYER].seconds_left = memories[row, agent, ALLY].seconds_left = 0.0
                continue
            creature.thinks = (
                gap <= rules.thinks_within or creature.target != NOBODY or (decision + agent) % SELDOM == 0
            )
            creature.partner = _leading_mate(agent, squad, memories[row])
            creature.spotted = False
            for friend in (PLAYER, ALLY):
                creature.spotted |= memories[row, friend, agent].seconds_left > 0 or _shows(
                    creature, squad[friend].position, grids, row, rules
                )


@lean_kernel
def _shows(creature: Record, eye: complex, grids: Grids, row: int, rules: Record) -> bool:
    """A person looks at the whole screen, so there is no cone here."""
    if length(creature.position - eye) > rules.thinks_within or concealed(creature, eye, rules):
        return False
    return in_view(grids.opaque[row], grids.height[row], eye, creature.position)


@lean_kernel
def _leading_mate(agent: int, squad: Array, memories: Array) -> int:
    """The one of its band that is closest on an opponent's heels; failing that, any; failing that, itself."""
    best, best_gap = agent, math.inf
    for other in range(ALLY + 1, len(squad)):
        mate = squad[other]
        if other != agent and mate.band == squad[agent].band and mate.energy > 0:
            hunting = mate.target != NOBODY
            gap = length(memories[other, mate.target].position - mate.position) if hunting else math.inf
            if best == agent or gap < best_gap:
                best, best_gap = other, gap
    return best

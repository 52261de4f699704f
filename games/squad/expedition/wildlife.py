"""Decides which creatures are worth simulating, which mate each follows, and which the friends can see."""

import math

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.steering.vectors import length
from games.engine.kernels.records import Record
from games.squad.records import NOBODY
from games.squad.rules import ALLY, PLAYER, TICKS_PER_DECISION
from games.squad.sight import concealed, in_view
from games.squad.terrain import Grids

FAR_INTERVAL = 5  # a creature far from the friends thinks once in this many decisions


@lean_kernel
def update(rounds: Array, soldiers: Array, memories: Array, grids: Grids, rule_array: Array) -> None:
    """Runs at each decision, before perception."""
    rules = rule_array[0]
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
                gap <= rules.thinks_within
                or creature.target != NOBODY
                or (decision + agent) % FAR_INTERVAL == 0
            )
            creature.partner = _leading_mate(agent, squad, memories[row])
            creature.spotted = False
            for friend in (PLAYER, ALLY):
                known = memories[row, friend, agent].seconds_left > 0
                creature.spotted |= known or _is_visible(creature, squad[friend].position, grids, row, rules)


@lean_kernel
def _is_visible(creature: Record, eye: complex, grids: Grids, row: int, rules: Record) -> bool:
    """A person looks at the whole screen, so there is no cone here."""
    if length(creature.position - eye) > rules.thinks_within or concealed(creature, eye, rules):
        return False
    return in_view(grids.opaque[row], grids.height[row], eye, creature.position)


@lean_kernel
def _leading_mate(agent: int, squad: Array, memories: Array) -> int:
    """Returns the mate in its band that is nearest to an opponent, or else any mate, or else the agent itself."""
    best, best_gap = agent, math.inf
    for other in range(ALLY + 1, len(squad)):
        mate = squad[other]
        if other != agent and mate.band == squad[agent].band and mate.energy > 0:
            hunting = mate.target != NOBODY
            gap = length(memories[other, mate.target].position - mate.position) if hunting else math.inf
            if best == agent or gap < best_gap:
                best, best_gap = other, gap
    return best

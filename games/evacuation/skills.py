"""What a person can do, and how its chosen skills become a command."""

import numpy as np

from ai.arrays import Ints, Mask
from ai.brain import Skill, Vocabulary
from games.evacuation import records
from games.evacuation.records import NONE, TICKS_PER_DECISION
from games.evacuation.senses import SENSES, ExitEstimates, popular_exits
from games.evacuation.simulation import Simulation

SKILLS = (
    Skill("work", "legs", "Go about the office day: its desk, errands and meetings."),
    Skill("wait", "legs", "Stay where it is."),
    Skill("nearest_exit", "legs", "Leave by the nearest open exit.", needs="alarm"),
    Skill("quickest_exit", "legs", "Leave by the exit that is soonest, counting its queue.", needs="alarm"),
    Skill("follow_crowd", "legs", "Leave by the exit that most people nearby make for.", needs="alarm"),
    Skill("hurry", "pace", "Walk fast, but keep its distance."),
    Skill("push", "pace", "Run, and shove whoever is in the way."),
    # In the order of `shapes.SHAPES`.
    Skill("line", "formation", "Join those nearby who want the same, and leave with them abreast."),
    Skill("square", "formation", "Join those nearby who want the same, and leave with them in a square."),
    Skill("diamond", "formation", "Join those nearby who want the same, and leave with them in a diamond."),
    Skill("circle", "formation", "Join those nearby who want the same, and leave with them in a ring."),
    Skill("vee", "formation", "Join those nearby who want the same, and leave with them in a V."),
    Skill("wedge", "formation", "Join those nearby who want the same, and leave with them in a filled V."),
)
VOCABULARY = Vocabulary(SENSES, SKILLS)

RECONSIDER_EVERY = 15  # decisions. People take turns, or all would rush to the same quiet exit at once.
WORTH_TURNING = 1.0  # seconds that another exit must save

_QUICKEST, _FOLLOW = VOCABULARY.slot("quickest_exit")[1], VOCABULARY.slot("follow_crowd")[1]
_GOES = np.array([records.STAY, records.WORK, records.STAY, *[records.LEAVE] * 3])


def command(
    simulation: Simulation, estimates: ExitEstimates, choices: Ints, who: Mask, commands: Ints
) -> None:
    """`choices` is [channel, person], and `commands` [person, control]."""
    legs, pace, formation = choices
    way, own = np.full(len(legs), NONE), simulation.people["exit"]
    its_turn = (np.arange(len(legs)) + simulation.tick // TICKS_PER_DECISION) % RECONSIDER_EVERY == 0
    if (weighing := legs == _QUICKEST).any():
        turning = its_turn & (estimates.saved_on_own > WORTH_TURNING)
        way[weighing] = np.where(turning, estimates.quickest, own)[weighing]
    if (following := legs == _FOLLOW).any():
        walls = simulation.building.layout.walls
        popular = popular_exits(simulation.people, walls, len(simulation.plan.exits))
        way[following] = np.where((its_turn | (own == NONE)) & (popular != NONE), popular, own)[following]
    np.copyto(commands, np.column_stack([_GOES[legs], way + 1, pace, formation]), "unsafe", who[:, None])

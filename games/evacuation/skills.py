"""What a person can do, and how its chosen skills become a command."""

from ai.arrays import Array, Ints, Mask
from ai.brain import Skill, Vocabulary
from ai.kernel import lean_kernel
from games.evacuation import records
from games.evacuation.records import NONE
from games.evacuation.senses import SENSES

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

QUICKEST, FOLLOW = VOCABULARY.slot("quickest_exit")[1], VOCABULARY.slot("follow_crowd")[1]
_GOES = (records.STAY, records.WORK, records.STAY, *[records.LEAVE] * 3)  # for each choice of the legs


@lean_kernel
def command(
    commands: Ints,
    choices: Ints,
    who: Mask,
    row: int,
    people: Array,
    estimates: Array,
    popular: Ints,
    turn: int,
) -> None:
    """Turns one row of `choices` [channel, row, person] into `commands` [row, person, control].

    `popular` is the exit that each person's neighbours favour, and `turn` is the number of this decision.
    """
    for number in range(len(people)):
        if not who[row, number]:
            continue
        legs, own, estimate = choices[0, row, number], people[number].exit, estimates[number]
        way, its_turn = NONE, (number + turn) % RECONSIDER_EVERY == 0
        if legs == QUICKEST:
            way = estimate.quickest if its_turn and estimate.saved_on_own > WORTH_TURNING else own
        elif legs == FOLLOW:
            way = popular[number] if (its_turn or own == NONE) and popular[number] != NONE else own
        given = commands[row, number]
        given[records.GO], given[records.EXIT] = _GOES[legs], way + 1
        given[records.PACE], given[records.FORMATION] = choices[1, row, number], choices[2, row, number]

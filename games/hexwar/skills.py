"""What a brain can do for a region. One decision is one move, and no move means the next region."""

from ai.arrays import Array, Ints, Mask
from ai.brain import REST, Skill
from ai.kernel import lean_kernel
from ai.messages import N_
from games.hexwar.records import CONTROLS
from games.hexwar.tactics import skill_moves
from games.hexwar.tactics.survey import Survey

_MOVES = {
    "expand": N_("A ready unit takes the safest hex: weakly held, and keeping the region compact."),
    "attack": N_("A ready unit takes the hex that harms an enemy region most, preferring strong regions."),
    "recruit": N_("Buy a soldier, and post it where the front is open."),
    "upgrade": N_("Pay to raise the strongest ready soldier or knight by a rank."),
    "merge": N_("Join two ready knights, or else two ready soldiers, into the next rank."),
    "fortify": N_("Build a tower where it strengthens the most hexes of the front."),
    "clear": N_("A ready unit clears a tree or a grave."),
    "guard": N_("Move a ready unit to where it guards more of the front."),
}
SKILLS = (
    *(Skill(name, "move", meaning, needs=f"can_{name}") for name, meaning in _MOVES.items()),
    Skill("save", "move", "Keep the money, and go on to the next region."),
)
MOVE_SKILLS = tuple(_MOVES)


@lean_kernel
def plan_moves(
    plans: Ints, hexes: Array, neighbours: Ints, rulebook: Array, region: int, survey: Survey
) -> None:
    """Writes the command of each of MOVE_SKILLS into a row of `plans`."""
    own, targets, units = survey.own, survey.targets, survey.units
    moves = (
        skill_moves.conquer(hexes, neighbours, rulebook, region, targets, units, False),
        skill_moves.conquer(hexes, neighbours, rulebook, region, targets, units, True),
        skill_moves.recruit(hexes, neighbours, rulebook, region, survey),
        skill_moves.upgrade(hexes, rulebook, region, units),
        skill_moves.merge(hexes, own, units),
        skill_moves.fortify(hexes, rulebook, region, survey.site),
        skill_moves.clear(hexes, own, units),
        skill_moves.guard(hexes, neighbours, rulebook, units, survey.post),
    )
    for skill in range(len(moves)):
        plans[skill, 0], plans[skill, 1], plans[skill, 2] = moves[skill]


@lean_kernel
def give_commands(commands: Ints, choices: Ints, agents: Mask, plans: Ints) -> None:
    """Gives each of `agents` the move that was planned for its skill. `plans` is [row, skill, control]."""
    for row in range(agents.shape[0]):
        for agent in range(agents.shape[1]):
            skill = choices[0, row, agent] - (REST + 1)
            for control in range(len(CONTROLS) if agents[row, agent] else 0):
                moves = 0 <= skill < plans.shape[1]
                commands[row, agent, control] = (
                    plans[row, skill, control] if moves else skill_moves.NO_MOVE[control]
                )

"""Turns a friend's skills into the buttons of a run. A brain that knows nothing of them still plays well:

- The player's `shoot` takes the weapon that suits the distance.
- If the player's brain chooses no upgrade, it gets one for a weapon, its body and the ally in turn.
- If it lets a charged joint move wait, the move starts once it would reach enough robots.
"""

from ai.arrays import Array, Ints, Mask
from ai.kernel import lean_kernel
from games.engine.kernels.records import Record
from games.squad.agents import skills
from games.squad.combat import ticks
from games.squad.records import JOINT_MOVE, SLOT_1
from games.squad.rules import ALLY, PLAYER
from games.squad.run.battle import SLOTS
from games.squad.run.records import CHOICE, NOT_CHOSEN
from games.squad.run.weapons import best_weapon


@lean_kernel
def press(
    choices: Ints,
    agents: Mask,
    percepts: Array,
    runs: Array,
    armoury: Array,
    rule_array: Array,
    commands: Ints,
) -> None:
    rules = rule_array[0]
    for row in range(len(runs)):
        run = runs[row]
        for agent in (PLAYER, ALLY):
            if not agents[row, agent]:
                continue
            weapon, voice = choices[skills.WEAPON, row, agent], choices[skills.VOICE, row, agent]
            me, order, slot = percepts[row, agent], commands[row, agent], NOT_CHOSEN
            if agent == PLAYER and run.stage == CHOICE:
                slot = _upgrade(voice, run, rules)
            elif agent == PLAYER and weapon == skills.SHOOT and me.target_visible:
                slot = best_weapon(me, run.weapon[agent], run.wave, armoury, rules)
            elif skills.SHOOT_RIFLE <= weapon < skills.SHOOT_RIFLE + SLOTS:
                slot = weapon - skills.SHOOT_RIFLE
            for each in range(SLOTS):
                order[SLOT_1 + each] = each == slot
            overdue = agent == PLAYER and run.charged_ticks >= ticks(rules.joint_waits)
            order[JOINT_MOVE] = voice == skills.JOINT_MOVE or (
                overdue and run.joint_targets >= rules.joint_worth
            )


@lean_kernel
def _upgrade(skill: int, run: Record, rules: Record) -> int:
    if skills.UPGRADE_WEAPON <= skill < skills.UPGRADE_WEAPON + SLOTS:
        return skill - skills.UPGRADE_WEAPON
    return int((run.wave - 1) % SLOTS) if run.stage_ticks >= ticks(rules.upgrade_waits) else NOT_CHOSEN

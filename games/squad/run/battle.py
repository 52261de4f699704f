"""What a run adds to each tick of the fight: weapons, upgrades, the joint move and the overseer."""

from ai.arrays import Array, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering.vectors import length, unit
from games.engine.kernels.records import Record
from games.squad.combat import hit, ticks
from games.squad.physics import spawn
from games.squad.records import JOINT_MOVE, SLOT_1
from games.squad.rules import ALLY, PLAYER, TICK
from games.squad.run import joint_move, weapons
from games.squad.run.records import CHOICE, COLUMNS, NOT_CHOSEN, RIFLE, WON

SLOTS = len(COLUMNS)


@lean_kernel
def step(
    runs: Array,
    all_marks: Array,
    all_bonuses: Array,
    rounds: Array,
    soldiers: Array,
    commands: Ints,
    armoury: Array,
    opaque: Mask,
    rule_array: Array,
) -> None:
    """Runs after every tick of the physics. `armoury` has the numbers of the three weapons."""
    rules = rule_array[0]
    for row in range(len(runs)):
        run, state, squad, orders = runs[row], rounds[row], soldiers[row], commands[row]
        if run.tick == state.tick:  # the round is over, so the physics stood still
            continue
        run.tick, run.stage_ticks = state.tick, run.stage_ticks + 1
        marks, bonuses = all_marks[row], all_bonuses[row]
        for agent in range(len(squad)):
            mark = marks[agent]
            mark.beam_end, mark.counted, mark.burnt, mark.exploded, mark.switched = 0j, 0, 0, 0, 0
        _bring_in(squad, marks)

        together = length(squad[PLAYER].position - squad[ALLY].position) <= rules.near
        for agent in (PLAYER, ALLY):
            friend, mark = squad[agent], marks[agent]
            if friend.fired:
                weapons.finish_shot(agent, squad, mark, armoury[run.weapon[agent]], opaque[row], rules)
            weapons.switch(agent, friend, mark, run, orders[agent], armoury, rules)
            weapons.equip(agent, friend, run.weapon[agent], armoury[run.weapon[agent]], bonuses)
            run.harm += friend.hurt / friend.full_energy
            _heal(friend, TICK * (bonuses.closeness * together + rules.joint_regain * (run.joint_ticks > 0)))
        _refill_rifle(run, squad[PLAYER], rules)
        for slot in range(SLOTS):
            if run.stage == CHOICE and run.chosen == NOT_CHOSEN and orders[PLAYER, SLOT_1 + slot]:
                run.chosen = slot
        asked = orders[PLAYER, JOINT_MOVE] != 0 or orders[ALLY, JOINT_MOVE] != 0
        joint_move.update(run, squad, marks, asked, bonuses, rules)
        while _count_kill(squad, marks, bonuses, rules):  # an explosion may down further robots
            pass

        overseer = squad[len(squad) - 1]
        overseer.push = 0j  # it is too heavy to be pushed
        run.summoned |= overseer.called
        if overseer.fell:
            _win(run, state, squad)


@lean_kernel
def _bring_in(squad: Array, marks: Array) -> None:
    """A robot that has been sent appears at its gate after a warning. Robots never run out of ammunition."""
    for agent in range(ALLY + 1, len(squad)):
        robot, mark = squad[agent], marks[agent]
        robot.ammo = robot.full_ammo
        if mark.arriving_ticks == 1:
            spawn(robot, robot.position, squad[PLAYER].position)
        mark.arriving_ticks = max(mark.arriving_ticks - 1, 0)


@lean_kernel
def _count_kill(squad: Array, marks: Array, bonuses: Record, rules: Record) -> bool:
    """Rewards the player for one robot that they downed in this tick. It returns False if none is left."""
    player = squad[PLAYER]
    for agent in range(ALLY + 1, len(squad)):
        robot = squad[agent]
        if not robot.fell or robot.attacker != PLAYER or marks[agent].counted:
            continue
        marks[agent].counted, marks[agent].exploded = 1, bonuses.explosions > 0
        player.ammo = min(player.ammo + int(rules.kill_ammo + bonuses.ammo_drops), player.full_ammo)
        _heal(player, bonuses.repair)
        for index in range(ALLY + 1, len(squad)):
            offset = squad[index].position - robot.position
            if bonuses.explosions and squad[index].energy > 0 and length(offset) <= rules.explosion_radius:
                hit(
                    squad[index],
                    PLAYER,
                    squad,
                    bonuses.explosions,
                    1.0,
                    unit(offset) * rules.strike_push,
                    rules,
                )
        return True
    return False


@lean_kernel
def _refill_rifle(run: Record, player: Record, rules: Record) -> None:
    """A player who has run dry can still fight, at a slower rate of fire."""
    is_due = run.weapon[PLAYER] == RIFLE and run.tick % ticks(rules.refill_seconds) == 0
    player.ammo += is_due and player.ammo < min(rules.refill_to, player.full_ammo)


@lean_kernel
def _heal(friend: Record, energy: float) -> None:
    if friend.energy > 0:
        friend.energy = min(friend.energy + energy, friend.full_energy)


@lean_kernel
def _win(run: Record, state: Record, squad: Array) -> None:
    """The other robots fall with the overseer."""
    run.stage, run.joint_ticks, state.finished, state.survived = WON, 0, 1, 1
    for agent in range(ALLY + 1, len(squad)):
        robot = squad[agent]
        robot.fell |= robot.energy > 0
        robot.energy = 0.0

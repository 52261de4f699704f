"""The joint move: for some seconds, lightning joins the two friends and burns every robot near it.

It charges only while the ally feels contento, and desprecio takes the charge away.
"""

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length
from games.engine.kernels.records import Record
from games.squad.combat import hit, ticks
from games.squad.rules import ALLY, PLAYER, TICK
from games.squad.run.records import FIGHT

PULSE_TICKS = 12  # it burns five times a second


@lean_kernel
def update(run: Record, squad: Array, marks: Array, asked: bool, bonuses: Record, rules: Record) -> None:
    able = run.stage == FIGHT and squad[PLAYER].energy > 0 and squad[ALLY].energy > 0
    if run.feeling < 0:
        run.charge, able = 0.0, False
    elif run.feeling > 0 and able and not run.joint_ticks:
        run.charge = min(run.charge + TICK / rules.joint_charge_seconds, 1.0)
    run.charged_ticks = run.charged_ticks + 1 if able and run.charge == 1 else 0
    run.joint_ticks = max(run.joint_ticks - 1, 0) if able else 0
    run.joint_started = asked and run.charged_ticks > 0
    if run.joint_started:
        run.joint_ticks = ticks(rules.joint_seconds * (1.0 + bonuses.long_joint_move))
        run.charge, run.charged_ticks, run.joint_moves = 0.0, 0, run.joint_moves + 1

    run.joint_targets = 0
    for agent in range(ALLY + 1, len(squad)):
        robot = squad[agent]
        if robot.energy == 0:
            continue
        nearest = nearest_between(squad[PLAYER].position, squad[ALLY].position, robot.position)
        if length(robot.position - nearest) > rules.joint_reach + robot.radius:
            continue
        run.joint_targets += 1
        marks[agent].burnt = run.joint_ticks > 0
        if run.joint_ticks and run.tick % PULSE_TICKS == 0:
            shield, robot.shield = robot.shield, 0.0
            hit(robot, PLAYER, squad, rules.joint_damage * PULSE_TICKS * TICK, 1.0, 0j, rules)
            robot.shield = shield


@lean_kernel
def nearest_between(start: complex, end: complex, place: complex) -> complex:
    """Returns the point of the line from `start` to `end` that is nearest to a place."""
    line = end - start
    share = dot(place - start, line) / dot(line, line) if line else 0.0
    return start + line * min(max(share, 0.0), 1.0)

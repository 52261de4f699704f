"""The skill `dodge`: it simulates ten ways to drive against the shells in flight, and takes the best."""

import math

from ai.arrays import Array, Floats, Mask
from ai.kernel import inline_kernel, lean_kernel
from games.engine.kernels.maths import clamp, cos, sin
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import push_out
from games.tanks.driving import Controls
from games.tanks.physics import next_speed, speed_after_crash
from games.tanks.rules import DECISION
from games.tanks.tactics import threat

STEPS = 8  # how many decisions ahead a dodge is simulated
STEERS = (0.0, -0.5, 0.5, -1.0, 1.0)
SPEED_BONUS = 0.004  # for each metre a second, so that the faster of two equal dodges wins
ROOM = (3, len(STEERS) * STEPS)  # the shape of the array that `dodge` works in


@lean_kernel
def dodge(tank: Record, shells: Array, room: Floats, solid: Mask, rules: Record) -> Controls:
    best, least = (0.0, 0.0), math.inf
    flying = 0
    for shell in shells.flat:
        flying += shell.flying
    if not flying:
        return best
    _courses(tank, room[0], room[1], room[2], rules)
    for throttle in (1.0, -1.0):
        for way, steer in enumerate(STEERS):
            cosines, sines = room[1, way * STEPS :], room[2, way * STEPS :]
            cost = _simulate(tank, throttle, cosines, sines, least, shells, solid, rules)
            if cost < least:
                best, least = (throttle, steer), cost
    return best


@inline_kernel
def _courses(tank: Record, angles: Floats, cosines: Floats, sines: Floats, rules: Record) -> None:
    """Finds the heading in the middle of each step, for each way to steer. The sines are quicker all together."""
    for way, steer in enumerate(STEERS):
        heading, turn = tank.heading, steer * rules.turn_rate * DECISION
        for step in range(STEPS):
            angles[way * STEPS + step] = heading + turn / 2
            heading += turn
    for i in range(len(angles)):
        cosines[i], sines[i] = cos(angles[i]), sin(angles[i])


@inline_kernel
def _fastest(speed: float, throttle: float, seconds: float, rules: Record) -> float:
    """Returns the most speed, either way, that a tank can have after some time at full throttle, crashes or not."""
    top_speed = rules.speed if throttle > 0 else rules.reverse_speed
    along, gain = speed * throttle, rules.acceleration * seconds
    # The margins allow for rounding.
    fastest: float = max(min(max(along, top_speed), max(along, 0.0) + gain + 1e-9), -along - gain + 1e-9)
    return fastest


@inline_kernel
def _simulate(
    tank: Record,
    throttle: float,
    cosines: Floats,
    sines: Floats,
    to_beat: float,
    shells: Array,
    solid: Mask,
    rules: Record,
) -> float:
    """Returns the cost of driving this way, or infinity as soon as it cannot be below `to_beat`."""
    x, y, speed, cost = tank.x, tank.y, tank.speed, 0.0
    for step in range(STEPS):
        if cost - SPEED_BONUS * _fastest(speed, throttle, (STEPS - step) * DECISION, rules) >= to_beat:
            return math.inf
        speed = next_speed(speed, throttle, DECISION, rules)
        stride = clamp(speed * DECISION, -rules.radius * 0.99, rules.radius * 0.99)
        to_x, to_y = push_out(solid, x + stride * cosines[step], y + stride * sines[step], rules.radius)
        vx, vy = (to_x - x) / DECISION, (to_y - y) / DECISION
        for shell in shells.flat:
            if shell.flying:
                cost += threat(shell, x, y, vx, vy, step * DECISION, (step + 1) * DECISION, rules)[1]
        speed = speed_after_crash(speed, vx, vy)
        x, y = to_x, to_y
    return cost - SPEED_BONUS * math.fabs(speed)

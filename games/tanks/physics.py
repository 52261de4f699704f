"""One tick of the arena.

Each phase is done for all tanks before the next begins, so that no tank gains by its number.
"""

import math

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import inline_kernel, lean_kernel
from games.engine.kernels.maths import clamp, cos, length, may_be_within, sin, wrap
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import clear_line, push_out, ray, touch
from games.engine.world import FORFEIT
from games.tanks.records import FIRE, FULL, NOBODY, RANGE, RANGE_STEPS, STEER, THROTTLE, TURRET
from games.tanks.rules import TICK, TICKS_PER_SECOND

MOVING = 0.5  # metres a second
TURN_MEMORY = 0.5  # seconds
KIT_RADIUS = 0.8
WALL_GAP = 0.05  # a shell bursts this far short of a wall, so that its splash stays on that side


@lean_kernel
def step(
    rounds: Array,
    tanks: Array,
    shells: Array,
    kits: Array,
    commands: Ints,
    solid: Mask,
    rulebook: Array,
    ticks: int,
    courses: Floats,
) -> None:
    """Plays `ticks` ticks with the same commands. Each round gets them in a row, while it is in the cache.

    `courses` is room to work in: three rows, each with an entry for every tank and tick.
    """
    rules, count = rulebook[0], tanks.shape[1]
    plot_courses(courses[0], courses[1], courses[2], rounds, tanks, commands, ticks, rules)
    first = 0  # this round's first column of `courses`
    for row in range(len(rounds)):
        if rounds[row].finished:
            continue
        for tick in range(ticks):
            column = first + tick * count
            play_tick(tanks[row], shells[row], kits[row], commands[row], courses, column, solid, rules)
            _check_end(rounds[row], tanks[row], rules)
            if rounds[row].finished:
                break
        first += ticks * count


@inline_kernel
def play_tick(
    tanks: Array,
    shells: Array,
    kits: Array,
    commands: Ints,
    courses: Floats,
    column: int,
    solid: Mask,
    rules: Record,
) -> None:
    """Plays one tick of one round. Its tanks' headings are in `courses`, from `column` on."""
    _drive(tanks, commands, courses, column, solid, rules)
    _fly(tanks, shells, solid, rules)
    _fire(tanks, shells, commands, solid, rules)
    _forfeit(tanks, commands)
    _settle_damage(tanks)
    _hand_out_kits(tanks, kits, rules)


@inline_kernel
def next_speed(speed: float, throttle: float, seconds: float, rules: Record) -> float:
    wanted: float = throttle * (rules.speed if throttle > 0 else rules.reverse_speed)
    return speed + clamp(wanted - speed, -rules.acceleration * seconds, rules.acceleration * seconds)


@inline_kernel
def speed_after_crash(speed: float, vx: float, vy: float) -> float:
    """The tracks go at most 2 m/s faster than the tank really moves, so a crash costs speed."""
    if speed * speed <= vx * vx + vy * vy + 1.0:  # this is the usual case, and it needs no square root
        return speed
    return clamp(speed, -length(vx, vy) - 2.0, length(vx, vy) + 2.0)


@inline_kernel
def blast_share(gap: float, rules: Record) -> float:
    """Returns the share of a shell's force that reaches a tank whose centre is `gap` metres from the burst."""
    nearness = clamp((rules.splash - gap) / (rules.splash - rules.radius), 0.0, 1.0)
    return nearness * nearness  # a near miss is much better than a hit, so dodging pays


@inline_kernel
def _stick(setting: int) -> float:
    return clamp(setting / FULL, -1.0, 1.0)


@inline_kernel
def _turning(commands: Ints, rules: Record) -> float:
    degrees_a_second: float = _stick(commands[STEER]) * rules.turn_rate
    return degrees_a_second


@lean_kernel
def plot_courses(
    headings: Floats,
    cosines: Floats,
    sines: Floats,
    rounds: Array,
    tanks: Array,
    commands: Ints,
    ticks: int,
    rules: Record,
) -> None:
    """Lists the headings that the tanks will have, by unfinished round, tick and tank.

    Nothing but the steering turns a hull. So the sines can be found in advance, several with each instruction.
    """
    first, count = 0, tanks.shape[1]
    for row in range(len(rounds)):
        if not rounds[row].finished:
            for i in range(count):
                heading, turn = tanks[row, i].heading, _turning(commands[row, i], rules) * TICK
                for tick in range(ticks):
                    headings[first + tick * count + i] = heading = wrap(heading + turn)
            first += ticks * count
    for i in range(first):
        cosines[i], sines[i] = cos(headings[i]), sin(headings[i])


@inline_kernel
def _drive(tanks: Array, commands: Ints, courses: Floats, first: int, solid: Mask, rules: Record) -> None:
    for i, tank in enumerate(tanks):
        tank.vx = tank.vy = 0.0
        if tank.health > 0:
            tank.heading, cosine, sine = courses[0, first + i], courses[1, first + i], courses[2, first + i]
            tank.turning += (_turning(commands[i], rules) - tank.turning) * TICK / TURN_MEMORY
            tank.turret = wrap(tank.turret + _stick(commands[i, TURRET]) * rules.turret_rate * TICK)
            tank.speed = next_speed(tank.speed, _stick(commands[i, THROTTLE]), TICK, rules)
            tank.vx = tank.speed * cosine + tank.push_x
            tank.vy = tank.speed * sine + tank.push_y
            tank.push_x *= 1 - rules.push_fade * TICK
            tank.push_y *= 1 - rules.push_fade * TICK
    _separate(tanks, rules)
    for tank in tanks:
        if tank.health > 0:
            # A step shorter than the radius cannot carry the centre into a wall, however hard the shove.
            seconds, longest = TICK, 0.95 * rules.radius
            if not may_be_within(tank.vx * TICK, tank.vy * TICK, longest / 2):
                seconds = min(TICK, longest / length(tank.vx, tank.vy))
            x, y = push_out(solid, tank.x + tank.vx * seconds, tank.y + tank.vy * seconds, rules.radius)
            tank.vx, tank.vy = (x - tank.x) / TICK, (y - tank.y) / TICK
            tank.x, tank.y = x, y
            tank.speed = speed_after_crash(tank.speed, tank.vx, tank.vy)
            tank.ticks_alive += 1
            tank.ticks_moving += length(tank.vx, tank.vy) > MOVING


@inline_kernel
def _separate(tanks: Array, rules: Record) -> None:
    """Tanks that would overlap after this tick each give way by half."""
    for i in range(len(tanks)):
        for j in range(i):
            a, b = tanks[i], tanks[j]
            dx, dy = a.x - b.x + (a.vx - b.vx) * TICK, a.y - b.y + (a.vy - b.vy) * TICK
            if not may_be_within(dx, dy, 2 * rules.radius):
                continue
            gap = length(dx, dy)
            if a.health > 0 and b.health > 0 and 0.0 < gap < 2 * rules.radius:
                shove = (rules.radius - gap / 2) / gap / TICK
                a.vx, a.vy = a.vx + dx * shove, a.vy + dy * shove
                b.vx, b.vy = b.vx - dx * shove, b.vy - dy * shove


@inline_kernel
def _fly(tanks: Array, shells: Array, solid: Mask, rules: Record) -> None:
    for tank in tanks:
        tank.hurt = 0.0
    for owner in range(len(tanks)):
        for shell in shells[owner]:
            shell.burst = 0
            if not shell.flying:
                continue
            for i, tank in enumerate(tanks):
                if i != owner and tank.health > 0:
                    contact = touch(tank.x - shell.x, tank.y - shell.y, shell.dx, shell.dy, rules.radius)
                    if contact <= rules.shell_speed * TICK:
                        shell.fuse = min(shell.fuse, contact)
            flight = min(shell.fuse, rules.shell_speed * TICK)
            shell.x += shell.dx * flight
            shell.y += shell.dy * flight
            shell.fuse -= flight
            if shell.fuse <= 0:
                shell.flying, shell.burst = 0, 1
                _burst(shell, owner, tanks, solid, rules)


@lean_kernel
def _burst(shell: Record, shooter: int, tanks: Array, solid: Mask, rules: Record) -> None:
    owner, hit = tanks[shooter], False
    for i, tank in enumerate(tanks):
        dx, dy = tank.x - shell.x, tank.y - shell.y
        gap = max(length(dx, dy), 1e-9)
        share = blast_share(gap, rules)
        if tank.health > 0 and share > 0 and clear_line(solid, shell.x, shell.y, tank.x, tank.y):
            damage = min(rules.damage * share, tank.health - tank.hurt)
            tank.hurt += damage
            tank.push_x += dx / gap * rules.push * share
            tank.push_y += dy / gap * rules.push * share
            if damage > 0:
                tank.hurt_by = shooter
            if i == shooter:
                owner.self_damage += damage
            elif tank.team != owner.team:
                owner.dealt += damage
                hit = True
    owner.hits += hit


@inline_kernel
def _fire(tanks: Array, shells: Array, commands: Ints, solid: Mask, rules: Record) -> None:
    for i, tank in enumerate(tanks):
        tank.reload_ticks = max(tank.reload_ticks - 1, 0)
        tank.fired = tank.health > 0 and tank.reload_ticks == 0 and commands[i, FIRE] != 0
        if tank.fired:
            shell = shells[i, tank.shots % shells.shape[1]]
            shell.x, shell.y, shell.dx, shell.dy = tank.x, tank.y, cos(tank.turret), sin(tank.turret)
            wanted = clamp(commands[i, RANGE] / RANGE_STEPS, rules.radius, rules.max_range)
            # Walls never move, so the one that would stop the shell can be found now.
            shell.fuse = ray(solid, tank.x, tank.y, shell.dx, shell.dy, wanted + WALL_GAP) - WALL_GAP
            shell.flying = 1
            tank.shots += 1
            tank.reload_ticks = round(rules.reload * TICKS_PER_SECOND)


@inline_kernel
def _forfeit(tanks: Array, commands: Ints) -> None:
    """A forfeit destroys the whole team."""
    for i in range(len(tanks)):
        if commands[i, 0] == FORFEIT:
            for tank in tanks:
                if tank.team == tanks[i].team:
                    tank.hurt, tank.hurt_by = tank.health, NOBODY


@inline_kernel
def _settle_damage(tanks: Array) -> None:
    for tank in tanks:
        tank.taken += tank.hurt
        tank.health = tank.health - tank.hurt if tank.health - tank.hurt > 1e-6 else 0.0


@inline_kernel
def _hand_out_kits(tanks: Array, kits: Array, rules: Record) -> None:
    for kit in kits:
        kit.taken_by = NOBODY
        kit.wait_ticks = max(kit.wait_ticks - 1, 0)
        nearest = rules.radius + KIT_RADIUS
        for i, tank in enumerate(tanks):
            if not may_be_within(tank.x - kit.x, tank.y - kit.y, nearest):
                continue
            gap = length(tank.x - kit.x, tank.y - kit.y)
            if kit.wait_ticks == 0 and 0 < tank.health < rules.health and gap < nearest:
                nearest, kit.taken_by = gap, i
        if kit.taken_by != NOBODY:
            tank = tanks[kit.taken_by]
            tank.health = min(tank.health + rules.kit_health, rules.health)
            kit.wait_ticks = math.ceil(rules.kit_respawn * TICKS_PER_SECOND)


@inline_kernel
def _check_end(state: Record, tanks: Array, rules: Record) -> None:
    state.tick += 1
    survivor, contested = NOBODY, False
    for tank in tanks:
        if tank.health > 0:
            contested |= survivor != NOBODY and survivor != tank.team
            survivor = tank.team
    state.finished = not contested or state.tick >= round(rules.round_seconds * TICKS_PER_SECOND)
    state.winner = NOBODY if contested else survivor

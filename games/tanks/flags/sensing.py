"""Works out the senses that capture the flag adds. The duel's `sensing.py` works out the rest."""

from ai.arrays import Array, Floats, Mask
from ai.kernel import inline_kernel, lean_kernel
from games.engine.kernels.maths import cos, direction, length, sin, wrap
from games.engine.kernels.records import Record
from games.engine.kernels.tiles import touch
from games.tanks.arena import Routes
from games.tanks.flags.records import AT_HOME, CARRIED
from games.tanks.flags.senses import AT, GUARD_RADIUS
from games.tanks.rules import TICK
from games.tanks.tactics import FAR, path_length

MARGIN = 1.5  # a mate is "in line" within this many radii of the shell's course, since it may move


@lean_kernel
def sense(
    table: Floats,
    rounds: Array,
    tanks: Array,
    flags: Array,
    players: Array,
    solid: Mask,
    routes: Routes,
    rulebook: Array,
) -> None:
    count = tanks.shape[1]
    for row in range(len(rounds)):
        for agent in range(count):
            tank, player = tanks[row, agent], players[row, agent]
            if rounds[row].finished or tank.health <= 0:
                continue
            reading, ours, theirs = (
                table[:, row * count + agent],
                flags[row, tank.team],
                flags[row, 1 - tank.team],
            )
            reading[AT.number] = player.number
            reading[AT.time_alive] = (rounds[row].tick - player.born) * TICK
            _flags(reading, agent, tank, ours, theirs, solid, routes)
            _mates(reading, agent, tanks[row], ours, theirs, solid, routes, rulebook[0])
            _enemies(reading, tank, tanks[row], ours, theirs, solid, routes)


@lean_kernel
def _locate(tank: Record, x: float, y: float, solid: Mask, routes: Routes) -> tuple[float, float]:
    """Returns the distance to a place by path, and its bearing."""
    return path_length(tank, x, y, solid, routes), wrap(direction(x - tank.x, y - tank.y) - tank.heading)


@inline_kernel
def _flags(
    reading: Floats, agent: int, tank: Record, ours: Record, theirs: Record, solid: Mask, routes: Routes
) -> None:
    reading[AT.carrying] = theirs.carrier == agent
    reading[AT.mate_carrying] = theirs.state == CARRIED and theirs.carrier != agent
    reading[AT.enemy_carrying] = ours.carrier == tank.target
    reading[AT.our_flag_home], reading[AT.our_flag_stolen] = ours.state == AT_HOME, ours.state == CARRIED
    reading[AT.their_flag_home] = theirs.state == AT_HOME
    reading[AT.captures], reading[AT.enemy_captures] = ours.captures, theirs.captures
    reading[AT.our_flag_distance], reading[AT.our_flag_bearing] = _locate(tank, ours.x, ours.y, solid, routes)
    reading[AT.their_flag_distance], reading[AT.their_flag_bearing] = _locate(
        tank, theirs.x, theirs.y, solid, routes
    )
    reading[AT.home_distance], reading[AT.home_bearing] = _locate(
        tank, ours.home_x, ours.home_y, solid, routes
    )


@lean_kernel
def _rank(agent: int, tanks: Array, flag: Record, solid: Mask, routes: Routes) -> int:
    """Of two mates that are equally near, the first goes first. So no two have the same rank."""
    rank, own = 1, path_length(tanks[agent], flag.x, flag.y, solid, routes)
    for i, mate in enumerate(tanks):
        if i != agent and mate.team == tanks[agent].team and mate.health > 0:
            gap = path_length(mate, flag.x, flag.y, solid, routes)
            rank += gap < own or (gap == own and i < agent)
    return rank


@inline_kernel
def _mates(
    reading: Floats,
    agent: int,
    tanks: Array,
    ours: Record,
    theirs: Record,
    solid: Mask,
    routes: Routes,
    rules: Record,
) -> None:
    tank = tanks[agent]
    nearest, in_line, dx, dy = FAR, False, cos(tank.turret), sin(tank.turret)
    for i, mate in enumerate(tanks):
        if i != agent and mate.team == tank.team and mate.health > 0:
            nearest = min(nearest, length(mate.x - tank.x, mate.y - tank.y))
            contact = touch(mate.x - tank.x, mate.y - tank.y, dx, dy, MARGIN * rules.radius)
            in_line |= contact < reading[AT.distance] - MARGIN * rules.radius
    reading[AT.mate_distance], reading[AT.mate_in_line] = nearest, in_line
    reading[AT.attack_rank] = _rank(agent, tanks, theirs, solid, routes)
    reading[AT.defence_rank] = _rank(agent, tanks, ours, solid, routes)


@inline_kernel
def _enemies(
    reading: Floats, tank: Record, tanks: Array, ours: Record, theirs: Record, solid: Mask, routes: Routes
) -> None:
    threat, thief, guards = FAR, FAR, 0
    for i, enemy in enumerate(tanks):
        if enemy.team != tank.team and enemy.health > 0:
            threat = min(threat, path_length(enemy, ours.x, ours.y, solid, routes))
            guards += length(enemy.x - theirs.x, enemy.y - theirs.y) < GUARD_RADIUS
            if i == ours.carrier:
                thief = path_length(enemy, theirs.home_x, theirs.home_y, solid, routes)
    reading[AT.threat_distance], reading[AT.thief_home_distance], reading[AT.guards] = threat, thief, guards
    if tanks[tank.target].health <= 0:  # all are destroyed, and the duel's senses describe a wreck
        reading[AT.visible] = reading[AT.lead_clear] = 0.0
        reading[AT.distance] = reading[AT.path_distance] = FAR

"""Where each person wants to go now: its command and its distance field become a desired velocity."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.flow_fields import cell_under, downhill
from ai.formations import SHAPES
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length, truncate
from games.engine.kernels.records import Record
from games.engine.world import FORFEIT
from games.evacuation import records
from games.evacuation.crowd.assembly_area import has_arrived
from games.evacuation.records import CELL, GONE, LEAVING, NEVER, NONE, OUT, SAFE, SEATED, TRAPPED, WORKING
from games.evacuation.rules import MAX_SPEED

NEARLY_THERE, THERE = 0.6, 0.25
SETTLING = 0.4  # the speed at which somebody who was jostled steps back
PROGRESS = 0.5  # metres nearer to an exit than ever before
_FORMATIONS = len(SHAPES)


@lean_kernel
def apply_commands(people: Array, commands: Ints, exits: int) -> tuple[bool, bool, bool]:
    """Nobody can leave before noticing the alarm, whatever their brain says.

    It says whether anybody forfeits, in which case nothing has changed, whether anybody wants a formation,
    and whether anybody has arrived in the safe zone.
    """
    for number in range(len(people)):
        if commands[number, records.GO] == FORFEIT:
            return True, False, False
    grouped = arrived = False
    for number in range(len(people)):
        person = people[number]
        go, asked = commands[number, records.GO], commands[number, records.EXIT]
        if go == records.LEAVE and person.noticed_at == NEVER:
            go = records.WORK
        go = go if 0 <= go <= records.LEAVE else records.STAY
        if go != person.go and person.status <= TRAPPED:
            person.goal = person.position
        person.go, person.asked = go, asked - 1 if 0 < asked <= exits else NONE
        pace, formation = commands[number, records.PACE], commands[number, records.FORMATION]
        person.pace = pace if 0 <= pace <= records.PUSH else records.WALK
        person.formation = formation if 0 <= formation <= _FORMATIONS else 0
        grouped |= person.formation != 0
        arrived |= has_arrived(person.status, person.remaining, person.assembled)
    return False, grouped, arrived


@lean_kernel
def choose_routes(people: Array, groups: Array, fields: Floats, closed: Mask, ready: Mask) -> bool:
    """Picks the exit that was asked for if it can be reached, or else the nearest. A group takes one exit.

    It says whether somebody's errand needs a field that is not `ready`.
    """
    missing = False
    for person in people:
        if not WORKING <= person.status <= TRAPPED:
            continue
        person.exit = person.route = NONE
        if person.go == records.LEAVE:
            usable = is_usable(fields, closed, person.asked, person.cell)
            person.exit = person.route = person.asked if usable else nearest_exit(fields, closed, person.cell)
            if person.group != NONE and is_usable(fields, closed, groups[person.group].exit, person.cell):
                person.route = groups[person.group].exit
        elif person.go == records.WORK and person.spot != NONE and person.status != SEATED:
            person.route = len(closed) + 1 + person.spot
            missing |= not ready[person.route]
    return missing


@lean_kernel
def is_usable(fields: Floats, closed: Mask, exit_index: int, cell: int) -> bool:
    return exit_index != NONE and not closed[exit_index] and bool(fields[exit_index, cell] < np.inf)


@lean_kernel
def nearest_exit(fields: Floats, closed: Mask, cell: int) -> int:
    nearest, least = NONE, np.inf
    for exit_index in range(len(closed)):
        if not closed[exit_index] and fields[exit_index, cell] < least:
            nearest, least = exit_index, fields[exit_index, cell]
    return nearest


@lean_kernel
def locate(people: Array, costs: Floats, origin: complex) -> None:
    """Updates each person's cell. One who is pushed off the open cells keeps its last, and walks back to it."""
    for person in people:
        cell = cell_under(costs, person.position - origin, CELL)
        if cell != NONE and WORKING <= person.status <= SAFE:
            person.cell = cell


@lean_kernel
def pass_exits(people: Array, exit_at: Ints, closed: Mask, fields: Floats, now: float) -> int:
    """Marks those who stand in an open exit as out, and counts them. They walk on if there is a safe zone."""
    count = 0
    for person in people:
        exit_index = exit_at[person.cell]
        if LEAVING <= person.status <= TRAPPED and exit_index != NONE and not closed[exit_index]:
            person.left_by = person.exit = exit_index
            person.out_at, person.route = now, len(closed)
            person.status = OUT if fields[len(closed), person.cell] < np.inf else GONE
            count += 1
    return count


@lean_kernel
def set_desired_velocities(
    people: Array,
    panic: Floats,
    spots: Array,
    fields: Floats,
    fire: Floats,
    columns: int,
    origin: complex,
    rules: Record,
) -> bool:
    """Steers each person as if it were alone. It returns whether anybody has come nearer to getting out."""
    progress = False
    for number in range(len(people)):
        person = people[number]
        if not WORKING <= person.status <= SAFE:
            continue
        person.remaining, person.heading = np.inf, 0j
        if person.route != NONE:
            person.remaining = fields[person.route, person.cell]
        if person.remaining < np.inf:
            person.heading = downhill(fields[person.route], person.cell, columns)
        line, column = divmod(person.cell, columns)
        to_centre = origin + complex(column + 0.5, line + 0.5) * CELL - person.position
        if person.heading:  # finer than a cell, so that it is clear who is ahead of whom
            person.remaining = max(person.remaining + dot(to_centre, person.heading), 0.01)
        if length(to_centre) > 1.5 * CELL:
            person.heading = to_centre / length(to_centre)
        speed = _speed(person, panic[number], rules)
        if person.status >= OUT:
            _walk_to_safety(person, speed)
        elif person.go != records.LEAVE:
            _follow_routine(person, spots, speed * rules.stroll)
        elif person.remaining == np.inf:
            away = _uphill(fire, person.cell, columns) if len(fire) > 1 else 0j
            person.status, person.desired_velocity = TRAPPED, away * speed
        else:
            person.status, person.desired_velocity = LEAVING, person.heading * speed
            if person.remaining < person.closest - PROGRESS:
                person.closest, progress = person.remaining, True
    return progress


@lean_kernel
def _speed(person: Record, panic: float, rules: Record) -> float:
    """Fear makes anybody hurry and push, whatever pace its brain has chosen."""
    chosen = (1.0, rules.hurry, rules.run)[person.pace]
    person.urgency = 1.0 if person.pace == records.PUSH else panic * panic
    if person.status >= OUT:
        chosen, panic, person.urgency = 1.0, 0.0, 0.0
    haste = rules.speed if person.noticed_at != NEVER else 1.0
    return float(min(person.free_speed * haste * max(chosen, 1 + (rules.hurry - 1) * panic), MAX_SPEED))


@lean_kernel
def _follow_routine(person: Record, spots: Array, speed: float) -> None:
    errand = person.go == records.WORK and person.spot != NONE
    if errand and (person.remaining < np.inf or person.status == SEATED):
        person.goal = spots[person.spot].position
    offset = person.goal - person.position
    tolerance = NEARLY_THERE if person.status == SEATED else THERE
    at_spot = person.spot != NONE and length(spots[person.spot].position - person.position) < tolerance
    person.status = SEATED if at_spot and spots[person.spot].table != NONE else WORKING
    if at_spot:
        person.facing = spots[person.spot].facing
    far = person.remaining < np.inf and person.remaining > NEARLY_THERE + THERE and length(offset) > THERE
    person.desired_velocity = person.heading * speed if far else truncate(2 * offset, SETTLING)


@lean_kernel
def _walk_to_safety(person: Record, speed: float) -> None:
    if person.assembled and person.remaining == 0:
        person.assembled = 2
    if person.assembled < 2:
        person.status = OUT if person.remaining < np.inf else GONE
        person.desired_velocity = person.heading * speed
        return
    if person.stalled > 3:
        person.slot = person.position
    offset = person.slot - person.position
    person.status = SAFE if length(offset) < THERE else person.status
    person.remaining, person.desired_velocity = length(offset), truncate(2 * offset, speed)
    if person.status == SAFE:
        person.desired_velocity = truncate(person.desired_velocity, SETTLING)


@lean_kernel
def _uphill(fire: Floats, cell: int, columns: int) -> complex:
    """Points away from the flames, or is zero where no neighbouring cell is further from them."""
    away = 0j
    for way in range(4):
        step, direction = (-1, 1, -columns, columns)[way], (-1 + 0j, 1 + 0j, -1j, 1j)[way]
        if fire[cell] < fire[cell + step] < np.inf:
            away += direction * (fire[cell + step] - fire[cell]) / CELL
    return truncate(away, 1.0)

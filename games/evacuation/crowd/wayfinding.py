"""Where each person wants to go now: its command and its distance field become a desired velocity."""

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import lean_kernel
from ai.steering.vectors import dot, length, truncate
from games.engine.kernels.records import Record
from games.evacuation import records
from games.evacuation.crowd.shapes import SHAPES
from games.evacuation.navigation.fields import cell_under, downhill
from games.evacuation.records import GONE, LEAVING, NEVER, NONE, OUT, SAFE, SEATED, TRAPPED, WORKING
from games.evacuation.rules import MAX_SPEED

NEARLY_THERE, THERE = 0.6, 0.25
SETTLING = 0.4  # the speed at which somebody who was jostled steps back
PROGRESS = 0.5  # metres nearer to an exit than ever before
_FORMATIONS = len(SHAPES)


@lean_kernel
def obey(people: Array, commands: Ints, exits: int) -> None:
    """Nobody can leave before noticing the alarm, whatever their brain says."""
    for number, person in enumerate(people):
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


@lean_kernel
def choose_routes(people: Array, groups: Array, fields: Floats, closed: Mask) -> None:
    """The exit asked for if there is a way to it, and else the nearest. A group takes one exit."""
    for person in people:
        if not WORKING <= person.status <= TRAPPED:
            continue
        person.exit = person.route = NONE
        if person.go == records.LEAVE:
            usable = _usable(fields, closed, person.asked, person.cell)
            person.exit = person.route = person.asked if usable else nearest_exit(fields, closed, person.cell)
            if person.group != NONE and _usable(fields, closed, groups[person.group].exit, person.cell):
                person.route = groups[person.group].exit
        elif person.go == records.WORK and person.spot != NONE and person.status != SEATED:
            person.route = len(closed) + 1 + person.spot


@lean_kernel
def _usable(fields: Floats, closed: Mask, way: int, cell: int) -> bool:
    return way != NONE and not closed[way] and bool(fields[way, cell] < np.inf)


@lean_kernel
def nearest_exit(fields: Floats, closed: Mask, cell: int) -> int:
    nearest, least = NONE, np.inf
    for way in range(len(closed)):
        if not closed[way] and fields[way, cell] < least:
            nearest, least = way, fields[way, cell]
    return nearest


@lean_kernel
def locate(people: Array, costs: Floats, origin: complex) -> None:
    """One who is pressed into a nook keeps the last open cell that it stood on, and finds its way back to it."""
    for person in people:
        cell = cell_under(costs, person.position - origin) if WORKING <= person.status <= SAFE else NONE
        if cell != NONE:
            person.cell = cell


@lean_kernel
def pass_exits(people: Array, exit_at: Ints, closed: Mask, fields: Floats, now: float) -> int:
    """Those who stand in an open exit are out. They walk on if there is a way to a safe zone. Says how many."""
    count = 0
    for person in people:
        way = exit_at[person.cell]
        if LEAVING <= person.status <= TRAPPED and way != NONE and not closed[way]:
            person.out_at, person.left_by, person.exit, person.route = now, way, way, len(closed)
            person.status = OUT if fields[len(closed), person.cell] < np.inf else GONE
            count += 1
    return count


@lean_kernel
def head_on(
    people: Array,
    panic: Floats,
    spots: Array,
    fields: Floats,
    fire: Floats,
    columns: int,
    origin: complex,
    rules: Record,
) -> bool:
    """Sets each one's `wish`, as if it were alone. Says whether anybody has come nearer to getting out."""
    progress = False
    for number, person in enumerate(people):
        if not WORKING <= person.status <= SAFE:
            continue
        person.remaining, person.heading = np.inf, 0j
        if person.route != NONE:
            person.remaining = fields[person.route, person.cell]
        if person.remaining < np.inf:
            person.heading = downhill(fields[person.route], person.cell, columns)
        line, column = divmod(person.cell, columns)
        astray = origin + complex(column + 0.5, line + 0.5) * records.CELL - person.position
        if person.heading:  # finer than a cell, so that it is clear who is ahead of whom
            person.remaining = max(person.remaining + dot(astray, person.heading), 0.01)
        if length(astray) > 1.5 * records.CELL:
            person.heading = astray / length(astray)
        speed = _speed(person, panic[number], rules)
        if person.status >= OUT:
            _make_for_safety(person, speed)
        elif person.go != records.LEAVE:
            _go_about_the_day(person, spots, speed * rules.stroll)
        elif person.remaining == np.inf:
            away = _uphill(fire, person.cell, columns) if len(fire) > 1 else 0j
            person.status, person.wish = TRAPPED, away * speed
        else:
            person.status, person.wish = LEAVING, person.heading * speed
            if person.remaining < person.closest - PROGRESS:
                person.closest, progress = person.remaining, True
    return progress


@lean_kernel
def _speed(person: Record, panic: float, rules: Record) -> float:
    """Fear makes anybody hurry and push, whatever pace its brain has chosen."""
    chosen = (
        rules.run if person.pace == records.PUSH else rules.hurry if person.pace == records.HURRY else 1.0
    )
    person.urgency = 1.0 if person.pace == records.PUSH else panic * panic
    if person.status >= OUT:
        chosen, panic, person.urgency = 1.0, 0.0, 0.0
    haste = rules.speed if person.noticed_at != NEVER else 1.0
    return float(min(person.free_speed * haste * max(chosen, 1 + (rules.hurry - 1) * panic), MAX_SPEED))


@lean_kernel
def _go_about_the_day(person: Record, spots: Array, speed: float) -> None:
    errand = person.go == records.WORK and person.spot != NONE
    if errand and (person.remaining < np.inf or person.status == SEATED):
        person.goal = spots[person.spot].position
    offset = person.goal - person.position
    at_spot = person.spot != NONE and length(spots[person.spot].position - person.position) < (
        NEARLY_THERE if person.status == SEATED else THERE
    )
    person.status = SEATED if at_spot and spots[person.spot].table != NONE else WORKING
    if at_spot:
        person.facing = spots[person.spot].facing
    far = person.remaining < np.inf and person.remaining > NEARLY_THERE + THERE and length(offset) > THERE
    person.wish = person.heading * speed if far else truncate(2 * offset, SETTLING)


@lean_kernel
def _make_for_safety(person: Record, speed: float) -> None:
    if person.mustered and person.remaining == 0:
        person.mustered = 2
    if person.mustered < 2:
        person.status, person.wish = OUT if person.remaining < np.inf else GONE, person.heading * speed
        return
    if person.stalled > 3:
        person.slot = person.position
    offset = person.slot - person.position
    person.status = SAFE if length(offset) < THERE else person.status
    person.remaining, person.wish = length(offset), truncate(2 * offset, speed)
    if person.status == SAFE:
        person.wish = truncate(person.wish, SETTLING)


@lean_kernel
def _uphill(fire: Floats, cell: int, columns: int) -> complex:
    """Away from the flames, until there is nowhere further to go."""
    away = 0j
    for step, way in ((-1, -1 + 0j), (1, 1 + 0j), (-columns, -1j), (columns, 1j)):
        if fire[cell] < fire[cell + step] < np.inf:
            away += way * (fire[cell + step] - fire[cell]) / records.CELL
    return truncate(away, 1.0)

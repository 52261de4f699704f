"""Follows the player through the steps of a mission, and sets off what each step brings."""

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.steering.vectors import length, unit
from games.engine.kernels.records import Record, layout
from games.squad.combat import ticks
from games.squad.expedition.land import DONE
from games.squad.expedition.missions import AMBUSH, DEFEAT, HOLD, MOVE_BANDS, SEND_BAND, TAKE, WAKE_WARDEN
from games.squad.physics import spawn
from games.squad.records import NOWHERE, USE
from games.squad.rules import ALLY, BANDS, PACK, PLAYER

# `held` counts the ticks for which the player has held the step's place, or has carried the egg.
PROGRESS = layout("", "held next_band")
FIRST_PACK, WILD_BANDS = BANDS.index(PACK), len(BANDS) - 1

AMBUSH_RING = 18.0  # metres from the middle of the lair, where wolves answer the warden
HUNTERS_FROM, HUNTERS_WITHIN = 36.0, 60.0  # metres from the player, where a band that is sent appears
PACK_SIZE = len(PACK)
SPAWN_GAP = 0.3  # metres between those that rise at one den, so that they can push each other apart


@lean_kernel
def update(
    rounds: Array,
    progresses: Array,
    soldiers: Array,
    commands: Array,
    all_steps: Array,
    ways: Array,
    dens: Array,
    rule_array: Array,
) -> None:
    """Runs after every tick of the physics. Only the player can finish a step."""
    rules = rule_array[0]
    for row in range(len(rounds)):
        state, progress, squad, steps = rounds[row], progresses[row], soldiers[row], all_steps[row]
        if state.finished:
            continue
        player, warden, step = squad[PLAYER], squad[len(squad) - 1], steps[state.mark]
        holding = step.task == HOLD and length(step.place - player.position) <= step.near
        if player.energy > 0 and (holding or step.burdened):
            if progress.held % ticks(rules.wave_seconds if holding else rules.chase_seconds) == 0:
                _send_band(progress, squad, ways[row])
            progress.held += 1

        state.moved_on, last = 0, state.mark
        while steps[last + 1].objective == step.objective:
            last += 1
        for number in range(last, state.mark - 1, -1):
            done = steps[number]
            held = progress.held if number == state.mark else 0
            if _is_done(done, state.tick, held, player, commands[row, PLAYER, USE] != 0, warden, rules):
                _set_off(done.sets_off, progress, squad, ways[row], dens[row], rules)
                state.mark, state.moved_on, progress.held = number + 1, 1, 0
                state.objective, state.marker = steps[state.mark].objective, steps[state.mark].place
                state.finished = state.survived = state.objective == DONE
                break
        if warden.called:
            _summon_pack(squad, warden.home)


@lean_kernel
def _is_done(
    step: Record, tick: int, held: int, player: Record, using: bool, warden: Record, rules: Record
) -> bool:
    if step.task == DEFEAT:
        return bool(warden.energy == 0)
    if player.energy == 0:
        return False
    if step.task == HOLD:
        return held >= ticks(rules.hold_seconds)
    gap = length(step.place - player.position)
    if step.task == TAKE:
        return bool(using and gap <= rules.reach)
    if step.sets_off == AMBUSH and tick >= ticks(rules.ambush_seconds):  # it comes to one who waits, too
        return True
    return bool(gap <= step.near or length(step.beyond - player.position) < step.beyond_near)


@lean_kernel
def _set_off(what: int, progress: Record, squad: Array, way: Array, dens: Array, rules: Record) -> None:
    player, warden = squad[PLAYER], squad[len(squad) - 1]
    if what in (AMBUSH, SEND_BAND):
        _send_band(progress, squad, way)
    elif what == MOVE_BANDS:
        _move_bands(squad, dens, rules)
    elif what == WAKE_WARDEN:
        in_lair = length(warden.home - player.position) < AMBUSH_RING
        further_in = unit(warden.home - way[len(way) - 1])  # so it does not bar the trail
        spawn(warden, warden.home + AMBUSH_RING * further_in * in_lair, player.position)


@lean_kernel
def _send_band(progress: Record, squad: Array, way: Array) -> None:
    """Sends the next band whose creatures are all down or asleep along the path, towards the player."""
    target = squad[PLAYER].position
    for _ in range(WILD_BANDS):
        band, progress.next_band = progress.next_band % WILD_BANDS, progress.next_band + 1
        free = True
        for agent in range(ALLY + 1, len(squad)):
            creature = squad[agent]
            free = free and (creature.band != band or creature.energy == 0 or creature.asleep != 0)
        if not free:
            continue
        side = 1 if progress.next_band % 2 else -1  # they come from ahead and from behind in turn
        place = _out_of_sight(way, target, side)
        if place == NOWHERE:
            place = _out_of_sight(way, target, -side)
        for agent in range(ALLY + 1, len(squad)):
            if place != NOWHERE and squad[agent].band == band:
                squad[agent].home, squad[agent].attacker = place, PLAYER  # so it knows where the player is
                spawn(squad[agent], place + spawn_offset(agent), target)
        return


@lean_kernel
def _out_of_sight(way: Array, player: complex, side: int) -> complex:
    """Follows the path from the player, and returns the first stop that is far enough away, or NOWHERE."""
    nearest = 0
    for stop in range(len(way)):
        if length(way[stop] - player) < length(way[nearest] - player):
            nearest = stop
    for stop in range(nearest, len(way) if side > 0 else -1, side):
        place: complex = way[stop]
        gap = length(place - player)
        if gap >= HUNTERS_FROM:
            return place if gap <= HUNTERS_WITHIN else NOWHERE
    return NOWHERE


@lean_kernel
def _move_bands(squad: Array, dens: Array, rules: Record) -> None:
    """Moves every band to its second den, on the way to the lair. Creatures near the player stay where they are."""
    for agent in range(ALLY + 1, len(squad) - 1):
        creature = squad[agent]
        if creature.energy == 0 or length(creature.position - squad[PLAYER].position) > rules.thinks_within:
            creature.home = dens[creature.band]
            spawn(creature, creature.home + spawn_offset(agent), squad[PLAYER].position)


@lean_kernel
def _summon_pack(squad: Array, lair: complex) -> None:
    """Brings into the lair the first pack whose wolves are all down or asleep."""
    for first in range(ALLY + 1, len(squad) - PACK_SIZE):
        free = True
        for agent in range(first, first + PACK_SIZE):
            wolf = squad[agent]
            free = free and wolf.serves_warden != 0 and (wolf.energy == 0 or wolf.asleep != 0)
        if free:
            away = unit(lair - squad[PLAYER].position + 0.001)
            for turn, way in enumerate((away, away * 1j, away * -1j)):
                squad[first + turn].home = lair
                spawn(squad[first + turn], lair + AMBUSH_RING * way, squad[PLAYER].position)
            return


@lean_kernel
def spawn_offset(agent: int) -> complex:
    return SPAWN_GAP * (1 + 0j, 1j, -1 + 0j, -1j)[agent % 4]

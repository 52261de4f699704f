"""The four objectives, and what reaching each one sets off."""

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.messages import N_
from ai.steering.vectors import length, unit
from games.engine.kernels.records import Record
from games.squad.expedition.land import ARTEFACT, CABIN, DONE, LAIR, TRAIL, Land
from games.squad.physics import spawn
from games.squad.records import USE
from games.squad.rules import ALLY, PACK, PLAYER

# A *mark* is a place that the marker points to. The trail has three, since the search area shrinks twice.
AT_DOOR, AT_ARTEFACT, AT_FIRST_CLUE, AT_SECOND_CLUE, AT_TRAILHEAD, AT_LAIR, AT_END = range(7)
OBJECTIVE_AT = (CABIN, ARTEFACT, TRAIL, TRAIL, TRAIL, LAIR, DONE)
RADIUS_AT = (0.0, 0.0, 70.0, 35.0, 12.0, 0.0, 0.0)
NEAR_ENOUGH = (8.0, 0.0, 20.0, 10.0, 7.0)
NEWS = (
    "",
    N_("The cabin. The artefact must be inside."),
    N_("The artefact hums, and the land wakes. It pulls towards the forest."),
    N_("The artefact grows warm. The trail is near."),
    N_("The artefact blazes. The trail starts here somewhere."),
    N_("The hidden trail! Something stirs at its end."),
    N_("The warden falls, and the forest is quiet."),
)

THICKET_DEPTH = 27.0  # metres nearer to the lair than the trailhead is: only the trail leads there
AMBUSH_RING = 18.0  # metres from the middle of the lair, where wolves answer the warden
PACK_SIZE = len(PACK)
SPAWN_GAP = 0.3  # metres between those that rise at one den, so that they can push each other apart


def marks_of(land: Land) -> list[complex]:
    return [land.door, land.artefact, *land.clues, land.trailhead, land.lair, land.lair]


@lean_kernel
def update(
    rounds: Array, soldiers: Array, commands: Array, marks: Array, dens: Array, rule_array: Array
) -> None:
    """Runs after every tick of the physics. Only the player can reach an objective."""
    rules = rule_array[0]
    for row in range(len(rounds)):
        state, squad = rounds[row], soldiers[row]
        if state.finished:
            continue
        warden = squad[len(squad) - 1]
        using = commands[row, PLAYER, USE] != 0
        mark = _next_mark(state.mark, marks[row], squad[PLAYER], using, warden, rules)
        state.moved_on = mark != state.mark
        if state.moved_on:
            if state.mark == AT_ARTEFACT:
                _move_bands(squad, dens[row], rules)
            if mark == AT_LAIR:
                spawn(warden, warden.home, marks[row, AT_TRAILHEAD])
            state.mark, state.objective, state.marker = mark, OBJECTIVE_AT[mark], marks[row, mark]
            state.finished = state.survived = mark == AT_END
        if warden.called:
            _summon_pack(squad, warden.home)


@lean_kernel
def _next_mark(mark: int, marks: Array, player: Record, using: bool, warden: Record, rules: Record) -> int:
    if mark == AT_LAIR:
        return AT_END if warden.energy == 0 else mark
    if player.energy == 0:
        return mark
    gap = length(marks[mark] - player.position)
    if mark == AT_DOOR:
        return mark + 1 if gap <= NEAR_ENOUGH[mark] else mark
    if mark == AT_ARTEFACT:
        return mark + 1 if using and gap <= rules.reach else mark
    trail_length = length(marks[AT_LAIR] - marks[AT_TRAILHEAD])
    if length(marks[AT_LAIR] - player.position) < trail_length - THICKET_DEPTH:
        return AT_LAIR
    for clue in range(AT_TRAILHEAD, mark - 1, -1):  # a lucky searcher skips some
        if length(marks[clue] - player.position) <= NEAR_ENOUGH[clue]:
            return clue + 1
    return mark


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

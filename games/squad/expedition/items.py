"""The things that lie beside the way. The player picks them up and carries them."""

import numpy as np

from ai.arrays import Array
from ai.kernel import lean_kernel
from ai.messages import N_
from ai.rng import CounterRng
from ai.steering.vectors import length
from games.engine.kernels.records import Record
from games.squad.agents.perception import FAR
from games.squad.expedition import missions, sites
from games.squad.expedition.land import Land
from games.squad.records import NOWHERE, USE
from games.squad.rules import ALLY, PLAYER

KIT, BOOTS, HEAVY_AMMO, RELIC = range(4)
KINDS = (KIT, RELIC, BOOTS, KIT, RELIC, HEAVY_AMMO, KIT, RELIC)  # the first lies in the camp
LYING, CARRIED, USED, GIVEN = range(4)
ITEM = np.dtype([("position", "c16"), ("kind", "i8"), ("state", "i8"), ("changed", "i8")])

NEWS = {
    (KIT, CARRIED): N_(
        "A first-aid kit. It heals you just before you fall. You can also give it to a hurt ally."
    ),
    (BOOTS, CARRIED): N_("Trail boots. You run faster."),
    (HEAVY_AMMO, CARRIED): N_("Heavy bullets. Your shots hit harder."),
    (RELIC, CARRIED): N_("A relic. It slows you a little, and scores if you finish the mission."),
    (KIT, USED): N_("You used a first-aid kit."),
    (KIT, GIVEN): N_("You gave your ally a first-aid kit."),
}
IN_CAMP = 2 + 2j  # metres from its middle
LAST_CAMP = missions.CAMPS[-1]


def scatter(mission: missions.Mission, land: Land, rng: CounterRng) -> Array:
    items = np.zeros(len(KINDS), ITEM)
    wayside = sites.beside_stops(rng, missions.route_of(mission, land), len(KINDS) - 1, land.solid)
    places = missions.sites_of(mission, land)
    items["position"], items["kind"] = [places["camp"] + IN_CAMP, *wayside], KINDS
    if any(step.site == LAST_CAMP for step in mission.steps):  # the warden is a close fight without them
        items["position"][KINDS.index(HEAVY_AMMO)] = places[LAST_CAMP] + IN_CAMP
    return items


@lean_kernel
def update(
    rounds: Array, soldiers: Array, all_items: Array, commands: Array, steps: Array, rule_array: Array
) -> None:
    """Runs after every tick of the physics."""
    rules = rule_array[0]
    for row in range(len(rounds)):
        player, ally, using = soldiers[row, PLAYER], soldiers[row, ALLY], commands[row, PLAYER, USE] != 0
        if rounds[row].finished:
            continue
        player.haste = rules.egg_pace if steps[row, rounds[row].mark].burdened else 1.0
        for index in range(all_items.shape[1]):
            item = all_items[row, index]
            before = item.state
            if player.energy > 0 and item.state == CARRIED and item.kind == KIT:
                item.state = _use_kit(player, ally, using, rules)
            elif player.energy > 0 and item.state == LYING and using:
                item.state = CARRIED if length(item.position - player.position) <= rules.reach else LYING
            item.changed = item.state != before
            if item.state == CARRIED and item.kind == BOOTS:
                player.haste *= rules.boots_pace
            elif item.state == CARRIED and item.kind == RELIC:
                player.haste *= rules.relic_pace
            elif item.changed and item.kind == HEAVY_AMMO:
                player.damage *= rules.heavy_damage


@lean_kernel
def _use_kit(player: Record, ally: Record, using: bool, rules: Record) -> int:
    """Returns the kit's new state."""
    if 100 * player.energy < rules.kit_below * player.full_energy:
        player.energy = min(player.energy + rules.kit_energy, player.full_energy)
        return USED
    in_need = 0 < 100 * ally.energy < rules.give_kit_below * ally.full_energy
    if using and in_need and length(ally.position - player.position) <= rules.near:
        ally.energy = min(ally.energy + rules.kit_energy, ally.full_energy)
        ally.kits_received += 1
        return GIVEN
    return CARRIED


@lean_kernel
def sense(readings: Array, percepts: Array, soldiers: Array, all_items: Array, rule_array: Array) -> None:
    """Tells the player's brain of the nearest item, as the map tells a person."""
    for row in range(len(soldiers)):
        reading, percept = readings[row, PLAYER], percepts[row, PLAYER]
        reading.item_distance, percept.item = FAR, NOWHERE
        for index in range(all_items.shape[1]):
            item = all_items[row, index]
            gap = length(item.position - soldiers[row, PLAYER].position)
            if item.state == LYING and gap < min(reading.item_distance, rule_array[0].supply_range):
                reading.item_distance, percept.item = gap, item.position

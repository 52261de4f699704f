"""What a brain can sense. Most senses describe the region that it is deciding for."""

from ai.arrays import Array, Ints
from ai.brain import Sense
from ai.kernel import kernel
from ai.messages import N_
from games.engine.kernels.records import Record, layout
from games.hexwar import tactics
from games.hexwar.records import CAPITAL, EMPTY, KING, KNIGHT, NOBODY, SOLDIER, TOWER
from games.hexwar.regions import is_overgrown, is_unit, on_front
from games.hexwar.skills import MOVE_SKILLS

_MEASURES = (
    Sense("money", "The region's treasury.", "coins"),
    Sense("income", "What the region earns.", "coins a turn"),
    Sense("balance", "Its income less its upkeep.", "coins a turn"),
    Sense("size", "The region's land.", "hexes"),
    Sense("trees", "Its trees and graves, which earn nothing.", "hexes"),
    Sense("units", "Its soldiers, knights and kings."),
    Sense("towers", "Its towers."),
    Sense("ready", "Its units that can still act in this turn."),
    Sense("strength", "The strength of its strongest ready unit; 0 with none."),
    Sense("upgrade_upkeep", "What `upgrade` would add to the upkeep.", "coins a turn"),
    Sense("front", "Its hexes that touch an enemy region.", "hexes"),
    Sense("unguarded", "Those of them that nothing guards.", "hexes"),
    Sense("tower_cover", "Those of them that `fortify` would strengthen.", "hexes"),
    Sense("threat", "The strength of the strongest unit in the enemy regions that touch it."),
    Sense("odds", "Its power against that of the strongest region touching it: 0.5 is even.", "0 to 1"),
    Sense("open_land", "The unguarded hexes that touch it, which a soldier can take.", "hexes"),
    Sense("weakest_defence", "The lowest defence among the hexes that touch it."),
    Sense("prize_defence", "The defence of the hex that `attack` would take if it had a king."),
    Sense("regions", "How many regions the player has."),
    Sense("territory", "The player's share of the board.", "0 to 1"),
    Sense("turn", "The number of this turn, from 1."),
)
SENSES = (
    *_MEASURES,
    *(
        Sense(f"can_{name}", N_("`{skill}` has a move to make.", skill=name), "0 or 1")
        for name in MOVE_SKILLS
    ),
)
READING = layout(" ".join(sense.name for sense in _MEASURES))


@kernel
def sense(
    readings: Array, hexes: Array, neighbours: Ints, rulebook: Array, seat: int, region: int, turn: int
) -> None:
    """Fills in one blank READING. With no region left to visit, it describes the player's largest."""
    reading = readings[0]
    reading.turn = turn
    largest = NOBODY
    for at in range(len(hexes)):
        place = hexes[at]
        reading.territory += place.owner == seat
        if place.owner == seat and place.piece == CAPITAL:
            reading.regions += 1
            if largest == NOBODY or place.size > hexes[largest].size:
                largest = at
    reading.territory /= len(hexes)
    if region == NOBODY:
        region = largest
    if region != NOBODY:
        _look_inwards(reading, hexes, neighbours, rulebook, region)
        _look_outwards(reading, hexes, neighbours, rulebook, region)


@kernel
def _look_inwards(reading: Record, hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> None:
    rules, capital = rulebook[0], hexes[region]
    reading.money, reading.income, reading.size = capital.money, capital.income, capital.size
    reading.balance = capital.income - capital.upkeep
    _, reading.tower_cover = tactics.best_post(hexes, neighbours, region, rules.strength[TOWER])
    next_to_rise = EMPTY
    for at in range(len(hexes)):
        place = hexes[at]
        if place.region != region:
            continue
        reading.trees += is_overgrown(place.piece)
        reading.units += is_unit(place.piece)
        reading.towers += place.piece == TOWER
        if place.ready:
            reading.ready += 1
            reading.strength = max(reading.strength, rules.strength[place.piece])
            next_to_rise = max(next_to_rise, place.piece if place.piece <= KNIGHT else EMPTY)
        if on_front(hexes, neighbours, at):
            reading.front += 1
            reading.unguarded += place.defence == 0
    if next_to_rise >= SOLDIER:
        reading.upgrade_upkeep = rules.upkeep[next_to_rise + 1] - rules.upkeep[next_to_rise]


@kernel
def _look_outwards(reading: Record, hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> None:
    strength = rulebook[0].strength
    targets = tactics.frontier(hexes, neighbours, region)
    rivals = [False] * len(hexes)  # by region
    strongest, reading.weakest_defence = 0, strength[KING]
    for at in targets:
        place = hexes[at]
        reading.open_land += place.defence < strength[SOLDIER]
        reading.weakest_defence = min(reading.weakest_defence, place.defence)
        if place.region != NOBODY:
            rivals[place.region] = True
            strongest = max(strongest, hexes[place.region].power)
    for place in hexes:
        if place.region != NOBODY and rivals[place.region] and is_unit(place.piece):
            reading.threat = max(reading.threat, strength[place.piece])
    reading.odds = hexes[region].power / (hexes[region].power + strongest)
    prize = tactics.best_target(hexes, neighbours, rulebook, region, targets, strength[KING], True)
    reading.prize_defence = 0 if prize == NOBODY else hexes[prize].defence

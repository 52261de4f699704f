"""What a brain can sense. Most senses describe the region that it is deciding for."""

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.brain import Sense
from ai.kernel import kernel, lean_kernel
from ai.messages import N_
from games.engine.kernels.records import Record, layout
from games.hexwar.records import CAPITAL, EMPTY, KING, KNIGHT, NOBODY, SOLDIER, TOWER
from games.hexwar.regions import is_overgrown, is_unit
from games.hexwar.skills import MOVE_SKILLS, plan_moves
from games.hexwar.tactics import skill_moves
from games.hexwar.tactics.influence import own_and_enemy
from games.hexwar.tactics.survey import Survey, survey_of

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
INFLUENCES = (  # these are slow, so they are worked out only if a brain reads one
    Sense("influence", "Its side's influence less its enemies', as a mean over its hexes."),
    Sense("least_influence", "The same, at the hex where it is lowest."),
)
SENSES = (
    *_MEASURES,
    *(
        Sense(f"can_{name}", N_("`{skill}` has a move to make.", skill=name), "0 or 1")
        for name in MOVE_SKILLS
    ),
    *INFLUENCES,
)
READING = layout(" ".join(sense.name for sense in _MEASURES))


@kernel
def sense(
    reading: Record, plans: Ints, hexes: Array, neighbours: Ints, rulebook: Array, seat: int, cursor: int
) -> int:
    """Fills in a blank READING, all but its `turn`, and writes into `plans` the move that each skill would make.

    It returns the region. With none left to visit, it describes the player's largest, and plans nothing.
    """
    largest = NOBODY
    for at in range(len(hexes)):
        place = hexes[at]
        reading.territory += place.owner == seat
        if (place.owner == seat) & (place.piece == CAPITAL):
            reading.regions += 1
            if largest == NOBODY or place.size > hexes[largest].size:
                largest = at
    reading.territory /= len(hexes)
    region = largest if cursor == NOBODY else hexes[cursor].region
    if region != NOBODY:
        survey = survey_of(hexes, neighbours, rulebook, region)
        _look_inwards(reading, hexes, rulebook, region, survey)
        _look_outwards(reading, hexes, neighbours, rulebook, region, survey.targets)
        if cursor != NOBODY:
            plan_moves(plans, hexes, neighbours, rulebook, region, survey)
    return region


@kernel
def sense_influence(readings: Floats, hexes: Array, neighbours: Ints, rulebook: Array, region: int) -> None:
    own, enemy = own_and_enemy(hexes, neighbours, rulebook[0].strength, hexes[region].owner)
    total, least = 0.0, np.inf
    for at, place in enumerate(hexes):
        if place.region == region:
            total, least = total + own[at] - enemy[at], min(least, own[at] - enemy[at])
    readings[0], readings[1] = total / hexes[region].size, least


@lean_kernel
def _look_inwards(reading: Record, hexes: Array, rulebook: Array, region: int, survey: Survey) -> None:
    rules, capital = rulebook[0], hexes[region]
    reading.money, reading.income, reading.size = capital.money, capital.income, capital.size
    reading.balance = capital.income - capital.upkeep
    reading.front, reading.tower_cover = len(survey.front), survey.site[1]
    for at in survey.own:
        place = hexes[at]
        reading.trees += is_overgrown(place.piece)
        reading.units += is_unit(place.piece)
        reading.towers += place.piece == TOWER
        reading.ready += place.ready
    for at in survey.front:
        reading.unguarded += hexes[at].defence == 0
    reading.strength = rules.strength[skill_moves.top_rank(survey.units, KING)]
    next_to_rise = skill_moves.top_rank(survey.units, KNIGHT)
    if next_to_rise != EMPTY:
        reading.upgrade_upkeep = rules.upkeep[next_to_rise + 1] - rules.upkeep[next_to_rise]


@kernel
def _look_outwards(
    reading: Record, hexes: Array, neighbours: Ints, rulebook: Array, region: int, targets: Ints
) -> None:
    strength = rulebook[0].strength
    rivals = np.full(len(hexes) + 1, 0)  # by region, with a spare last entry for NOBODY
    strongest, reading.weakest_defence = 0, strength[KING]
    for at in targets:
        place = hexes[at]
        reading.open_land += place.defence < strength[SOLDIER]
        reading.weakest_defence = min(reading.weakest_defence, place.defence)
        if place.region != NOBODY:
            rivals[place.region] = 1
            strongest = max(strongest, hexes[place.region].power)
    threat = 0
    for place in hexes:
        threat = max(threat, rivals[place.region] * is_unit(place.piece) * strength[place.piece])
    reading.threat = threat
    reading.odds = hexes[region].power / (hexes[region].power + strongest)
    prize = skill_moves.best_target(hexes, neighbours, rulebook, region, targets, strength[KING], True)
    reading.prize_defence = 0 if prize == NOBODY else hexes[prize].defence

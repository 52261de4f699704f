"""How people come to notice the danger, and how much it frightens them."""

from ai.arrays import Array, Floats, Mask
from ai.crowd.walls import Walls
from ai.kernel import kernel, lean_kernel
from games.engine.kernels.records import Record
from games.evacuation.crowd import personality, surroundings
from games.evacuation.records import NEVER, OUT, TICK, TRAPPED, WORKING


@kernel
def look_round(
    people: Array,
    minds: Array,
    walls: Walls,
    fire: Floats,
    fear: Floats,
    afraid: Mask,
    frights: Floats,
    nearby: Floats,
    ringing_for: float,
    now: float,
    rulebook: Array,
) -> tuple[float, int, int, int]:
    """Writes each person's own cause for fear into `frights`, and the fear that it sees into `nearby`.

    `fire` is each person's distance from the flames, and `ringing_for` is below zero before the alarm.
    It returns the highest density, and how many are inside, are inside and unaware, and are walking to safety.
    """
    rules = rulebook[0]
    _notice(people, fire, afraid, ringing_for, now, rules)
    personality.count_waiting(people, minds)
    calm = rules.alarm + 0.01  # what everybody feels need not spread
    surroundings.find_fear_nearby(nearby, people, fear, calm, walls)
    inside, unaware, walking_out = _frighten(people, fire, rules, frights, nearby)
    return surroundings.densest(people, walls), inside, unaware, walking_out


@lean_kernel
def _notice(people: Array, fire: Floats, afraid: Mask, ringing_for: float, now: float, rules: Record) -> None:
    """Smoke or fear cuts a reaction time short."""
    for number in range(len(people)):
        person = people[number]
        heard = ringing_for >= 0 and (afraid[number] or person.reaction <= ringing_for + TICK / 2)
        if person.noticed_at == NEVER and (heard or fire[number] <= rules.smoke):
            person.noticed_at = now


@lean_kernel
def _frighten(
    people: Array, fire: Floats, rules: Record, frights: Floats, nearby: Floats
) -> tuple[int, int, int]:
    """Those who are no longer inside have no cause for fear, and catch none."""
    inside = unaware = walking_out = 0
    for number in range(len(people)):
        person = people[number]
        walking_out += person.status == OUT
        if not WORKING <= person.status <= TRAPPED:
            frights[number] = nearby[number] = 0.0
            continue
        inside += 1
        unaware += person.noticed_at == NEVER
        told = max(rules.alarm * (person.noticed_at != NEVER), rules.trapped * (person.status == TRAPPED))
        felt = max(person.density - rules.crush, 1 - fire[number] / rules.frightens_within)
        frights[number] = max(told, felt)
    return inside, unaware, walking_out

"""What a person knows. It knows the way to each exit that it knows of, and hears at once if that is blocked."""

import numpy as np

from ai.arrays import Array, Floats, Mask
from ai.brain import Sense
from ai.kernel import lean_kernel
from ai.steering.vectors import length
from games.evacuation.exit_choice import FAR
from games.evacuation.records import NEVER, NONE, SAFE, SEATED, WORKING

SENSES = (
    Sense("alarm", "It has noticed the alarm, or smoke.", "0 or 1"),
    Sense("exit_distance", "Along its way to the nearest open exit; 999 if there is none.", "m"),
    Sense("queue", "How many are ahead of it on the way to its exit.", "people"),
    Sense("time_saved", "How much sooner it would be out by the quickest exit than by the nearest.", "s"),
    Sense("density", "Others within a metre of it.", "people/m²"),
    Sense("speed", "How fast it is moving.", "m/s"),
    Sense("fear", "From 0 to 1."),
    Sense("afraid", "Its fear is over the threshold, so that it hurries and pushes.", "0 or 1"),
    Sense("fire_distance", "Along the floor to the nearest flames; 999 if there are none.", "m"),
    Sense("trapped", "No open exit can be reached.", "0 or 1"),
    Sense("seated", "It is sitting at a desk or a table.", "0 or 1"),
    Sense("outside", "It has passed an exit.", "0 or 1"),
    Sense("group_size", "How many are in its group, itself included.", "people"),
    Sense("formed", "Its group is holding formation.", "0 or 1"),
    Sense("character", "A number from 0 to 1 that is its own, with which to make people differ."),
    Sense("patience", "From 0 to 1: how long it will stand in a queue."),
    Sense("boldness", "From 0 to 1: the timid hurry away, and the bold shove."),
    Sense("conformity", "From 0 to 1: how readily it follows others."),
    Sense("waited", "How long it has been held up on its way out, in all.", "s"),
    Sense("known_exits", "How many exits it knows of. It chooses among those."),
)


@lean_kernel
def read(
    readings: Floats,
    row: int,
    people: Array,
    minds: Array,
    groups: Array,
    estimates: Array,
    fear: Floats,
    afraid: Mask,
    fire: Floats,
    characters: Floats,
) -> None:
    """Fills in one row of `readings` [sense, row, person], for those who still have a body."""
    for number in range(len(people)):
        person, mind, estimate = people[number], minds[number], estimates[number]
        if not WORKING <= person.status <= SAFE:
            continue
        values = (  # in the order of SENSES
            np.float64(person.noticed_at != NEVER),
            estimate.distance,
            estimate.queue,
            estimate.saved_on_nearest,
            person.density,
            np.rint(100 * length(person.velocity)) / 100,
            np.rint(100 * fear[number]) / 100,
            np.float64(afraid[number]),
            np.rint(10 * min(max(fire[number], 0.0), FAR)) / 10,
            np.float64(estimate.distance == FAR),
            np.float64(person.status == SEATED),
            np.float64(person.out_at != NEVER),
            np.float64(1 if person.group == NONE else groups[person.group].size),
            np.float64(person.formed),
            characters[row, number],
            mind.patience,
            mind.boldness,
            mind.conformity,
            np.rint(10 * mind.waited) / 10,
            np.float64(mind.known_exits),
        )
        for sense in range(len(values)):
            readings[sense, row, number] = values[sense]

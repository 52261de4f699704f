import numpy as np
import pytest
import shapely

from ai.formations import SHAPES
from games.engine.frame import WorldCommand
from games.evacuation import records, results
from games.evacuation.experiments.headless import HeadlessRun, box
from games.evacuation.records import order
from games.studies import crowd_cases

# A room with a passage at each end. Everybody is nearer to the western one.
WEST, EAST = 0, 1
TWO_WAYS = {
    "walkable": [box(0, 0, 20, 6), box(-3, 2.5, 23, 3.5)],
    "doors": [{"line": [[0, 2.5], [0, 3.5]]}, {"line": [[20, 2.5], [20, 3.5]]}],
    "exits": [box(-3, 2.5, -2.5, 3.5), box(22.5, 2.5, 23, 3.5)],
    "people": [{"count": 12, "area": box(5, 0, 9, 6), "reaction": 0}],
}


def directed(plan, *cues, brain="nearest", changes=None):
    """Plays to the end. Each cue is a time and a direction."""
    match, simulation = HeadlessRun(plan, brain, changes=changes or {}).start()
    events = []
    while not simulation.finished:
        for _, direction in (cue for cue in cues if round(cue[0] * 25) == simulation.tick):
            match.apply_world_command(direction)
        match.step()
        events += [event.kind for event in simulation.events]
    return simulation, events


@pytest.mark.parametrize(
    ("direction", "way"),
    [
        (order(records.TOGGLE_DOOR, 10, 3), WEST),
        (order(records.TOGGLE_DOOR, 0, 3), EAST),
        (order(records.TOGGLE_DOOR, -3, 3), EAST),
        (order(records.DROP_CRATE, -1, 3), EAST),
        (order(records.DROP_CRATE, 2, 3), WEST),
        (order(records.START_FIRE, -1, 3), EAST),
    ],
)
def test_people_reroute_when_their_way_is_blocked(direction, way):
    simulation, _ = directed(TWO_WAYS, (1, direction))
    assert simulation.people["left_by"].tolist() == [way] * 12


@pytest.mark.parametrize(
    ("aim", "lands"),
    [
        ((12, 1.5), (12, 1.5)),  # in the open
        ((15.1, 1.5), (15.6, 1.5)),  # on the face of a wall
        ((14.7, 1.5), (14.2, 1.5)),  # too near to it
        ((12, 0.1), (12, 0.6)),  # likewise, an outer wall
        ((15, 3), (15, 3)),  # in a doorway of 0.96 m
        ((19, 4.9), None),  # deep in a cabinet
        ((12, -0.5), None),  # outside
    ],
)
def test_a_crate_lands_clear_of_walls_or_not_at_all(aim, lands):
    obstacles = {
        "walls": [[[15, 0], [15, 2.42]], [[15, 3.58], [15, 6]]],
        "obstacles": [box(17.5, 3.7, 20, 6)],
    }
    match, simulation = HeadlessRun(TWO_WAYS | obstacles).start()
    match.apply_world_command(order(records.DROP_CRATE, *aim))
    match.step()
    down = simulation.building.crates[simulation.building.crate_down].tolist()
    assert down == pytest.approx([complex(*lands)] if lands else [])


def test_a_map_can_close_a_door_and_start_a_fire():
    doors = [TWO_WAYS["doors"][0] | {"closes": 0}]
    simulation, events = directed(
        TWO_WAYS | {"doors": doors, "fires": [{"at": [-2, 3], "time": 1}], "alarm": 100}
    )
    assert simulation.building.alarm_at == pytest.approx(1 + simulation.rules.fire.detected_after)
    assert simulation.people["left_by"].tolist() == [EAST] * 12
    assert events.count("out") == 12 and events[-1] == "all_out"


def test_a_run_with_everybody_shut_in_ends_and_reports_them():
    shut = [(1, order(records.TOGGLE_DOOR, x, 3)) for x in (0, 20)]
    simulation, _ = directed(TWO_WAYS | {"deadline": 30}, *shut, changes={"give_up_after": 10})
    stats = results.stats(simulation)
    assert (stats["evacuated"], stats["left_inside"], stats["late"]) == (0, 12, 12)
    assert (simulation.people["status"] == records.TRAPPED).all() and simulation.fear.active.all()
    assert results.stats(directed(TWO_WAYS, *shut, (20, shut[0][1]))[0])["evacuated"] == 12


def test_fire_spreads_at_its_speed_and_a_closed_door_holds_it_back():
    plan = TWO_WAYS | {"doors": [TWO_WAYS["doors"][1] | {"closes": 0}], "fires": [{"at": [18, 3]}]}
    simulation, _ = directed(plan, brain={"kind": "bt", "tree": "wait"}, changes={"give_up_after": 37})
    x = (
        simulation.plan.origin.real
        + (np.nonzero(simulation.building.fire.picture == records.FLAMES)[1] + 0.5) * records.FIRE_CELL
    )
    assert 18 - x.min() == pytest.approx(0.3 + 0.15 * simulation.now, abs=0.5)
    assert 19.5 < x.max() < 20.3


def test_flames_overcome_those_who_do_not_move():
    plan = TWO_WAYS | {"fires": [{"at": [7, 3]}]}
    simulation, events = directed(plan, brain={"kind": "bt", "tree": "wait"})
    assert events.count("overcome") == results.stats(simulation)["left_inside"] == 12


def test_fear_spreads_to_people_who_are_too_far_off_to_fear_the_fire():
    def fear(spread):
        people = [{"count": 200, "area": box(0, 0, 20, 6)}]
        changes = {
            "fear": {"spread": spread},
            "fire": {"frightens_within": 4, "spread": 0.01},
            "time_limit": 10,
        }
        plan = TWO_WAYS | {"people": people, "fires": [{"at": [0.5, 0.5]}]}
        simulation, _ = directed(plan, brain={"kind": "bt", "tree": "wait"}, changes=changes)
        return simulation.fear.levels[abs(abs(simulation.people["position"]) - 5.5) < 0.5].mean()

    assert fear(0) < 0.16 and fear(1) > 0.35


def test_fear_makes_people_hurry():
    calm, afraid = (
        HeadlessRun(crowd_cases.lone_walker(), changes={"frights": {"alarm": level}}).stats()
        for level in (0, 1)
    )
    assert afraid["seconds"] < 0.85 * calm["seconds"]


def test_the_director_can_hold_the_alarm_and_sound_it():
    simulation, _ = directed(
        TWO_WAYS | {"alarm": 2}, (0, order(records.HOLD_ALARM)), (6, order(records.SOUND_ALARM))
    )
    assert simulation.people["noticed_at"] == pytest.approx(6.1, abs=0.15)


def test_no_brain_can_leave_before_the_alarm():
    simulation, _ = directed(TWO_WAYS | {"alarm": 20}, brain={"kind": "bt", "tree": "nearest_exit"})
    assert simulation.people["out_at"].min() > 23


def test_a_director_who_does_anything_anywhere_puts_nobody_through_a_wall():
    rng, (match, simulation) = (
        np.random.default_rng(1),
        HeadlessRun(TWO_WAYS | {"people": [{"count": 150, "area": box(0, 0, 20, 6)}]}, "panic").start(),
    )
    for direction in (WorldCommand("door"), WorldCommand("fire", (10**30, 1)), WorldCommand("dance", (1, 2))):
        match.apply_world_command(direction)
    for _ in range(60):
        deed = rng.choice([records.TOGGLE_DOOR, records.DROP_CRATE, records.START_FIRE], p=[0.5, 0.45, 0.05])
        match.apply_world_command(
            order(str(deed), rng.choice([0, 20, rng.uniform(-5, 25)]), rng.uniform(1, 5))
        )
        for _ in range(8):
            match.step()
        places = simulation.people["position"][simulation.inside()]
        assert shapely.contains_xy(simulation.plan.floor, places.real, places.imag).all()
        for crate in simulation.building.crates[simulation.building.crate_down]:
            assert (
                np.maximum(abs((places - crate).real), abs((places - crate).imag)) > records.CRATE / 2
            ).all()


def test_in_the_office_people_work_meet_and_run_errands_until_the_alarm():
    match, simulation = HeadlessRun("office").start()
    match.apply_world_command(order(records.HOLD_ALARM))
    spots, visited = simulation.plan.spots, set()
    assert (simulation.people["status"] == records.SEATED).sum() == 84
    for _ in range(60 * 25):
        match.step()
        if simulation.tick % 25 == 0:
            there = abs(simulation.people["position"][:, None] - spots["position"]) < 0.3
            visited |= set(np.flatnonzero(there.any(axis=0)).tolist())
    tables = spots["table"][sorted(visited)].tolist()
    assert min(tables.count(table) for table in (records.NONE, 0, 1, 2)) >= 4
    assert simulation.inside().all()


def test_a_group_forms_again_in_the_safe_zone():
    plan = crowd_cases.gateway(9) | {"exits": [box(0.3, -0.5, 1, 0.5)], "safe_zone": box(10, -6, 18, 6)}
    people = HeadlessRun(plan, "formation").play().people
    slots = 0.8 * np.array(SHAPES["wedge"](9))
    assert (people["status"] == records.SAFE).all() and (people["position"].real > 10).all()
    assert crowd_cases.out_of_shape(people["position"], slots - slots.mean()) < 0.3


def test_nobody_goes_back_through_the_building_to_reach_the_safe_zone():
    plan = TWO_WAYS | {"walkable": [*TWO_WAYS["walkable"], box(23, 0, 30, 6)], "safe_zone": box(26, 0, 30, 6)}
    people = HeadlessRun(plan | {"people": [{"count": 20, "area": box(0, 0, 20, 6)}]}).play().people
    assert set(people[["left_by", "status"]].tolist()) == {(WEST, records.GONE), (EAST, records.SAFE)}


def test_a_queue_at_the_narrowest_door_never_locks():
    for seed, (speed, brain) in enumerate([(None, "nearest"), (0.3, "nearest"), (1.5, "panic")]):
        assert HeadlessRun(crowd_cases.door(0.5, 20, speed), brain, seed).stats()["left_inside"] == 0


def test_least_crowded_diverts_some_and_is_quicker_for_it():
    plan = crowd_cases.hall([12, 22], [], 150, 10)
    nearest, weighing = (HeadlessRun(plan, brain).play().people for brain in ("nearest", "least_crowded"))
    assert not nearest["left_by"].any() and 0.1 < weighing["left_by"].mean() < 0.5
    assert weighing["out_at"].max() < 0.9 * nearest["out_at"].max()

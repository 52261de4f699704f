import itertools
import math

import numpy as np
import pytest

from ai.crowd import neighbours
from ai.formations import SHAPES
from games.evacuation.crowd import surroundings, ticks
from games.evacuation.experiments.headless import HeadlessRun, box
from games.studies import crowd_cases, crowd_measures
from games.studies.crowd_plans import random_plan

WAIT = {"kind": "bt", "tree": "wait"}


def pair_at(first, second, walls=()):
    """Two people who only stand, after a second."""
    people = [{"count": 2, "area": box(0, 0, 1, 4)}]
    plan = {"walkable": [box(0, 0, 6, 4)], "obstacles": walls, "exits": [box(5, 0, 6, 1)], "people": people}
    match, simulation = HeadlessRun(plan, WAIT).start()
    simulation.people["position"] = simulation.people["goal"] = first, second
    for _ in range(25):
        match.step()
    return simulation.people["position"]


def test_one_person_gathers_speed_as_the_equation_says():
    for simulation in itertools.islice(HeadlessRun(crowd_cases.lone_walker()).ticks(), 0, 60, 10):
        assert abs(simulation.people["velocity"][0]) == pytest.approx(
            1.33 * (1 - math.exp(-simulation.now / 0.5)), abs=0.02
        )


def test_the_grid_finds_the_same_neighbours_as_trying_every_pair():
    simulation = HeadlessRun(crowd_cases.hall([5], [], 900)).start()[1]
    bodies, starts = surroundings.sort_bodies(simulation.people, simulation.building.layout.walls)
    found = bodies["person"][neighbours.near_pairs(bodies, starts, simulation.building.layout.walls)]
    apart = simulation.people["position"][:, None] - simulation.people["position"]
    expected = np.argwhere(np.triu(apart.real**2 + apart.imag**2 < 1, 1))
    assert sorted(np.sort(found).tolist()) == expected.tolist()


def test_two_people_on_one_spot_part():
    one, other = pair_at(3 + 2j, 3 + 2j)
    assert 0.35 < abs(one - other) < 6


def test_nobody_pushes_through_a_wall():
    wall, here, there = [box(3, 1, 3.02, 3)], 2.77 + 2j, 3.25 + 2j
    assert pair_at(here, there, wall)[0] == pair_at(here, 5 + 3j, wall)[0]
    assert abs(pair_at(here, there)[0] - here) > 0.05


def test_the_small_standard_cases_hold():
    assert HeadlessRun(crowd_cases.lone_walker()).stats()["seconds"] == pytest.approx(
        40 / 1.33 + 0.5, abs=0.3
    )
    delays = crowd_cases.start_delays(HeadlessRun(crowd_cases.late_starters()))
    assert ((delays >= 0) & (delays < 0.5)).all()
    assert 1.3 < HeadlessRun(crowd_cases.door(1, 80)).stats()["flow"] < 2.4


@pytest.mark.parametrize("density", [1.14, 2.46])
def test_speed_falls_with_density_as_measured(density):
    assert crowd_cases.speed_at(HeadlessRun(crowd_cases.corridor(density)))[1] == pytest.approx(
        crowd_measures.MEASURED[density], abs=0.2
    )


@pytest.mark.parametrize("seed", range(3))
def test_on_a_random_plan_all_get_out_and_nobody_crosses_a_wall_even_at_a_sprint(seed):
    crossings, stats = crowd_cases.wall_crossings(HeadlessRun(random_plan(seed), seed=seed))
    assert (crossings, stats["left_inside"]) == (0, 0)
    assert (
        crowd_cases.wall_crossings(HeadlessRun(random_plan(seed, 5), "panic", seed, crowd_measures.AS_GIVEN))[
            0
        ]
        == 0
    )


def test_the_check_for_crossings_sees_one(monkeypatch):
    def leap(people, *_):
        people["position"] += 0.3
        return 0

    monkeypatch.setattr(ticks, "move_crowd", leap)
    assert crowd_cases.wall_crossings(HeadlessRun(crowd_cases.corner(), changes={"time_limit": 3}))[0] > 0


@pytest.mark.parametrize("shape", SHAPES)
def test_a_formation_breaks_at_a_door_and_forms_again_beyond_it(shape):
    formed_before, out_of_place, seconds = crowd_cases.regrouping(shape, seed=1)
    assert formed_before and out_of_place > 0.5 and seconds <= 10

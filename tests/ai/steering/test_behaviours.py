import numpy as np
import pytest

from ai import steering
from ai.kernel import kernel
from ai.steering import arrive, flee, follow_path, most_open, seek


def test_seek_and_flee_go_at_full_speed_in_opposite_directions():
    assert seek(1 + 1j, 4 + 5j) == pytest.approx(0.6 + 0.8j)
    assert flee(1 + 1j, 4 + 5j) == pytest.approx(-0.6 - 0.8j)
    assert seek(2j, 2j) == 0


def test_the_urge_to_flee_fades_towards_the_panic_distance():
    assert flee(0j, 2 + 0j, panic=8) == pytest.approx(-0.75)
    assert flee(0j, 9 + 0j, panic=8) == 0


def test_arrive_brakes_only_within_the_slowing_distance():
    assert arrive(0j, 10j, slowing=4) == pytest.approx(1j)
    assert arrive(0j, 1j, slowing=4) == pytest.approx(0.25j)


def test_a_follower_skips_to_the_furthest_waypoint_that_it_can_reach():
    path = [1 + 0j, 3 + 4j, 9j]
    assert follow_path(0j, path, lambda place: place != 9j, 1) == pytest.approx(0.6 + 0.8j)
    assert follow_path(0j, path, lambda place: False, 1) == pytest.approx(1)
    assert follow_path(8.5j, path, lambda place: True, 1) == pytest.approx(0.5j)


def test_a_fugitive_with_its_back_to_a_wall_runs_along_it():
    assert most_open(1 + 0.1j, lambda way: 9.0) == 1
    assert most_open(1 + 0.1j, lambda way: 0.5 if way.real > 0 else 9.0) == 1j


def test_a_pursuer_heads_for_where_its_quarry_will_be_but_no_further_than_its_horizon():
    assert steering.pursue(0j, 4 + 0j, 1.5j, speed=2, horizon=9) == pytest.approx(0.8 + 0.6j)
    assert steering.foresee(0j, 4 + 0j, 1.5j, speed=2, horizon=1) == pytest.approx(4 + 1.5j)
    assert steering.evade(0j, 4 + 0j, 1.5j, speed=2, horizon=9, panic=10) == pytest.approx(-0.4 - 0.3j)


def test_a_wanderer_turns_towards_its_whim_which_stays_on_its_circle():
    assert steering.wander(1j, 1j, distance=4, radius=3) == pytest.approx(-0.6 + 0.8j)
    assert steering.drift(1 + 0j, 0.75) == pytest.approx(0.8 + 0.6j)


def test_a_follower_in_its_slot_keeps_the_leaders_pace():
    place = steering.place_beside(5 + 5j, 1j, -2 + 1j)
    assert place == 4 + 3j
    assert steering.follow_leader(place, place, 0.5j, slowing=2) == 0.5j
    assert steering.follow_leader(place - 0.5j, place, 0.5j, slowing=2) == pytest.approx(0.75j)
    assert steering.follow_leader(place - 9j, place, 0.5j, slowing=2) == pytest.approx(1j)


def test_the_force_is_the_change_of_velocity_as_far_as_the_body_is_able():
    assert steering.steering_force(3 + 0j, -4j, limit=9) == 3 + 4j
    assert steering.steering_force(3 + 0j, -4j, limit=1) == pytest.approx(0.6 + 0.8j)


def urges(position, other):
    return (
        seek(position, other),
        flee(position, other, 3.0),
        arrive(position, other, 2.0),
        steering.evade(position, other, 1j, 2.0, 1.0, 4.0),
        steering.follow_leader(position, other, 0.5j, 2.0),
    )


def test_one_agent_a_batch_and_a_kernel_all_get_the_same_answer():
    positions = np.array([0j, 1 + 1j, -2 + 0.5j, 9 - 4j])
    alone = np.array([urges(complex(position), 1 + 1j) for position in positions])
    assert pytest.approx(alone) == np.array(urges(positions, 1 + 1j)).T
    compiled = kernel(
        lambda position: (flee(position, 1 + 1j, 3.0), steering.pursue(position, 4j, 1j, 2.0, 1.0))
    )
    assert compiled(0j) == (alone[0, 1], 1j)

import pytest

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

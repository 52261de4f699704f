import numpy as np
import pytest

from ai import steering
from ai.steering import Neighbours

ROW = np.array([0, 1, 3, 50], complex)
EAST = np.ones(1, complex)
HERE = np.zeros(1, complex)


def test_neighbours_are_those_near_enough_and_in_the_same_group():
    def pairs(neighbours):
        return set(zip(neighbours.me.tolist(), neighbours.other.tolist(), strict=True))

    assert pairs(Neighbours.within(ROW, 2.5)) == {(0, 1), (1, 0), (1, 2), (2, 1)}
    assert pairs(Neighbours.within(ROW, 9, groups=np.array([7, 8, 7, 7]))) == {(0, 2), (2, 0)}


def test_the_three_rules_of_a_flock_leave_a_loner_alone():
    near = Neighbours.within(ROW, 2.5)
    assert steering.separation(ROW, near, room=4) == pytest.approx([-0.75, 0.75 - 0.5, 0.5, 0])
    assert steering.cohesion(ROW, near, slowing=2) == pytest.approx([0.5, 0.25, -1, 0])
    assert steering.alignment(np.array([3, 1j, 4j, 1]), near) == pytest.approx([1j, 0.6 + 0.8j, 1j, 0])
    assert steering.flock(ROW[:1], EAST, sight=2, room=1) == 0


def test_a_scattered_flock_comes_to_fly_one_way_without_touching():
    random = np.random.default_rng(1)
    positions, velocities = random.uniform(0, 6, (2, 30, 2)).view(complex)[..., 0] - 3 - 3j
    for _ in range(400):
        wanted = 3 * steering.flock(positions, velocities, sight=3, room=1)
        velocities += steering.steering_force(wanted, velocities, 0.2)
        positions += velocities / 30
    assert abs((velocities / abs(velocities)).mean()) > 0.95
    assert not len(Neighbours.within(positions, 0.4).me)


@pytest.mark.parametrize(("centre", "side"), [(5 + 0.6j, -1), (5 - 0.6j, 1)])
def test_an_agent_swerves_from_the_first_disc_in_its_way(centre, side):
    centres = np.array([-2, 3 + 2j, 7 + 0.5j * side, centre])
    [urge] = steering.avoid_obstacles(HERE, EAST, centres, np.ones(4), reach=8.4)
    assert abs(urge) == pytest.approx(0.5)  # it would hit at 5 - 0.8, half its reach
    assert np.sign(urge.imag) == side and urge.real < 0
    assert steering.avoid_obstacles(HERE, EAST, centres, np.ones(4), reach=4) == 0
    assert steering.avoid_obstacles(HERE, EAST, centres[:0], np.ones(0), reach=4) == 0


@pytest.mark.parametrize("ends", [(3 - 1j, 3 + 1j), (3 + 1j, 3 - 1j)])
def test_a_wall_pushes_back_by_how_deep_a_feeler_pokes_through_it(ends):
    positions, headings = np.array([0, 5, 0, 6j]), np.array([1, -1, -1, 1], complex)
    urges = steering.avoid_walls(positions, headings, np.array(ends[:1]), np.array(ends[1:]), reach=4)
    assert urges == pytest.approx([-0.25, 0.5, 0, 0])


def test_a_side_feeler_finds_a_wall_that_runs_alongside():
    urges = steering.avoid_walls(HERE, EAST, np.array([-9 + 1j]), np.array([9 + 1j]), reach=5)
    assert urges == pytest.approx([-0.5j])


def test_the_carrot_goes_round_corners_and_loops_and_stops_at_an_end():
    square, positions = np.array([0, 4, 4 + 4j, 4j, 0]), np.array([3 - 1j, -1 + 0.5j])
    assert steering.carrot(positions, square, lead=2) == pytest.approx([4 + 1j, 1.5])
    assert steering.carrot(positions, square[:2], lead=2) == pytest.approx([4, 2])
    assert steering.follow_road(np.array([4 + 0j]), square[:2], lead=2) == 0


def test_by_weight_opposite_urges_cancel_but_by_priority_the_first_wins():
    assert steering.by_weight([1 + 0j, -1 + 0j], [1, 1]) == 0
    assert steering.by_weight([1 + 0j, 1j], [3, 4]) == pytest.approx(0.6 + 0.8j)
    dodge, chase = np.array([0, 0.25j, 2j]), np.ones(3, complex)
    assert steering.by_priority([dodge, chase]) == pytest.approx([1, 0.75 + 0.25j, 1j])
    assert steering.by_priority([0.25j, 1 + 0j]) == pytest.approx(0.75 + 0.25j)

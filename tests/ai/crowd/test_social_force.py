from collections import namedtuple

import numpy as np
import pytest

from ai.crowd import social_force
from ai.crowd.arithmetic import exp_decay
from ai.crowd.body import BODY

Params = namedtuple("Params", "mass repulsion separation repulsion_range from_behind body_force friction")


def forces(distance, direction=0, sliding=0):
    """Returns the forces on two bodies of radius 0.2, the second of which is `distance` to the right."""
    bodies = np.zeros(2, BODY)
    bodies["position"], bodies["velocity"] = (0, distance), (0, sliding)
    bodies["radius"], bodies["direction"] = 0.2, direction
    params = Params(80.0, 500.0, 1.0, 0.1, 0.2, 1e5, 1e4)
    social_force.add_forces_between_people(bodies, np.array([[0, 1]]), params, 0.01)
    return bodies["force"]


def test_repulsion_fades_as_the_exponential_does():
    ranges = np.linspace(-1, 6, 30)
    assert [exp_decay(each) for each in ranges] == pytest.approx(np.exp(-ranges), rel=0.02)


def test_a_person_is_repelled_more_by_somebody_ahead_than_by_somebody_behind():
    assert forces(0.5, direction=1) == pytest.approx(500 / np.e * np.array([-1, 0.2]), rel=0.02)


def test_bodies_that_overlap_push_back_and_drag_each_other_along():
    one, other = forces(0.39, sliding=1j)
    assert one == -other and one.real < -1000 and one.imag == pytest.approx(100)

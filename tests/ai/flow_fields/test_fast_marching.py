import numpy as np
import pytest

from ai.flow_fields import distance_field, downhill

CELL = 0.2


def test_a_field_in_the_open_is_the_straight_distance_at_any_angle():
    costs = np.pad(np.ones((99, 99)), 1, constant_values=np.inf)
    lines, columns = np.mgrid[-49:50, -49:50]
    field, straight = (
        distance_field(costs, np.array([50 * 101 + 50]), CELL)[1:-1, 1:-1],
        np.hypot(lines, columns) * CELL,
    )
    assert field[straight > 6] == pytest.approx(straight[straight > 6], rel=0.04)


def test_downhill_leads_round_a_wall_and_a_sealed_cell_has_no_distance():
    rows = ["#######", "#G#.#.#", "#...###", "#######"]
    costs = np.array([[np.inf if cell == "#" else 1.0 for cell in row] for row in rows])
    field = distance_field(costs, np.array([8]), 1.0).ravel()
    assert (field[10], field[12]) == (4, np.inf)
    assert [downhill(field, cell, 7) for cell in (10, 17, 16, 15)] == [1j, -1, -1, -1j]

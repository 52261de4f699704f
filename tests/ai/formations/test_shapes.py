import itertools

import numpy as np
import pytest

from ai.formations import SHAPES


def test_the_shapes_are_what_they_are_called():
    def slots(shape, count):
        return {complex(np.round(slot, 2)) for slot in SHAPES[shape](count)}

    assert slots("line", 3) == {-1j, 0, 1j}
    assert slots("square", 4) == {-0.5j, 0.5j, -1 - 0.5j, -1 + 0.5j}
    assert slots("diamond", 4) == {0, -0.71 - 0.71j, -0.71 + 0.71j, -1.41}
    assert slots("vee", 5) == {0, -0.71 - 0.71j, -0.71 + 0.71j, -1.41 - 1.41j, -1.41 + 1.41j}
    assert slots("wedge", 6) == {0, -1 - 0.5j, -1 + 0.5j, -2 - 1j, -2, -2 + 1j}
    assert np.abs(SHAPES["circle"](6)) == pytest.approx(1)
    for shape, count in itertools.product(SHAPES.values(), range(2, 13)):
        assert len(shape(count)) == count
        assert min(abs(one - other) for one, other in itertools.combinations(shape(count), 2)) > 0.99

import pytest

from games.ui.graphics.plot import round_marks


@pytest.mark.parametrize(("least", "most"), [(0, 0), (5, 5), (-812.5, 430), (0.0011, 0.0013), (-3, -2.99)])
def test_a_few_marks_take_in_any_range(least, most):
    marks = round_marks(least, most)
    assert 2 <= len(marks) <= 5 and marks[0] < marks[-1]
    assert marks[0] <= least + 1e-12 and marks[-1] >= most - 1e-12

import pytest

from games.lab.training.learning_curve import IMITATION, MOST_POINTS, NOTE, curves_in, notes_after


def test_a_long_run_keeps_a_short_curve_for_each_figure_that_follows_it():
    notes = {}
    for batch in range(1, 301):
        row = {"steps": 1000 * batch, "opponent": "/somewhere/bt.yaml", "win_rate": batch / 300}
        notes = notes_after(notes, row | ({"imitation": 0.5} if batch < 3 else {}))
    curves = curves_in(notes)
    assert list(curves) == [IMITATION, "wins against bt.yaml"]
    points = curves["wins against bt.yaml"]
    assert MOST_POINTS / 2 <= len(points) <= MOST_POINTS
    assert sum(point.batches for point in points) == 300
    for steps, share, batches in points:
        assert share == pytest.approx((steps / 1000 - (batches - 1) / 2) / 300, abs=1e-3)


@pytest.mark.parametrize("written", ["text", {"a": [[1, 7, 1]]}, {"a": [["x"]]}, {"a": []}])
def test_notes_that_make_no_sense_give_no_curve(written):
    assert curves_in({NOTE: written}) == {}

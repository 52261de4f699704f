import math

import numpy as np
import pytest
from scipy import stats

from games.lab.intervals import holm, median_of, paired_difference, ratio_of


def test_a_paired_difference_agrees_with_scipy():
    rng = np.random.default_rng(0)
    luck = rng.normal(0, 5, 40)
    first, second = luck + rng.normal(0.3, 1, 40), luck + rng.normal(0, 1, 40)
    expected = stats.ttest_rel(first, second)
    assert paired_difference(first, second) == pytest.approx(
        (np.mean(first - second), *expected.confidence_interval(), expected.pvalue)
    )


def test_wins_may_be_booleans_and_a_pair_with_a_gap_is_left_out():
    assert paired_difference(np.array([False, False, True]), np.array([True, True, True])).value == -2 / 3
    assert paired_difference(np.array([3, np.nan, 5]), np.array([1, 100, 1])).value == 3


def test_a_few_pairs_that_all_point_one_way_prove_nothing():
    found = paired_difference(np.ones(4), np.zeros(4))
    assert found == (1, 0, 1, stats.binomtest(4, 4).pvalue)
    assert paired_difference(np.ones(50), np.ones(50)) == (0, 0, 0, 1)
    assert paired_difference(np.ones(1), np.zeros(1)) == (1, -math.inf, math.inf, 1)


def test_holm_multiplies_by_the_comparisons_left_and_keeps_the_order():
    assert holm([0.04, 0.01, 0.03, 0.005]) == pytest.approx([0.06, 0.03, 0.06, 0.02])
    assert holm([0.9, 0.8]) == [1, 1]
    assert holm([]) == []


def test_groups_of_one_give_students_interval_and_copies_add_no_certainty():
    values = np.random.default_rng(0).normal(10, 2, 12)
    expected = (values.mean(), *stats.ttest_1samp(values, 0).confidence_interval())
    assert ratio_of(values, np.ones(12)) == pytest.approx(expected)
    assert ratio_of(30 * values, np.full(12, 30)) == pytest.approx(expected)
    assert ratio_of(np.array([3, 0, 5]), np.array([1, 0, 3])) == (2, None, None)


def test_the_interval_of_a_median_agrees_with_scipy():
    values = np.random.default_rng(0).exponential(size=100)
    assert median_of(list(values)) == (np.median(values), *stats.quantile_test(values).confidence_interval())
    assert median_of([1, 2, 9]) == (2, None, None)


def test_wins_that_all_went_one_way_still_leave_some_doubt():
    wins, losses = np.ones(30), np.zeros(30)
    assert paired_difference(wins, wins, are_shares=True)[:3] == pytest.approx((0, -0.1, 0.1))
    assert paired_difference(wins, losses, are_shares=True)[:3] == pytest.approx((1, 0.9, 1))
    assert paired_difference(wins, np.arange(30) == 0, are_shares=True).high == 1

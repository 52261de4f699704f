"""The statistics of `--against`, checked on simulated rounds whose truth is known."""

import numpy as np
import pytest
from scipy import stats

from games.lab.tournament.differences import differences_among


def compare(rng, chances, seeds):
    """Each seed is played from two seats, and is as lucky for one entrant as for another."""
    luck = rng.uniform(-0.3, 0.3, (seeds, 1))
    wins = rng.binomial(2, luck + chances).astype(float)
    return differences_among([*"abcdef"[: len(chances)]], wins, np.full(wins.shape, 2.0), 2 * seeds)


@pytest.mark.parametrize("seeds", [6, 50])
def test_among_equal_brains_at_most_one_tournament_in_twenty_finds_a_difference(seeds):
    rng = np.random.default_rng(0)
    alarms = sum(any(pair.is_real for pair in compare(rng, [0.5] * 5, seeds)) for _ in range(600))
    assert alarms <= stats.binom.ppf(0.99, 600, 0.05)  # uncorrected, about 170 would


def test_the_intervals_hold_the_true_difference():
    rng = np.random.default_rng(0)
    intervals = [compare(rng, [0.6, 0.5], 50)[0].ci95 for _ in range(1000)]
    assert np.mean([low < 0.1 < high for low, high in intervals]) == pytest.approx(0.95, abs=0.02)


def test_the_advised_rounds_settle_a_close_pair_four_times_in_five():
    rng = np.random.default_rng(0)
    close = (compare(rng, [0.55, 0.5], 50)[0] for _ in range(1000))
    advised = next(pair.rounds_to_settle for pair in close if pair.difference == 0.05)
    settled = [compare(rng, [0.55, 0.5], advised // 2)[0].is_real for _ in range(300)]
    assert np.mean(settled) == pytest.approx(0.8, abs=0.12)


def test_brains_that_scored_the_same_get_no_advice_and_a_half_played_seed_is_left_out():
    scores = np.array([[2.0, 2], [0, 0], [1, 1], [2, 0]])
    [pair] = differences_among(["a", "b"], scores, np.array([[2.0, 2]] * 3 + [[2, 1]]), 8)
    assert pair == ("a", "b", 0, (0, 0), 1, None)

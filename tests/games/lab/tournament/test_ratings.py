import itertools
import json

import numpy as np
import pytest
from scipy import stats

from games.app.cli import run
from games.lab.tournament import ratings


def simulate(elo, seeds, rng, form=0.0):
    """Two rounds a seed for each pair. With `form`, the second is that likely to repeat the first."""
    points = np.zeros((seeds, len(elo), len(elo)))
    for one, other in itertools.combinations(range(len(elo)), 2):
        first, second = rng.random((2, seeds)) < 1 / (1 + 10 ** ((elo[other] - elo[one]) / 400))
        won = 1.0 * first + np.where(rng.random(seeds) < form, first, second)
        points[:, one, other], points[:, other, one] = won, 2 - won
    return points


def rate(points, rng, resamples=1000):
    return ratings.rate(points, np.zeros(len(points), int), rng, resamples)


def test_two_players_differ_by_the_log_of_their_odds():
    # 74.5 to 24.5, and the imagined draw makes it 75 to 25: odds of 3, and 400 log10(3) is 190.85.
    assert ratings.ratings(np.array([[[0, 74.5], [24.5, 0]]])) == pytest.approx([1595.42, 1404.58], abs=0.01)


def test_nothing_but_draws_rates_all_alike_and_tells_none_apart():
    estimate = rate(np.tile(1 - np.eye(3), (20, 1, 1)), np.random.default_rng(0))
    assert estimate.values == pytest.approx([1500] * 3)
    assert not estimate.apart().any()


def test_the_unbeaten_and_the_winless_get_finite_ratings_with_real_intervals():
    pecking_order = np.tile(2 * np.triu(np.ones((30, 30)), 1), (50, 1, 1))
    estimate = rate(pecking_order, np.random.default_rng(0), resamples=50)
    assert np.isfinite(estimate.resampled).all()
    assert (np.diff(estimate.values) < 0).all()
    assert (estimate.margins > 10).all()


def test_a_short_clean_sweep_is_less_sure_than_a_long_one():
    sweep = np.array([[0.0, 2.0], [0.0, 0.0]])
    short, long = (rate(np.tile(sweep, (n, 1, 1)), np.random.default_rng(0)) for n in (3, 50))
    assert not short.apart()[0, 1]
    assert long.apart()[0, 1]


def test_the_order_and_the_gaps_of_known_players_are_recovered():
    elo = np.linspace(1150, 1850, 8)
    found = ratings.ratings(simulate(elo, 200, np.random.default_rng(1)))
    assert (np.diff(found) > 0).all()
    assert found == pytest.approx(elo, abs=30)


@pytest.mark.parametrize(("seeds", "form"), [(50, 0.0), (50, 1.0), (10, 0.5)])
def test_the_intervals_cover_the_truth_95_times_in_100_even_when_a_seeds_rounds_agree(seeds, form):
    elo, rng = np.array([1300, 1450, 1500, 1550, 1700]), np.random.default_rng(2)
    estimates = [rate(simulate(elo, seeds, rng, form), rng, resamples=200) for _ in range(200)]
    covered = np.mean([np.abs(estimate.values - elo) <= estimate.margins for estimate in estimates])
    assert 0.925 <= covered <= 0.975


def test_equal_players_are_told_apart_about_once_in_twenty():
    rng = np.random.default_rng(3)
    tournaments = [simulate([1500] * 4, 30, rng, form=0.5) for _ in range(150)]
    pairs = np.triu_indices(4, 1)
    assert 0.02 < np.mean([rate(points, rng, 200).apart()[pairs] for points in tournaments]) < 0.08
    assert 0.02 < np.mean([ratings.decisive(points)[pairs] for points in tournaments]) < 0.08


def test_a_small_steady_lead_shows_through_seeds_that_differ_widely():
    rng = np.random.default_rng(4)
    scores = rng.normal(40, 10, (30, 1)) + rng.normal([0, 1], 0.5, (30, 2))
    estimate = ratings.average(scores, np.ones((30, 2)), np.zeros(30, int), rng)
    by_student_t = 2.045 * scores.std(axis=0, ddof=1) / np.sqrt(30)
    assert estimate.margins == pytest.approx(by_student_t, rel=0.06)
    assert estimate.apart()[0, 1]


def test_a_pairing_is_decisive_when_the_exact_sign_test_says_so():
    # Sweeping n seeds has a two-sided chance of 2 / 2^n: 6.3% for five and 3.1% for six.
    sweep = np.array([[0.0, 2.0], [0.0, 0.0]])
    assert [ratings.decisive(np.tile(sweep, (n, 1, 1)))[0, 1] for n in (5, 6)] == [False, True]


def test_being_good_on_one_map_and_poor_on_another_is_not_taken_for_luck():
    rng, maps = np.random.default_rng(5), np.repeat([0, 1], 20)
    tournaments = [
        np.concatenate([simulate(elo, 20, rng) for elo in ([0, 400], [400, 0])]) for _ in range(300)
    ]
    estimates = [ratings.rate(points, maps, rng, 200) for points in tournaments]
    assert 0.92 <= np.mean([abs(each.values[0] - 1500) <= each.margins[0] for each in estimates]) <= 0.985


@pytest.mark.parametrize(
    ("scores", "limits"), [([0, 31], (0, np.inf)), ([-48, -900], (-np.inf, 0)), ([-1, 1], (-np.inf, np.inf))]
)
def test_a_mean_score_has_the_limits_of_its_kind(scores, limits):
    assert ratings.score_limits(np.array(scores)) == limits


@pytest.mark.parametrize("chance", [0.5, 0.8, 0.9, 0.95, 0.99])
def test_a_shares_interval_covers_the_truth_even_where_clean_sweeps_are_common(chance):
    seeds, rng, covered = 12, np.random.default_rng(6), 0.0
    for wins in range(seeds + 1):
        scores = 1.0 * (np.arange(seeds) < wins)[:, None]
        [margin] = ratings.average(scores, np.ones((seeds, 1)), np.zeros(seeds, int), rng).margins
        low, high = ratings.share_interval(wins / seeds, margin, seeds)
        covered += (low <= chance <= high) * stats.binom.pmf(wins, seeds, chance)
    assert covered >= 0.95


def test_a_clean_sweep_has_the_exact_binomial_interval_of_its_seeds(tmp_path, capsys):
    idle = tmp_path / "idle.yaml"
    idle.write_text("kind: fsm\ngame: tanks\ninitial: rest\nstates: {rest: {}}\n")
    options = ["--rounds", "12", "--seed", "1", "--jobs", "1", "--out", str(tmp_path / "out"), "--json"]
    assert run(["tournament", "tanks", "bt", str(idle), *options]) == 0
    best, worst = json.loads(capsys.readouterr().out)["brains"]
    # Each of the six seeds is played from both seats.
    assert best["score_ci95"] == pytest.approx(stats.binomtest(6, 6).proportion_ci(), abs=1e-4)
    assert worst["score_ci95"] == pytest.approx(stats.binomtest(0, 6).proportion_ci(), abs=1e-4)


def test_a_scores_interval_stops_at_all_and_at_nothing(tmp_path, capsys):
    options = ["--rounds", "12", "--seed", "1", "--jobs", "1", "--out", str(tmp_path / "out"), "--json"]
    assert run(["tournament", "tanks", "bt", "stack", *options]) == 0
    best, worst = json.loads(capsys.readouterr().out)["brains"]
    assert best["score_ci95"][0] < best["score"] < best["score_ci95"][1] == 1
    assert worst["score_ci95"][1] > worst["score"] > worst["score_ci95"][0] == 0

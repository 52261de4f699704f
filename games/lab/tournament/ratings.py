"""Computes Bradley–Terry ratings on the Elo scale, and their 95% intervals.

Each entrant has a strength, and beats another with the probability 1 / (1 + e^(other's strength − own)). The
ratings are the strengths that make the results most likely, scaled so that 400 means odds of ten to one.
`points[seed, entrant, rival]` is what the entrant won from the rival on that seed. A draw is half a point each.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import special

from ai.arrays import Floats, Ints, Mask

AVERAGE = 1500.0
ELO = 400 / math.log(10)  # for a unit of strength

RESAMPLES = 1000
AT_ONCE = 50  # resamples that are fitted as one batch
MIN_SEEDS = 5  # fewer say too little about how much seeds differ


@dataclass(frozen=True)
class Estimate:
    """A figure for each entrant, and the same figures for each bootstrap resample of the seeds."""

    values: Floats  # [entrant]
    resampled: Floats  # [resample, entrant]
    maps: Ints  # the map of each seed

    @property
    def margins(self) -> Floats:
        """Half the width of each 95% interval."""
        return self._margins(self.resampled)

    def apart(self) -> Mask:
        """Says for each pair of entrants whether the 95% interval of their difference leaves out zero.

        Their own intervals may still overlap, since they played the same seeds.
        """
        margins = np.array([self._margins(self.resampled - own[:, None]) for own in self.resampled.T])
        return np.abs(self.values[:, None] - self.values) > margins + 1e-9

    def _margins(self, resampled: Floats) -> Floats:
        # With few seeds a bootstrap spreads too little. This factor and Student's t correct for that.
        seeds, maps = len(self.maps), len(np.unique(self.maps))
        widening = math.sqrt((seeds + maps) / (seeds - maps)) * special.stdtrit(seeds - maps, 0.975)
        margins: Floats = widening * resampled.std(axis=0)
        return margins


def enough(maps: Ints) -> bool:
    """Says whether there are enough seeds for intervals. `maps` has the map of each seed."""
    return len(maps) >= MIN_SEEDS and int(np.bincount(maps).min()) >= 2


def ratings(points: Floats) -> Floats:
    total = points.sum(axis=0)
    return AVERAGE + ELO * _strengths(total + _prior_draw(len(total)), np.zeros(len(total)))


def rate(points: Floats, maps: Ints, rng: np.random.Generator, resamples: int = RESAMPLES) -> Estimate:
    """Whole seeds are resampled, since the rounds of one seed are not independent."""
    values, prior = ratings(points), _prior_draw(points.shape[1])
    fits = []
    for weights in _weights(maps, rng, resamples):
        # The prior is resampled too, or winning a few rounds out of a few would seem certain.
        noisy_prior = 0.1 * prior + 0.9 * rng.gamma(prior, size=(len(weights), *prior.shape))
        start = np.tile((values - AVERAGE) / ELO, (len(weights), 1))
        fits.append(_strengths(np.tensordot(weights, points, 1) + noisy_prior, start))
    return Estimate(values, AVERAGE + ELO * np.concatenate(fits), maps)


def average(totals: Floats, counts: Floats, maps: Ints, rng: np.random.Generator) -> Estimate:
    """Estimates the mean for a round. `totals` and `counts` of rounds are indexed by [seed, entrant]."""
    resampled = [weights @ totals / (weights @ counts) for weights in _weights(maps, rng, RESAMPLES)]
    return Estimate(totals.sum(axis=0) / counts.sum(axis=0), np.concatenate(resampled), maps)


def score_limits(scores: Floats) -> tuple[float, float]:
    """Gives the limits of a mean score. If no score is negative the mean cannot be, and the other way round."""
    return (0.0 if scores.min() >= 0 else -math.inf), (0.0 if scores.max() <= 0 else math.inf)


def share_interval(share: float, margin: float, meetings: int) -> tuple[float, float]:
    """Gives the interval for a share of the points. A meeting is one rival on one seed.

    Resampling knows only the results that occurred, so an entrant that won everything would seem certain to
    win. The interval therefore allows for a result that never occurred, with Clopper and Pearson's upper bound.
    """
    unseen = 1 - 0.025 ** (1 / meetings)
    low, high = share - max(margin, unseen * share), share + max(margin, unseen * (1 - share))
    return max(low, 0.0), min(high, 1.0)


def rating_of_a_forfeiter(others: Floats, rounds: int) -> float:
    """Rates an entrant as if it had lost `rounds` to each of the others, and had won only the prior half point."""
    if not len(others):
        return AVERAGE
    return float(ELO * (math.log(0.5 / rounds) - special.logsumexp(-others / ELO)))


def decisive(points: Floats) -> Mask:
    """Says for each pair whether its own results are too uneven for chance, by a sign-flip test over the seeds."""
    leads = points - points.transpose(0, 2, 1)
    squares = (leads**2).sum(axis=0)
    one_seed = np.sqrt(squares / np.maximum((leads != 0).sum(axis=0), 1))  # the continuity correction
    lopsided: Mask = np.abs(leads.sum(axis=0)) - one_seed > 1.96 * np.sqrt(squares)
    return lopsided


def _prior_draw(entrants: int) -> Floats:
    """Gives everyone one more drawn round, shared among all rivals, so that unbeaten entrants have finite ratings."""
    return (1 - np.eye(entrants)) * 0.5 / max(entrants - 1, 1)


def _weights(maps: Ints, rng: np.random.Generator, resamples: int) -> Iterator[Floats]:
    """Yields weights [resample, seed] for the Bayesian bootstrap, in which each seed gets a random weight.

    Each map keeps its total weight, since the maps were chosen and not drawn at random.
    """
    for _ in range(resamples // AT_ONCE):
        weights = rng.exponential(size=(AT_ONCE, len(maps)))
        for number in np.unique(maps):
            weights[:, maps == number] /= weights[:, maps == number].mean(axis=1, keepdims=True)
        yield weights


def _strengths(points: Floats, strengths: Floats) -> Floats:
    """Maximises the likelihood by Newton's method. `points` is [..., entrant, rival]. The mean strength is 0."""
    games, taken = points + points.swapaxes(-1, -2), points.sum(axis=-1)
    for _ in range(200):
        chances = special.expit(strengths[..., :, None] - strengths[..., None, :])
        surplus = taken - (games * chances).sum(axis=-1)  # points beyond what the strengths expect
        variances = games * chances * (1 - chances)
        curvature = np.eye(points.shape[-1]) * variances.sum(axis=-1)[..., None] - variances
        # Only differences matter, so the curvature alone is singular. Adding 1 throughout holds the mean still.
        step = np.linalg.solve(curvature + 1, surplus[..., None])[..., 0]
        longest = np.abs(step).max(axis=-1, keepdims=True)
        strengths = strengths + step / np.maximum(longest, 1)  # far from the top, a full step can overshoot
        if longest.max() < 1e-6:
            break
    return strengths

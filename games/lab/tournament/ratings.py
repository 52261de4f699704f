"""Bradley–Terry ratings on the Elo scale, and how far they can be trusted.

Each entrant has a strength, and takes the point from another with the chance
1 / (1 + e^(other's strength − own)). The ratings are the strengths under which the results are
likeliest, scaled so that 400 means odds of ten to one. A draw is half a point each.

All of it works on `points[seed, entrant, rival]`: what the entrant took from the rival on that seed.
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
    """A figure for each entrant, and the same figures from each resampling of the seeds."""

    values: Floats  # [entrant]
    resampled: Floats  # [resample, entrant]
    maps: Ints  # [seed]: the one that it was played on

    @property
    def margins(self) -> Floats:
        """Half the width of each 95% interval."""
        return self._margins(self.resampled)

    def apart(self) -> Mask:
        """[entrant, other]: the 95% interval of their difference leaves out zero.

        That is not the same as their own intervals not overlapping, since they met the same seeds.
        """
        margins = np.array([self._margins(self.resampled - own[:, None]) for own in self.resampled.T])
        return np.abs(self.values[:, None] - self.values) > margins + 1e-9

    def _margins(self, resampled: Floats) -> Floats:
        # With few seeds a bootstrap spreads too little, by this factor, and its spread is itself unsure: hence t.
        seeds, maps = len(self.maps), len(np.unique(self.maps))
        widening = math.sqrt((seeds + maps) / (seeds - maps)) * special.stdtrit(seeds - maps, 0.975)
        margins: Floats = widening * resampled.std(axis=0)
        return margins


def enough(maps: Ints) -> bool:
    """Whether seeds on these maps can give intervals."""
    return len(maps) >= MIN_SEEDS and int(np.bincount(maps).min()) >= 2


def ratings(points: Floats) -> Floats:
    total = points.sum(axis=0)
    return AVERAGE + ELO * _strengths(total + _imagined_draw(len(total)), np.zeros(len(total)))


def rate(points: Floats, maps: Ints, luck: np.random.Generator, resamples: int = RESAMPLES) -> Estimate:
    """Whole seeds are resampled, since the rounds of one seed share their luck and are not independent."""
    values, prior = ratings(points), _imagined_draw(points.shape[1])
    fits = []
    for weights in _weights(maps, luck, resamples):
        # The imagined draw is resampled too, or a clean sweep would seem certain however short it was.
        imagined = 0.1 * prior + 0.9 * luck.gamma(prior, size=(len(weights), *prior.shape))
        start = np.tile((values - AVERAGE) / ELO, (len(weights), 1))
        fits.append(_strengths(np.tensordot(weights, points, 1) + imagined, start))
    return Estimate(values, AVERAGE + ELO * np.concatenate(fits), maps)


def average(totals: Floats, counts: Floats, maps: Ints, luck: np.random.Generator) -> Estimate:
    """The mean for a round, from totals and numbers of rounds [seed, entrant]."""
    resampled = [weights @ totals / (weights @ counts) for weights in _weights(maps, luck, RESAMPLES)]
    return Estimate(totals.sum(axis=0) / counts.sum(axis=0), np.concatenate(resampled), maps)


def score_limits(scores: Floats) -> tuple[float, float]:
    """What a mean score can be. A count or a cost stays on its side of 0."""
    return (0.0 if scores.min() >= 0 else -math.inf), (0.0 if scores.max() <= 0 else math.inf)


def share_interval(share: float, margin: float, meetings: int) -> tuple[float, float]:
    """For a share of the points, from so many meetings with a rival on a seed.

    Resampling knows only the results that occurred, so it takes a clean sweep for certain. The interval therefore
    also allows for a result that never did, with the highest chance that Clopper and Pearson's interval gives it.
    """
    unseen = 1 - 0.025 ** (1 / meetings)
    low, high = share - max(margin, unseen * share), share + max(margin, unseen * (1 - share))
    return max(low, 0.0), min(high, 1.0)


def rating_of_a_forfeiter(field: Floats, rounds: int) -> float:
    """For one who lost `rounds` to each of the field: the rating that expects the imagined half point."""
    if not len(field):
        return AVERAGE
    return float(ELO * (math.log(0.5 / rounds) - special.logsumexp(-field / ELO)))


def decisive(points: Floats) -> Mask:
    """[entrant, rival]: their own rounds are lopsided beyond chance, by a sign-flip test over the seeds."""
    leads = points - points.transpose(0, 2, 1)
    squares = (leads**2).sum(axis=0)
    one_seed = np.sqrt(squares / np.maximum((leads != 0).sum(axis=0), 1))  # corrects for whole steps
    lopsided: Mask = np.abs(leads.sum(axis=0)) - one_seed > 1.96 * np.sqrt(squares)
    return lopsided


def _imagined_draw(entrants: int) -> Floats:
    """Everyone gets one more round, drawn, shared among all rivals. Else the unbeaten would rate infinity."""
    return (1 - np.eye(entrants)) * 0.5 / max(entrants - 1, 1)


def _weights(maps: Ints, luck: np.random.Generator, resamples: int) -> Iterator[Floats]:
    """[resample, seed]. This is the Bayesian bootstrap: a seed gets a random weight, not a random count.

    Each map keeps its share. The maps were chosen, so being good on one and poor on another is no luck.
    """
    for _ in range(resamples // AT_ONCE):
        weights = luck.exponential(size=(AT_ONCE, len(maps)))
        for number in np.unique(maps):
            weights[:, maps == number] /= weights[:, maps == number].mean(axis=1, keepdims=True)
        yield weights


def _strengths(points: Floats, strengths: Floats) -> Floats:
    """Climbs the likelihood by Newton's method. `points` is [..., entrant, rival]; strengths average zero."""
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

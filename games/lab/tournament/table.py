"""Adds up the rounds that count, and works out the standings."""

import hashlib
import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from ai.arrays import Array, Floats, Json, Mask
from games.lab.tournament import ratings
from games.lab.tournament.differences import differences_among
from games.lab.tournament.disqualification import count_results
from games.lab.tournament.options import Duel, Interval, PairDifference, Problem, Standing, Standings
from games.lab.tournament.results_db import DRAW, NOBODY, BatchResult, stored_matchups
from games.lab.tournament.verdict import verdict_on


class Tally:
    """Totals over some rounds. Each array is indexed by [seed, entrant], and `points` by [seed, entrant, rival]."""

    def __init__(self, rounds: Array, entrants: int, rivals: bool) -> None:
        seeds, firsts, seed_indices = np.unique(rounds["seed"], return_index=True, return_inverse=True)
        self.matchups = rounds["matchup"][firsts]  # [seed]; one of those in which it was played
        rows, sides = np.nonzero(rounds["entrants"] != NOBODY)
        who, winners = rounds["entrants"][rows, sides], rounds["winner"][rows]

        def total(values: Array | int) -> Floats:
            totals = np.zeros((len(seeds), entrants))
            np.add.at(totals, (seed_indices[rows], who), values)
            return totals

        self.rounds, self.wins, self.draws = total(1), total(winners == sides), total(winners == DRAW)
        self.scores, self.faults = total(rounds["scores"][rows, sides]), total(rounds["faults"][rows, sides])
        self._meetings = (seed_indices[rows], who, rounds["entrants"][rows, 1 - sides]) if rivals else None
        self._taken = np.where(winners == DRAW, 0.5, winners == sides)

    @cached_property
    def points(self) -> Floats:
        seeds, entrants = self.rounds.shape
        points: Floats = np.zeros((seeds, entrants, entrants))
        if self._meetings:
            np.add.at(points, self._meetings, self._taken)
        else:  # they never meet, so a seed's point goes to the one who scored more on it
            played, means = self.rounds > 0, self.scores / np.maximum(self.rounds, 1)
            both = played[:, :, None] * played[:, None, :] * (1 - np.eye(entrants))
            points = both * (1 + np.sign(means[:, :, None] - means[:, None, :])) / 2
        return points

    def mean_scores(self) -> Floats:
        means: Floats = self.scores.sum(axis=0) / np.maximum(self.rounds.sum(axis=0), 1)
        return means


class Table:
    def __init__(self, manifest: Json, left_out: Sequence[Problem], batches: Iterable[BatchResult]) -> None:
        self.manifest, self.rivals = manifest, bool(manifest["rivals"])
        self.names: list[str] = [entrant["name"] for entrant in manifest["entrants"]]
        self.against: tuple[str, ...] = tuple(rival["name"] for rival in manifest.get("against", ()))
        self.shares = self.rivals or manifest.get("seats", 1) > 1  # a score is a share of the points
        self.matchups = stored_matchups(manifest)
        rivals = [self.against[each.rival] if self.against else "" for each in self.matchups]
        self.counted = count_results(batches, self.names, rivals)
        self.problems = (*left_out, *self.counted.problems)
        self.tally = Tally(self.counted.rounds, len(self.names), self.rivals)
        self.maps = np.array([each.map for each in self.matchups])[self.tally.matchups]  # [seed]

        ranked = [entrant for entrant in range(len(self.names)) if entrant not in self.counted.withdrawn]
        rated = ratings.ratings(self.tally.points[:, ranked][:, :, ranked]) if ranked else np.zeros(0)
        self.ratings = np.full(len(self.names), ratings.rating_of_a_forfeiter(rated, manifest["rounds"]))
        self.ratings[ranked] = rated
        merit = (self.ratings if self.rivals else self.tally.mean_scores()).round(6)
        self.ranking = sorted(ranked, key=lambda entrant: -merit[entrant])  # without the withdrawn

    def so_far(self) -> Standings:
        ranked, differences = [*map(self._standing, self.ranking)], self._differences()
        rows = (
            *self._with_intervals(ranked, differences),
            *map(self._standing, sorted(self.counted.withdrawn)),
        )
        game, seed, rounds = (self.manifest[key] for key in ("game", "seed", "rounds"))
        return Standings(
            *(game, seed, rounds, self.rivals, rows, self.problems),
            duels=self._duels(),
            students=self.manifest.get("students", 0),
            against=self.against,
            shares=self.shares,
            differences=tuple(differences),
        )

    def final(self, stats: Mapping[int, dict[str, float | None]]) -> Standings:
        """`stats` has the game's statistics for each entrant's number."""
        standings = self.so_far()
        rows = [replace(row, stats=stats.get(self.names.index(row.name), {})) for row in standings.rows]
        verdict = verdict_on(standings, self.enough_seeds)
        return replace(standings, rows=tuple(rows), verdict=verdict, digest=self._digest())

    @property
    def enough_seeds(self) -> bool:
        return ratings.enough(self.maps)

    def losers(self, rounds: Array) -> Array:
        """Gives the entrant that lost each round, or NOBODY. Without a rival, a round that is not won is lost."""
        winners = rounds["winner"] if self.shares else np.where(rounds["winner"] == DRAW, 1, rounds["winner"])
        return np.where(
            winners == DRAW, NOBODY, rounds["entrants"][np.arange(len(rounds)), (1 - winners) % 2]
        )

    def _differences(self) -> list[PairDifference]:
        if self.rivals or len(self.ranking) < 2:
            return []
        names, tally, order = [self.names[entrant] for entrant in self.ranking], self.tally, self.ranking
        return differences_among(
            names, tally.scores[:, order], tally.rounds[:, order], self.manifest["rounds"], self.shares
        )

    def _standing(self, entrant: int) -> Standing:
        tally, withdrawn = self.tally, entrant in self.counted.withdrawn
        forfeited = self.manifest["rounds"] * max(len(self.ranking if self.rivals else self.against), 1)
        return Standing(
            name=self.names[entrant],
            kind=self.manifest["entrants"][entrant]["kind"],
            rounds=forfeited if withdrawn else int(tally.rounds[:, entrant].sum()),
            wins=int(tally.wins[:, entrant].sum()),
            draws=int(tally.draws[:, entrant].sum()),
            faults=forfeited if withdrawn else int(tally.faults[:, entrant].sum()),
            score=round(float(tally.mean_scores()[entrant]), 4),
            rating=round(float(self.ratings[entrant]), 1),
            withdrawn=withdrawn,
        )

    def _duels(self) -> dict[tuple[str, str], Duel]:
        points, decisive = self.tally.points.sum(axis=0), ratings.decisive(self.tally.points)
        games, duels = points + points.T, {}
        for one, other in itertools.permutations(self.ranking, 2):
            if rounds := games[one, other]:
                duel = Duel(float(points[one, other] / rounds), int(rounds), bool(decisive[one, other]))
                duels[self.names[one], self.names[other]] = duel
        return duels

    def _with_intervals(
        self, ranked: Sequence[Standing], differences: Sequence[PairDifference]
    ) -> list[Standing]:
        names = [row.name for row in ranked]
        if not ranked or not self.enough_seeds or not all(row.rounds for row in ranked):
            return [replace(row, level_with=tuple(n for n in names if n != row.name)) for row in ranked]
        tally, order, rng = self.tally, self.ranking, np.random.default_rng(self.manifest["seed"])
        rated = ratings.rate(tally.points[:, order][:, :, order], self.maps, rng)
        scored = ratings.average(tally.scores[:, order], tally.rounds[:, order], self.maps, rng)
        level = ~(rated.apart() if self.rivals else _apart(len(ranked), differences)) & ~np.eye(
            len(ranked), dtype=bool
        )
        return [
            replace(
                row,
                rating_interval=_around(row.rating, rating_margin, 1),
                score_interval=self._score_interval(entrant, row.score, float(score_margin)),
                level_with=tuple(names[other] for other in np.flatnonzero(alike)),
            )
            for entrant, row, rating_margin, score_margin, alike in zip(
                order, ranked, rated.margins, scored.margins, level, strict=True
            )
        ]

    def _score_interval(self, entrant: int, score: float, margin: float) -> Interval | None:
        if self.shares:
            met = self.tally.points[:, entrant] + self.tally.points[:, :, entrant]
            meetings = np.count_nonzero(met) if self.rivals else len(self.maps) * len(self.against)
            low, high = ratings.share_interval(score, margin, int(meetings))
            return round(low, 4), round(high, 4)
        low, high = _around(score, margin, 4, *ratings.score_limits(self.counted.rounds["scores"]))
        return (low, high) if low < high else None  # a score that never varied does not show how far it could

    def _digest(self) -> str:
        """Hashes each round's entrants, seed and final state. Timings and the division into batches are left out."""
        rounds = self.counted.rounds
        names = [*self.names, ""]  # NOBODY is the last
        rows = rounds[["seed", "checksum", "entrants"]].tolist()
        lines = (
            f"{seed} {checksum} {names[first]}\t{names[second]}" for seed, checksum, (first, second) in rows
        )
        return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:32]


def _apart(entrants: int, differences: Sequence[PairDifference]) -> Mask:
    """Says for each pair of places whether their difference is more than chance."""
    apart = np.zeros((entrants, entrants), bool)
    apart[np.triu_indices(entrants, 1)] = [pair.is_real for pair in differences]
    return apart | apart.T


def _around(
    value: float, margin: float, digits: int, least: float = -np.inf, most: float = np.inf
) -> Interval:
    return round(max(value - float(margin), least), digits), round(min(value + float(margin), most), digits)

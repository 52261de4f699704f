"""The rounds that count, added up by seed, and the standings that follow from them."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ai.arrays import Array, Floats, Json
from games.lab.tournament import ratings
from games.lab.tournament.disqualification import rule
from games.lab.tournament.options import Duel, Interval, Problem, Standing, Standings
from games.lab.tournament.results_db import DRAW, NOBODY, BatchResult
from games.lab.tournament.verdict import verdict_on


class Tally:
    """Arrays [seed, entrant] over some rounds, and `points` [seed, entrant, rival]."""

    def __init__(self, rounds: Array, entrants: int, rivals: bool) -> None:
        seeds, firsts, turns = np.unique(rounds["seed"], return_index=True, return_inverse=True)
        self.maps = rounds["map"][firsts]  # [seed]
        rows, sides = np.nonzero(rounds["entrants"] != NOBODY)
        who, winners = rounds["entrants"][rows, sides], rounds["winner"][rows]

        def total(values: Array | int) -> Floats:
            totals = np.zeros((len(seeds), entrants))
            np.add.at(totals, (turns[rows], who), values)
            return totals

        self.rounds, self.wins, self.draws = total(1), total(winners == sides), total(winners == DRAW)
        self.scores, self.faults = total(rounds["scores"][rows, sides]), total(rounds["faults"][rows, sides])
        self.points: Floats = np.zeros((len(seeds), entrants, entrants))
        if rivals:
            taken = np.where(winners == DRAW, 0.5, winners == sides)
            np.add.at(self.points, (turns[rows], who, rounds["entrants"][rows, 1 - sides]), taken)
        else:  # they never meet, so a seed's point goes to the one who scored more on it
            both = self.rounds[:, :, None] * self.rounds[:, None, :] * (1 - np.eye(entrants))
            self.points = both * (1 + np.sign(self.scores[:, :, None] - self.scores[:, None, :])) / 2

    def mean_scores(self) -> Floats:
        means: Floats = self.scores.sum(axis=0) / np.maximum(self.rounds.sum(axis=0), 1)
        return means


class Table:
    def __init__(self, manifest: Json, left_out: Sequence[Problem], heats: Iterable[BatchResult]) -> None:
        self.manifest, self.rivals = manifest, bool(manifest["rivals"])
        self.names: list[str] = [entrant["name"] for entrant in manifest["entrants"]]
        self.ruling = rule(heats, self.names)
        self.problems = (*left_out, *self.ruling.problems)
        self.tally = Tally(self.ruling.rounds, len(self.names), self.rivals)

        field = [entrant for entrant in range(len(self.names)) if entrant not in self.ruling.withdrawn]
        rated = ratings.ratings(self.tally.points[:, field][:, :, field]) if field else np.zeros(0)
        self.ratings = np.full(len(self.names), ratings.rating_of_a_forfeiter(rated, manifest["rounds"]))
        self.ratings[field] = rated
        merit = (self.ratings if self.rivals else self.tally.mean_scores()).round(6)
        self.ranking = sorted(field, key=lambda entrant: -merit[entrant])  # without the withdrawn

    def so_far(self) -> Standings:
        field = [*map(self._standing, self.ranking)]
        rows = (*self._with_doubts(field), *map(self._standing, sorted(self.ruling.withdrawn)))
        game, seed, rounds = (self.manifest[key] for key in ("game", "seed", "rounds"))
        students = self.manifest.get("students", 0)
        return Standings(
            game, seed, rounds, self.rivals, rows, self.problems, duels=self._duels(), students=students
        )

    def final(self, stats: Mapping[int, dict[str, float | None]]) -> Standings:
        """`stats` is by entrant."""
        standings = self.so_far()
        rows = [replace(row, stats=stats.get(self.names.index(row.name), {})) for row in standings.rows]
        field = rows[: len(self.ranking)]
        verdict = verdict_on(field, self.rivals, self.enough_seeds)
        return replace(standings, rows=tuple(rows), verdict=verdict, digest=self._digest())

    @property
    def enough_seeds(self) -> bool:
        return ratings.enough(self.tally.maps)

    def _standing(self, entrant: int) -> Standing:
        tally, withdrawn = self.tally, entrant in self.ruling.withdrawn
        forfeited = self.manifest["rounds"] * (max(len(self.ranking), 1) if self.rivals else 1)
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
        games = points + points.T
        return {
            (self.names[one], self.names[other]): Duel(
                float(points[one, other] / games[one, other]),
                int(games[one, other]),
                bool(decisive[one, other]),
            )
            for one in self.ranking
            for other in self.ranking
            if games[one, other]
        }

    def _with_doubts(self, field: Sequence[Standing]) -> list[Standing]:
        names = [row.name for row in field]
        if len(field) < 2 or not self.enough_seeds or not all(row.rounds for row in field):
            return [replace(row, level_with=tuple(n for n in names if n != row.name)) for row in field]
        tally, order, luck = self.tally, self.ranking, np.random.default_rng(self.manifest["seed"])
        rated = ratings.rate(tally.points[:, order][:, :, order], tally.maps, luck)
        scored = ratings.average(tally.scores[:, order], tally.rounds[:, order], tally.maps, luck)
        level = ~(rated if self.rivals else scored).apart() & ~np.eye(len(field), dtype=bool)
        return [
            replace(
                row,
                rating_interval=_around(row.rating, rating_margin, 1),
                score_interval=self._score_interval(entrant, row.score, float(score_margin)),
                level_with=tuple(names[other] for other in np.flatnonzero(alike)),
            )
            for entrant, row, rating_margin, score_margin, alike in zip(
                order, field, rated.margins, scored.margins, level, strict=True
            )
        ]

    def _score_interval(self, entrant: int, score: float, margin: float) -> Interval | None:
        if self.rivals:
            meetings = np.count_nonzero(self.tally.points[:, entrant] + self.tally.points[:, :, entrant])
            low, high = ratings.share_interval(score, margin, int(meetings))
            return round(low, 4), round(high, 4)
        low, high = _around(score, margin, 4, *ratings.score_limits(self.ruling.rounds["scores"]))
        return (low, high) if low < high else None  # a score that never varied does not show how far it could

    def _digest(self) -> str:
        """Of who met whom on which seed, and the final state. It holds no timing and no heat's number."""
        rounds = self.ruling.rounds
        names = [*self.names, ""]  # NOBODY is the last
        lines = (
            f"{seed} {checksum} {names[first]}\t{names[second]}"
            for seed, checksum, (first, second) in zip(
                *(rounds[column].tolist() for column in ("seed", "checksum", "entrants")), strict=True
            )
        )
        return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:32]


def _around(
    value: float, margin: float, digits: int, least: float = -np.inf, most: float = np.inf
) -> Interval:
    return round(max(value - float(margin), least), digits), round(min(value + float(margin), most), digits)

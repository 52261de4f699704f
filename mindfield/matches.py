"""`mindfield.match`: plays rounds without a window."""

import warnings
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from games.app.catalogue import load_game
from games.engine import names
from games.engine.faults import FaultTally
from games.engine.session.requests import build_setup
from games.engine.session.results import RoundResult, play_chunk, play_rounds, summarise, table_rows
from games.engine.setup import Request, Setup
from games.lab import console
from games.lab.sparring.partner import ready_brains
from mindfield.brains import BrainLike, BrainNames
from mindfield.calls import (
    Name,
    checked_jobs,
    checked_seed,
    library_call,
    optional,
    whole,
    workers_ignore_main,
)
from mindfield.records import Record, Table, cell, paragraph, table
from mindfield.replays import Replay, temporary_replay

MAX_ROUNDS = 1_000_000  # every round's result is kept in memory, for the table


class BrainRow(Record):
    name: str
    score: float
    wins: int
    win_rate: float
    ci95: list[float]
    faults: int
    stats: dict[str, float | None]


class MatchResult(Record):
    """It has the keys of `match --json`."""

    game: str
    map: str
    seed: int
    rounds: int
    draws: int
    digest: str
    seat_wins: list[int]
    stats: dict[str, float | None]
    brains: Table[BrainRow]

    def __init__(self, setup: Setup, results: list[RoundResult], tally: FaultTally) -> None:
        super().__init__(summarise(setup, results, tally))
        self._setup, self._results = setup, results

    @cached_property
    def table(self) -> Table[Record]:
        """A row for each round and brain, as `match --table` writes them."""
        return Table(map(Record, table_rows(self._setup, self._results)))

    def replay(self, round: int = 1) -> Replay:
        """Plays one of the rounds again, and records it. They count from 1, as in `table`."""
        number, game = whole("round", round, 1, self.rounds) - 1, load_game(self.game)

        def record(path: Path) -> None:
            first = number - number % game.batch_size
            # Alone it is quick. But a network's last bits depend on the batch, and a function may keep state.
            for rounds in (
                range(number, number + 1),
                range(first, min(first + game.batch_size, self.rounds)),
            ):
                again = play_chunk(game.reference, self._setup, rounds, path, number)[rounds.index(number)]
                if again.checksum == self._results[number].checksum:
                    return
            warnings.warn(f"round {round} went differently this time, so a brain has changed", stacklevel=4)

        with library_call():
            return temporary_replay(record)

    @property
    def _title(self) -> str:
        return f"{self.game} on {self.map}, {self.rounds:,} round{'s' * (self.rounds > 1)}, seed {self.seed}"

    def __repr__(self) -> str:
        rates = (
            f"{row.name}: won {row.win_rate:.1%} ({cell(row.ci95, True)}), score {cell(row.score)}"
            + (f", {row.faults:,} faults" if row.faults else "")
            for row in self.brains
        )
        return "\n  ".join([self._title, *rates])

    def _repr_html_(self) -> str:
        keys = ("wins", "win_rate", "ci95", "score", "faults")
        rows = ([row.name, *(cell(row[key], key in keys[1:3]) for key in keys)] for row in self.brains)
        stats = dict.fromkeys(name for row in self.brains for name in row.stats)
        means = ([name, *(cell(row.stats.get(name)) for row in self.brains)] for name in stats)
        return (
            paragraph(self._title, bold=True)
            + table(["brain", *keys], rows)
            + "<details><summary>Means for a round</summary>"
            + table(["", *(row.name for row in self.brains)], means)
            + "</details>"
        )


def match(
    game: str,
    *brains: BrainLike | Sequence[BrainLike],
    rounds: int = 1,
    seed: int | None = None,
    map: Name | None = None,
    rules: Name | None = None,
    jobs: int = 1,
) -> MatchResult:
    """Plays the brains against each other, as the `match` command does. A list of brains is one team."""
    rounds, seed = whole("rounds", rounds, 1, MAX_ROUNDS), checked_seed(seed)
    with library_call():
        given = BrainNames(game)
        chosen = given.game
        sides = names.typed(chosen, ["+".join(given.of_each(side)) for side in brains])
        request = Request(sides, optional(map), seed, optional(rules))
        setup = build_setup(chosen, request, ready_brains(chosen, sides) | given.ready)
        console.warn_of_untrained(brain.name for brain in setup.brains)
        with workers_ignore_main(jobs := checked_jobs(jobs)):
            results = list(play_rounds(chosen, setup, rounds, jobs))
    result = MatchResult(setup, results, tally := FaultTally())
    tally.report()
    return result

"""Plays many rounds without a screen, and sums them up."""

import hashlib
import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from ai.arrays import Json
from games.engine.brains.registry import kind_of
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.faults import Fault, FaultTally
from games.engine.game import Game
from games.engine.match import Match
from games.engine.python.splitting import in_parts
from games.engine.session.recorder import Recorder
from games.engine.setup import Setup
from games.engine.system.workers import job_runner
from games.engine.world import Outcome

LARGE_BATCH = 1000  # rounds; only brains that play alike in a batch of any size get this many
MOST_BATCHES = (
    2  # of a tournament's size, that may be played as one; with more, a progress bar would seem stuck
)


@dataclass(frozen=True)
class RoundResult:
    number: int
    outcome: Outcome
    checksum: str
    faults: Sequence[bool]  # for each agent
    forfeits: Sequence[Fault] = ()


def play_rounds(
    game: Game, setup: Setup, rounds: int, jobs: int = 1, record: Path | None = None, recorded: int = 0
) -> Iterator[RoundResult]:
    """Yields each round's result, in order. `record` is where to write a replay of the round `recorded`."""
    if setup.humans:
        raise InputError("`human` needs a window: use `play`, or name a brain")
    size = _chunk_size(game, setup, math.ceil(rounds / jobs))
    edges = {*range(0, rounds, size), rounds}
    if record and size >= LARGE_BATCH and recorded < rounds:
        edges |= {
            recorded,
            recorded + 1,
        }  # it plays alone, since recording makes a whole batch go tick by tick
    chunks = [range(*pair) for pair in itertools.pairwise(sorted(edges))]
    with job_runner(min(jobs, len(chunks)) or 1) as runner:
        play = partial(play_chunk, game.reference, setup, record=record, recorded=recorded)
        for results in runner.in_order(play, chunks):
            yield from results


def _chunk_size(game: Game, setup: Setup, rounds_per_job: int) -> int:
    """Larger batches are faster, but they would change the last bits of a network's outputs."""
    if game.tournament_batch_size and not any(kind_of(brain).batch_size_matters for brain in setup.brains):
        return min(max(rounds_per_job, game.batch_size), MOST_BATCHES * game.tournament_batch_size)
    return game.batch_size


def play_chunk(
    game_reference: str, setup: Setup, rounds: range, record: Path | None, recorded: int | None = None
) -> list[RoundResult]:
    """`recorded` is the number of the round to record, if it is among these. By default it is their first."""
    game, number = resolve_name(game_reference)(), rounds[0] if recorded is None else recorded
    parts = in_parts(rounds, lambda part: _play(game, setup, part, record, number))
    return [result for part in parts for result in part]


def _play(game: Game, setup: Setup, rounds: range, record: Path | None, recorded: int) -> list[RoundResult]:
    with closing(new_match(game, setup, rounds)) as match:
        if record and recorded in rounds:
            _record_round(match, rounds.index(recorded), record)
        match.play_out()
    world = match.world
    return [
        RoundResult(
            number, world.outcome(row), world.checksum(row), match.faults[row].tolist(), match.forfeits[row]
        )
        for row, number in enumerate(rounds)
    ]


def _record_round(match: Match, row: int, path: Path) -> None:
    """Records a round inside its batch, because a network might play it differently alone."""
    recorder, world = Recorder(path.absolute(), match.game, match.setup), match.world
    match.skip_unread_senses(shown=row)
    try:
        while not world.finished()[row]:
            recorder.add(match.frame(row), world, row)
            match.step(wait=True)
    finally:
        recorder.settle()  # the round may be played again, and recorded in the same file
    winner = world.outcome(row).winner
    recorder.add(match.frame(row, [int(team == winner) for team in range(match.setup.teams)]), world, row)
    recorder.finish()


def wilson(successes: int, trials: int, z: float = 1.959964) -> tuple[float, float]:
    """Wilson's 95% interval for a proportion. Unlike ± 2 standard errors, it is reliable near 0 and 1."""
    centre = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)


class Means:
    """Keeps a running mean for each name. A value of None is not counted."""

    def __init__(self) -> None:
        self.totals: dict[str, tuple[float, int]] = {}

    def add(self, values: Mapping[str, float | None]) -> None:
        for name, value in values.items():
            total, count = self.totals.get(name, (0.0, 0))
            self.totals[name] = (total, count) if value is None else (total + value, count + 1)

    def merge(self, totals: Mapping[str, tuple[float, int]]) -> None:
        for name, (more, times) in totals.items():
            total, count = self.totals.get(name, (0.0, 0))
            self.totals[name] = (total + more, count + times)

    def result(self) -> dict[str, float | None]:
        return {
            name: round(total / count, 4) if count else None for name, (total, count) in self.totals.items()
        }


@dataclass
class _Row:
    agents: list[int]
    wins: int = 0
    faults: int = 0
    score: float = 0.0
    stats: Means = field(default_factory=Means)


def brain_row(
    name: str, score: float, wins: int, rounds: int, faults: int, stats: Mapping[str, float | None]
) -> Json:
    """Makes one of the `brains` that `match --json` and `tournament --json` print."""
    return {
        "name": name,
        "score": round(score, 4),
        "wins": wins,
        "win_rate": round(wins / rounds, 4) if rounds else 0.0,
        "ci95": [round(bound, 4) for bound in wilson(wins, rounds)] if rounds else [0.0, 1.0],
        "faults": faults,
        "stats": stats,
    }


def summarise(setup: Setup, results: Iterable[RoundResult], tally: FaultTally | None = None) -> Json:
    """Makes the document that `match --json` prints. Each round's forfeits are added to `tally`."""
    rows = [_Row(agents) for agents in _agents_by_entrant(setup)]
    seatings = [setup.seats(number).tolist() for number in range(len(setup.entrants))]  # then they repeat
    rounds = draws = 0
    seat_wins, stats, digest = [0] * len(setup.agents), Means(), hashlib.sha256()
    for result in results:
        outcome = result.outcome
        rounds += 1
        if tally:
            tally.add_round(result.forfeits)
        draws += outcome.winner is None
        stats.add(outcome.stats)
        digest.update(result.checksum.encode())
        for agent, seat in zip(setup.agents, seatings[result.number % len(seatings)], strict=True):
            seat_wins[seat] += agent.team == outcome.winner
        for row in rows:
            row.wins += setup.agents[row.agents[0]].team == outcome.winner
            row.faults += any(result.faults[agent] for agent in row.agents)
            row.score += sum(outcome.scores[agent] for agent in row.agents) / len(row.agents)
            for index in row.agents:
                row.stats.add(outcome.agent_stats[index])
    brains = [
        brain_row(name, row.score / rounds, row.wins, rounds, row.faults, row.stats.result())
        for name, row in zip(setup.entrants, rows, strict=True)
    ]
    return {
        "game": setup.game,
        "map": setup.map.name,
        "seed": setup.seed,
        "rounds": rounds,
        "draws": draws,
        "digest": digest.hexdigest()[:32],
        "seat_wins": seat_wins,
        "stats": stats.result(),
        "brains": brains,
    }


def table_rows(setup: Setup, results: Iterable[RoundResult]) -> Iterator[Json]:
    """Yields a row for each round and entrant, as `match --table` writes them. Its numbers count from 1.

    An entrant with several agents has the seat of the first, and the mean of their scores and stats.
    """
    entrants = _agents_by_entrant(setup)
    seatings = [setup.seats(number).tolist() for number in range(len(entrants))]  # then they repeat
    for result in results:
        outcome = result.outcome
        of_round = {f"round_{name}": value for name, value in outcome.stats.items()}
        means = [Means() for _ in entrants]
        for agent, stats in zip(setup.agents, outcome.agent_stats, strict=True):
            means[agent.entrant].add(stats)
        missing = dict.fromkeys(name for each in means for name in each.totals)  # so all rows have all keys
        for entrant, agents in enumerate(entrants):
            yield {
                "round": result.number + 1,
                "side": entrant + 1,
                "brain": setup.entrants[entrant],
                "seat": seatings[result.number % len(seatings)][agents[0]] + 1,
                "won": int(setup.agents[agents[0]].team == outcome.winner),
                "draw": int(outcome.winner is None),
                "score": sum(outcome.scores[agent] for agent in agents) / len(agents),
                "fault": int(any(result.faults[agent] for agent in agents)),
                **(missing | means[entrant].result()),
                **of_round,
            }


def _agents_by_entrant(setup: Setup) -> list[list[int]]:
    numbers = range(len(setup.entrants))
    return [[i for i, agent in enumerate(setup.agents) if agent.entrant == entrant] for entrant in numbers]

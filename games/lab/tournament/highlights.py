"""Picks the rounds that are worth watching, and plays them again to record them."""

import re
import tempfile
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai.arrays import Array
from games.engine.files import folders
from games.engine.python import output_relay
from games.engine.python.limits import Limits
from games.engine.session.results import play_chunk
from games.engine.setup import Setup
from games.engine.system.workers import JobRunner
from games.lab.tournament.options import Progress
from games.lab.tournament.plan import TournamentPlan
from games.lab.tournament.results_db import DRAW, NOBODY
from games.lab.tournament.table import Table

TRIES = 4
WIN, LOSS, UPSET = "win", "loss", "upset"

_OUR_FILES = re.compile(rf"({WIN}|{UPSET}|{LOSS}(-\d+)?)\.replay")


@dataclass(frozen=True)
class Highlight:
    title: str
    description: str
    file: str = ""  # in the tournament's folder; empty if there was no such round


class Highlights(NamedTuple):
    main: list[Highlight]
    losses: dict[int, Highlight]  # by entrant


class _Wanted(NamedTuple):
    title: str
    otherwise: str  # what to say if there is no such round
    rounds: Array  # the best first


class _Task(NamedTuple):
    name: str
    game: str
    limits: Limits
    tries: list[tuple[Setup, str]]  # each with the checksum that its round should end with


def record_highlights(
    plan: TournamentPlan, table: Table, folder: Path, runner: JobRunner, progress: Progress
) -> Generator[Progress, None, Highlights]:
    """It yields `progress` regularly while the workers record, so that the caller can stop."""
    for path in folder.glob("*.replay"):
        if _OUR_FILES.fullmatch(path.name):
            path.unlink()
    if not len(table.counted.rounds):
        return Highlights([], {})
    rounds = table.counted.rounds[~table.counted.rounds["faults"].any(axis=1)]
    losers = table.losers(rounds)
    best_loser = next((entrant for entrant in table.ranking if entrant in losers), table.ranking[0])
    files = {n: LOSS if n == best_loser else f"{LOSS}-{place}" for place, n in enumerate(table.ranking, 1)}
    wanted = {name: _loss_of(table, entrant, rounds, losers) for entrant, name in files.items()}
    wanted[WIN] = _win(table, rounds)
    shown = {each.rounds[0]["checksum"] for each in wanted.values() if len(each.rounds)}
    upsets = sorted(_upsets(table, rounds)[:TRIES], key=lambda round_: round_["checksum"] in shown)
    wanted[UPSET] = _Wanted("An upset", "There was none.", np.array(upsets, rounds.dtype))

    unrepeatable = "No such round went the same way when it was played again."
    found = {
        name: Highlight(each.title, unrepeatable if len(each.rounds) else each.otherwise)
        for name, each in wanted.items()
    }
    for result in runner.as_completed(_record, _tasks(plan, wanted)):
        if result:
            name, place, replay = result
            folders.write_atomically(path := folder / f"{name}.replay", replay)
            description = _description(plan, table, wanted[name].rounds[place], name)
            found[name] = Highlight(wanted[name].title, description, path.name)
        yield progress
    return Highlights([found[WIN], found[LOSS], found[UPSET]], {n: found[name] for n, name in files.items()})


def typical_first(rounds: Array) -> Array:
    """Sorts rounds so that the median comes first. They are compared by their best score, then by length."""
    scores = np.where(rounds["entrants"] == NOBODY, -np.inf, rounds["scores"]).max(axis=1)
    ordered = rounds[np.lexsort((rounds["length"], scores))]
    typical: Array = ordered[np.argsort(np.abs(np.arange(len(ordered)) - len(ordered) // 2), kind="stable")]
    return typical


def _win(table: Table, rounds: Array) -> _Wanted:
    decided = rounds[rounds["winner"] != DRAW]
    winners = decided["entrants"][np.arange(len(decided)), decided["winner"]]
    best = next((entrant for entrant in table.ranking if entrant in winners), table.ranking[0])
    title = f"A typical win of {table.names[best]}"
    return _Wanted(title, "No brain had a win.", typical_first(decided[winners == best]))


def _loss_of(table: Table, entrant: int, rounds: Array, losers: Array) -> _Wanted:
    lost, name = rounds[losers == entrant], table.names[entrant]
    if len(lost) or table.shares:
        return _Wanted(f"A typical loss of {name}", "There was none.", typical_first(lost))
    own = rounds[rounds["entrants"][:, 0] == entrant]
    return _Wanted(f"The worst round of {name}", "It finished none.", own[own["scores"][:, 0].argsort()])


def _upsets(table: Table, rounds: Array) -> Array:
    """Lists the rounds in which a worse entrant outdid a better one, the most surprising first."""
    if table.rivals:
        rounds = rounds[rounds["winner"] != DRAW]
        winners = rounds["entrants"][np.arange(len(rounds)), rounds["winner"]]
        surprise = table.ratings[table.losers(rounds)] - table.ratings[winners]
    else:
        own = rounds[rounds["entrants"][:, 0] == table.ranking[0]]
        to_beat = dict(zip(own[["seed", "matchup"]].tolist(), own["scores"][:, 0].tolist(), strict=True))
        surprise = rounds["scores"][:, 0] - [
            to_beat.get(key, np.inf) for key in rounds[["seed", "matchup"]].tolist()
        ]
    upsets: Array = rounds[np.argsort(-surprise, kind="stable")[: np.count_nonzero(surprise > 1e-6)]]
    return upsets


def _tasks(plan: TournamentPlan, wanted: dict[str, _Wanted]) -> Iterator[_Task]:
    for name, each in wanted.items():
        if tries := [(plan.setup_of(round_), str(round_["checksum"])) for round_ in each.rounds[:TRIES]]:
            yield _Task(name, plan.game.reference, Limits.current(), tries)


@output_relay.muted()
def _record(task: _Task) -> tuple[str, int, bytes] | None:
    """Records the first round that goes the same way again. One may not if a brain reads the clock, or is a network.

    It returns the replay's contents, since a worker may be on another machine.
    """
    with task.limits.imposed(), tempfile.TemporaryDirectory(prefix="mindfield-") as scratch:
        for place, (setup, checksum) in enumerate(task.tries):
            [again] = play_chunk(task.game, setup, range(1), path := Path(scratch, "round.replay"))
            if again.checksum == checksum:
                return task.name, place, path.read_bytes()
    return None


def _description(plan: TournamentPlan, table: Table, round_: Array, highlight: str) -> str:
    where = f"on {plan.map_setups[round_['matchup']].setup.map.name}, seed {round_['seed']}"
    length = f"{round_['length']:.0f} {'turns' if plan.game.turn_based else 's'}"
    if table.rivals:
        winner, loser = (
            f"{table.names[entrant]} ({round(float(table.ratings[entrant]), 1):.0f})"
            for entrant in round_["entrants"][[round_["winner"], 1 - round_["winner"]]]
        )
        return f"{winner} beats {loser} in {length} {where}."
    name = table.names[round_["entrants"][0]]
    rival = table.against[table.matchups[round_["matchup"]].rival] if table.against else ""
    if table.shares:
        verb = {0: "beats", 1: "loses to", DRAW: "draws with"}[int(round_["winner"])]
        description = f"{name} {verb} {rival} in {length} {where}"
    else:
        description = f"{name} scores {round_['scores'][0]:g}{rival and f' against {rival}'} {where}"
    return description + (
        f", where {table.names[table.ranking[0]]} did worse." if highlight == UPSET else "."
    )

"""Picks three rounds that are worth watching, and plays them again to record them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ai.arrays import Array
from games.engine.python import output_relay
from games.engine.session.results import play_chunk
from games.lab.tournament.plan import TournamentPlan
from games.lab.tournament.results_db import DRAW, NOBODY
from games.lab.tournament.table import Table

TRIES = 4
WIN, LOSS, UPSET = "win", "loss", "upset"


@dataclass(frozen=True)
class Highlight:
    title: str
    description: str
    file: str = ""  # in the tournament's folder; empty if there was no such round


def record_highlights(plan: TournamentPlan, table: Table, folder: Path) -> list[Highlight]:
    for name in (WIN, LOSS, UPSET):
        (folder / f"{name}.replay").unlink(missing_ok=True)
    if len(table.ranking) < 2:
        return []
    highlights = []
    seen: set[str] = set()  # so that the upset is not the typical loss again
    for name, title, otherwise, candidates in _candidates(table):
        path = folder / f"{name}.replay"
        tries = sorted(candidates[:TRIES], key=lambda round_: round_["checksum"] in seen)
        shown = next((round_ for round_ in tries if _record(plan, round_, path)), None)
        if shown is None:
            unrepeatable = "No such round went the same way when it was played again."
            highlights.append(Highlight(title, unrepeatable if len(candidates) else otherwise))
        else:
            seen.add(shown["checksum"])
            highlights.append(Highlight(title, _description(plan, table, shown, name), path.name))
    return highlights


def _candidates(table: Table) -> Iterator[tuple[str, str, str, Array]]:
    """Yields each highlight's name, its title, what to say if there is none, and its rounds, the best first."""
    rounds = table.counted.rounds
    rounds = rounds[~rounds["faults"].any(axis=1)]
    decided = rounds[rounds["winner"] != DRAW]
    rows, sides = np.arange(len(decided)), decided["winner"]
    winners, losers = decided["entrants"][rows, sides], decided["entrants"][rows, 1 - sides]
    leader = table.ranking[0]
    for highlight, who in ((WIN, winners), (LOSS, losers)):
        best = next((entrant for entrant in table.ranking if entrant in who), leader)
        title = f"A typical {highlight} of {table.names[best]}"
        yield highlight, title, f"No brain had a {highlight}.", _typical(decided[who == best])
    if table.rivals:
        rounds, surprise = decided, table.ratings[losers] - table.ratings[winners]
    else:
        own = rounds[rounds["entrants"][:, 0] == leader]
        to_beat = dict(zip(own["seed"].tolist(), own["scores"][:, 0].tolist(), strict=True))
        surprise = rounds["scores"][:, 0] - [to_beat.get(seed, np.inf) for seed in rounds["seed"].tolist()]
    upsets = rounds[np.argsort(-surprise, kind="stable")[: np.count_nonzero(surprise > 1e-6)]]
    yield UPSET, "An upset", "There was none.", upsets


def _typical(rounds: Array) -> Array:
    """Sorts rounds so that the median comes first. They are compared by their best score, then by length."""
    ordered = rounds[np.lexsort((rounds["length"], rounds["scores"].max(axis=1)))]
    typical: Array = ordered[np.argsort(np.abs(np.arange(len(ordered)) - len(ordered) // 2), kind="stable")]
    return typical


@output_relay.muted()
def _record(plan: TournamentPlan, round_: Array, path: Path) -> bool:
    """Says whether the round went the same way again. It may not if a brain reads the clock, or is a network."""
    brains = [plan.entries[entrant].brain for entrant in round_["entrants"] if entrant != NOBODY]
    setup = replace(plan.map_setups[round_["map"]].seat(brains), seed=int(round_["seed"]))
    [again] = play_chunk(plan.game.reference, setup, range(1), path)
    if again.checksum != round_["checksum"]:
        path.unlink()
    return bool(again.checksum == round_["checksum"])


def _description(plan: TournamentPlan, table: Table, round_: Array, highlight: str) -> str:
    where = f"on {plan.map_setups[round_['map']].setup.map.name}, seed {round_['seed']}"
    if not table.rivals:
        description = f"{table.names[round_['entrants'][0]]} scores {round_['scores'][0]:g} {where}"
        upset = f", more than {table.names[table.ranking[0]]} did there" if highlight == UPSET else ""
        return f"{description}{upset}."
    winner, loser = (
        f"{table.names[entrant]} ({round(float(table.ratings[entrant]), 1):.0f})"
        for entrant in round_["entrants"][[round_["winner"], 1 - round_["winner"]]]
    )
    return f"{winner} beats {loser} in {round_['length']:.0f} {'turns' if plan.game.turn_based else 's'} {where}."

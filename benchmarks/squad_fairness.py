"""Measures whether the ally's feelings are fair: how soon and how long it feels each, with each simulated player."""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.session.results import wilson
from games.engine.setup import Request
from games.lab.console import print_table
from games.lab.intervals import mean_of
from games.lab.tournament.map_setup import MultiSeedSetup
from games.squad import calls
from games.squad.game import Squad
from games.squad.records import FRIEND_TEAM
from games.squad.rules import ALLY, TICKS_PER_DECISION
from games.squad.world import SquadWorld

GAME = Squad()
PLAYERS = ("newcomer", "loyal", "selfish", "traitor")


class Runs(NamedTuple):
    """Each array has a number for each seed."""

    first_contento: Floats  # seconds, or infinity
    first_desprecio: Floats
    desprecio_share: Floats
    calls: Floats  # those that it made on its feet
    seconds: Floats
    score: Floats
    won: Floats  # 1 or 0


def play(
    player: str, seeds: Sequence[int], map_name: str | None = None, seconds: float | None = None
) -> Runs:
    """Each run is what `mindfield match squad PLAYER emotional --seed SEED` plays."""
    setup = build_setup(GAME, Request((player, "emotional"), map_name, 0))
    setup.rules["round_seconds"] = seconds or setup.rules["round_seconds"]
    match = new_match(GAME, MultiSeedSetup(**vars(setup), seeds=tuple(seeds)), range(len(seeds)))
    world = match.world
    assert isinstance(world, SquadWorld)
    module, ally = world.emotions[ALLY].module, world.soldiers[:, ALLY]
    first = np.full((len(module.names), len(seeds)), np.inf)
    made, was_waiting = np.zeros(len(seeds)), np.zeros(len(seeds), bool)
    while not match.finished:
        match.step()
        for _ in range(TICKS_PER_DECISION - 1):
            match.advance()
        active = module.levels.active == np.arange(len(module.names))[:, None]
        first = np.minimum(first, np.where(active, world.clock(), np.inf))
        waiting = ally["plea"] == calls.WAITING
        made += waiting & ~was_waiting & (ally["energy"] > 0)
        was_waiting = waiting
    outcomes = [world.outcome(row) for row in range(len(seeds))]
    return Runs(
        first[module.names.index("contento")],
        first[module.names.index("desprecio")],
        np.array([outcome.agent_stats[ALLY]["desprecio_share"] for outcome in outcomes], float),
        made,
        world.clock(),
        np.array([outcome.scores[ALLY] for outcome in outcomes], float),
        np.array([outcome.winner == FRIEND_TEAM for outcome in outcomes], float),
    )


def _share(happened: int, runs: int) -> str:
    low, high = wilson(happened, runs)
    return f"{100 * happened / runs:.0f} ({100 * low:.0f}–{100 * high:.0f})"


def _mean(values: Floats) -> str:
    mean, low, high = mean_of(values, 0)
    return f"{mean:.1f} ({low:.1f}–{high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=PLAYERS)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first", type=int, default=31000, help="the first seed")
    parser.add_argument("--map")
    options = parser.parse_args()
    seeds, rows = range(options.first, options.first + options.seeds), []
    for player in options.players:
        runs = play(player, seeds, options.map)
        early = [int((runs.first_desprecio <= 60).sum()), int((runs.first_contento <= 120).sum())]
        rate = f"{60 * runs.calls.sum() / runs.seconds.sum():.1f}"
        shares = [_share(count, len(seeds)) for count in early]
        result = [_mean(runs.score), _share(int(runs.won.sum()), len(seeds))]
        rows.append([player, *shares, _mean(100 * runs.desprecio_share), rate, *result])
    columns = [
        "Desprecio by 1:00, %",
        "Contento by 2:00, %",
        "Time in desprecio, %",
        "Calls a minute",
        "Score",
        "Won, %",
    ]
    print_table("The emotional ally, with 95% intervals", ["Player", *columns], rows)


if __name__ == "__main__":
    main()

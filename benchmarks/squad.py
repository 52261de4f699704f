"""How treatment shows in the ally's feelings and in the score, and how fast squad runs."""

import argparse
import itertools
import statistics
import time

import numpy as np

from games.app.commands.console import print_table
from games.engine.arrange import arrange
from games.engine.match import Match
from games.engine.results import play_rounds
from games.engine.setup import Request
from games.squad.game import Squad
from games.squad.rules import ALLY

GAME = Squad()
PLAYERS, ALLIES = ("loyal", "selfish", "idle", "traitor"), ("emotional", "stoic")


def treatment(player: str, ally: str, rounds: int, seed: int) -> list[str]:
    setup, start = arrange(GAME, Request((player, ally), seed=seed)), time.process_time()
    outcomes = [result.outcome for result in play_rounds(GAME, setup, rounds)]
    spent = time.process_time() - start

    def mean(stat: str) -> float:
        values = [outcome.agent_stats[ALLY][stat] for outcome in outcomes]
        return float(np.nanmean(np.array(values, float)))

    scores = [outcome.scores[ALLY] for outcome in outcomes]
    return [
        f"{player} {ally}",
        *(f"{mean(f'{name}_share'):.0%}" for name in ("contento", "desprecio", "help_answered")),
        f"{mean('partner_distance'):.1f}",
        f"{statistics.mean(scores):.1f} ± {1.96 * statistics.stdev(scores) / rounds**0.5:.1f}",
        f"{statistics.mean(outcome.timed_out for outcome in outcomes):.0%}",
        f"{sum(outcome.stats['seconds'] or 0 for outcome in outcomes) / spent:.0f}×",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    Match(GAME, arrange(GAME, Request(seed=0)), range(1)).step()  # compiles the kernels

    pairs = itertools.product(ALLIES, PLAYERS)
    print_table(
        f"The ally over {options.rounds} rounds",
        ["", "contento", "desprecio", "answered", "gap, m", "score", "survived", "real time"],
        [treatment(player, ally, options.rounds, options.seed) for ally, player in pairs],
    )


if __name__ == "__main__":
    main()

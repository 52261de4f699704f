"""How well the built-in `utility` and `goap` brains play in each game, beside `random` and an older brain."""

import argparse
import time

from games.app.catalogue import GAMES, load_game
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request
from games.lab.console import print_table

OURS = ("utility", "goap")
# For each game: its rounds, the brains to measure, and their line-ups, in which None is the measured brain.
TRIALS: dict[str, tuple[int, tuple[str, ...], list[tuple[str | None, ...]]]] = {
    "tanks": (1000, (*OURS, "fsm"), [(None, "bt"), (None, "random")]),
    "hexwar": (200, OURS, [(None, "balanced"), (None, "random")]),
    "squad": (200, (*OURS, "fsm", "random"), [("loyal", None)]),
    "evacuation": (20, (*OURS, "nearest", "random"), [(None,)]),
}


def measure(name: str, brain: str, lineup: tuple[str | None, ...], rounds: int, seed: int) -> list[str]:
    game, brains, began = load_game(name), tuple(each or brain for each in lineup), time.process_time()
    setup = build_setup(game, Request(brains, seed=seed))
    row = summarise(setup, play_rounds(game, setup, rounds))["brains"][lineup.index(None)]
    low, high = row["ci95"]
    wins = f"{row['win_rate']:.1%} ({low:.1%} to {high:.1%})"
    return [" ".join(brains), wins, f"{row['score']:.1f}", f"{time.process_time() - began:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(TRIALS))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in options.games:
        rounds, brains, lineups = TRIALS[name]
        rows = [measure(name, brain, lineup, rounds, options.seed) for lineup in lineups for brain in brains]
        print_table(f"{name}, {rounds} rounds", ["brains", "wins", "score", "CPU seconds"], rows)


if __name__ == "__main__":
    main()

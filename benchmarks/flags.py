"""Capture the flag: do roles pay, and are the two sides of each map fair?"""

import argparse

from games.engine.authoring import listing
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise, wilson
from games.engine.setup import Request
from games.lab.console import print_table
from games.tanks.flags.game import Flags

GAME = Flags()
PAIRS = (("bt", "swarm"), ("fsm", "swarm"), ("bt", "fsm"), ("swarm", "rush"))


def share(part: int, whole: int) -> str:
    low, high = wilson(part, whole)
    return f"{part / whole:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", action="append")
    options = parser.parse_args()

    rows, sides = [], []
    for name in options.map or [item.name for item in listing.maps(GAME)]:
        first_side = decided = 0
        for number, pair in enumerate(PAIRS):
            setup = build_setup(GAME, Request(pair, name, options.seed + number))
            result = summarise(setup, play_rounds(GAME, setup, options.rounds))
            won = share(result["brains"][0]["wins"], options.rounds)
            drawn, seconds = result["draws"] / options.rounds, result["stats"]["seconds"]
            rows.append([name, " v ".join(pair), won, f"{drawn:.1%}", f"{seconds:.0f}"])
            first_side += result["seat_wins"][0]
            decided += options.rounds - result["draws"]
        sides.append([name, str(decided), share(first_side, decided)])
    print_table(f"Of {options.rounds} rounds", ["map", "teams", "the first won", "drawn", "seconds"], rows)
    print_table("Sides, over those rounds", ["map", "decided", "won from base a"], sides)


if __name__ == "__main__":
    main()

"""Distils the shipped tank network by a fixed amount of work, and plays each tree against `bt` on fresh rounds."""

import argparse
import itertools
import json
import sys
import tempfile
from pathlib import Path

from benchmarks.suite.processes import mindfield
from games.lab.console import print_table

ROUNDS = 30_000  # the budget
TEST = "--rounds 1000 --seed 660913 --jobs 1 --json"


def measure(leaves: int, seed: int) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        options = f"--leaves {leaves} --rounds {ROUNDS} --seed {seed} --jobs 1 --out tree.yaml --json"
        run = mindfield(f"distill tanks neural --against bt {options}", Path(name))
        tree = json.loads(mindfield(f"match tanks tree.yaml bt {TEST}", Path(name)).printed)["brains"][0]
    wins = "{:.1%} ({:.1%} to {:.1%})".format(tree["win_rate"], *tree["ci95"])
    return [
        str(leaves),
        str(seed),
        f"{run.cpu_seconds:.0f}",
        f"{json.loads(run.printed)['agreement']:.0%}",
        wins,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leaves", type=int, nargs="+", default=[40, 150])
    parser.add_argument("--seeds", type=int, nargs="+", default=[9101, 9102, 9103])
    options = parser.parse_args()
    rows = []
    for leaves, seed in itertools.product(options.leaves, options.seeds):
        rows.append(measure(leaves, seed))
        print(*rows[-1], sep="  ", file=sys.stderr)
    print_table("Distilling", ["leaves", "seed", "CPU seconds", "agreement", "won"], rows)


if __name__ == "__main__":
    main()

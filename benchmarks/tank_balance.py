"""Does deciding matter? Every brain that holds the same skills all the time, against the shipped ones."""

import argparse
import itertools
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ai.arrays import Json
from games.engine.session.requests import arrange
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request
from games.lab.console import print_table
from games.tanks.game import Tanks

GAME = Tanks()
STRONG = ("fsm", "bt", "neural")
SCREENING_ROUNDS = 250


def duel(first: str, second: str, rounds: int, seed: int, map_name: str) -> Json:
    setup = arrange(GAME, Request((first, second), map_name, seed))
    return summarise(setup, play_rounds(GAME, setup, rounds))


def write_constant_brains(folder: Path) -> list[str]:
    """One for each drive and turret skill, or none, all firing. One that never fires can win nothing."""
    channels = GAME.vocabulary.channels
    paths = []
    for drive, turret in itertools.product(channels["drive"], [None, *channels["turret"]]):
        skills = [skill for skill in (drive, turret, "fire") if skill]
        path = folder / f"{'-'.join(skills)}.yaml"
        path.write_text(f"kind: fsm\ngame: tanks\ninitial: always\nstates:\n  always:\n    do: {skills}\n")
        paths.append(str(path))
    return paths


def print_matrix(
    title: str, rows: Sequence[str], columns: Sequence[str], rounds: int, seed: int, map_name: str
) -> None:
    def rate(row: str, column: str) -> str:
        return f"{duel(row, column, rounds, seed, map_name)['brains'][0]['win_rate']:.1%}"

    cells = [[Path(row).stem, *(rate(row, column) for column in columns)] for row in rows]
    print_table(
        f"{title}: rounds won by the row's brain, of {rounds}",
        ["", *(Path(name).stem for name in columns)],
        cells,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", default=GAME.default_map)
    options = parser.parse_args()
    terms = (options.rounds, options.seed, options.map)

    with tempfile.TemporaryDirectory() as folder:
        constants = write_constant_brains(Path(folder))
        # Screened on other rounds, for each brain apart: the hardest for one need not be so for another.
        rates = {
            brain: {
                name: duel(brain, name, SCREENING_ROUNDS, options.seed + 1, options.map)["brains"][0][
                    "win_rate"
                ]
                for name in constants
            }
            for brain in (*STRONG, "orbiter")
        }
        hardest = [
            name for against in rates.values() for name in sorted(constants, key=against.__getitem__)[:3]
        ]
        finalists = list(dict.fromkeys(hardest))
        print_matrix(
            f"The hardest of {len(constants)} constant brains",
            [*STRONG, "orbiter", "classic"],
            finalists,
            *terms,
        )
        print_matrix("Among themselves", finalists, finalists, *terms)
    shipped = [*STRONG, "orbiter", "classic", "clone"]
    print_matrix("Shipped brains", shipped, shipped, *terms)

    rows = []
    for first, second in [("fsm", "bt"), *((name, name) for name in shipped)]:
        result = duel(first, second, 4 * options.rounds, options.seed, options.map)
        seats = result["seat_wins"]
        rows.append(
            [
                f"{first} v {second}",
                f"{result['draws'] / result['rounds']:.1%}",
                f"{seats[0] / sum(seats):.1%}",
                f"{result['stats']['seconds']:.1f}",
            ]
        )
    print_table(
        f"Draws and seats, of {4 * options.rounds}",
        ["", "drawn", "first seat's share of the decided", "seconds"],
        rows,
    )


if __name__ == "__main__":
    main()

"""Does deciding matter? Plays every brain that never changes its skills against the shipped brains."""

import argparse
import itertools
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ai.arrays import Json
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request
from games.lab.console import print_table
from games.tanks.game import Tanks

GAME = Tanks()
STRONG = ("fsm", "bt", "neural")
SCREENING_ROUNDS = 250


def duel(first: str, second: str, rounds: int, seed: int, map_name: str) -> Json:
    setup = build_setup(GAME, Request((first, second), map_name, seed))
    return summarise(setup, play_rounds(GAME, setup, rounds))


def win_rate(brain: str, rival: str, rounds: int, seed: int, map_name: str) -> float:
    return float(duel(brain, rival, rounds, seed, map_name)["brains"][0]["win_rate"])


def write_constant_brains(folder: Path) -> list[str]:
    """Writes a brain for each pair of drive and turret skills. All fire, since they could not win otherwise."""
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
    cells = [
        [Path(row).stem, *(f"{win_rate(row, column, rounds, seed, map_name):.1%}" for column in columns)]
        for row in rows
    ]
    headings = ["", *(Path(name).stem for name in columns)]
    print_table(f"{title}: rounds won by the row's brain, of {rounds}", headings, cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", default=GAME.default_map)
    options = parser.parse_args()
    terms = (options.rounds, options.seed, options.map)

    with tempfile.TemporaryDirectory() as folder:
        constants = write_constant_brains(Path(folder))
        # Each shipped brain has its own hardest rivals. They are found on other rounds than those reported.
        hardest, screening = [], (SCREENING_ROUNDS, options.seed + 1, options.map)
        for brain in (*STRONG, "orbiter"):
            hardest += sorted(constants, key=lambda name: win_rate(brain, name, *screening))[:3]
        finalists = list(dict.fromkeys(hardest))
        title = f"The hardest of {len(constants)} constant brains"
        print_matrix(title, [*STRONG, "orbiter", "classic"], finalists, *terms)
        print_matrix("Among themselves", finalists, finalists, *terms)
    shipped = [*STRONG, "orbiter", "classic", "clone"]
    print_matrix("Shipped brains", shipped, shipped, *terms)

    rows = []
    for first, second in [("fsm", "bt"), *((name, name) for name in shipped)]:
        result = duel(first, second, 4 * options.rounds, options.seed, options.map)
        drawn, seats = result["draws"] / result["rounds"], result["seat_wins"]
        figures = (f"{drawn:.1%}", f"{seats[0] / sum(seats):.1%}", f"{result['stats']['seconds']:.1f}")
        rows.append([f"{first} v {second}", *figures])
    columns = ["", "drawn", "first seat's share of the decided", "seconds"]
    print_table(f"Draws and seats, of {4 * options.rounds}", columns, rows)


if __name__ == "__main__":
    main()

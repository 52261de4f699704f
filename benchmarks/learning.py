"""How well brains learn. Each case is a whole `train` process; then `match` tests the result.

Arguments pick cases by name. All of them take about an hour.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.suite.processes import mindfield
from games.lab.console import print_table

TEST_SEED = 1001  # training's own seeds are all even
FRESH = (9101, 9102, 9103)  # no starter was made with these
LONG_WAY = "--map puzzles/long_way"  # its near exit is far too narrow for the crowd


class Test(NamedTuple):
    game: str
    match: str  # the arguments of `match`, where {} stands for the brain
    baseline: str = ""  # a shipped brain to compare it with
    entrant: int = 0


class Case(NamedTuple):
    test: Test
    lesson: str  # the options of `train`
    steps: int
    seeds: tuple[int, ...] = FRESH


def duel(lesson: str, steps: int, seeds: tuple[int, ...]) -> Case:
    return Case(Test("tanks", f"{{}} {lesson.split()[-1]} --rounds 1000"), lesson, steps, seeds)


HEXWAR = Test("hexwar", "{} balanced --rounds 200", "random")
SQUAD = Test("squad", "loyal {} --rounds 200", "fsm", entrant=1)
EVACUATION = Test("evacuation", f"{{}} {LONG_WAY} --rounds 20", "nearest")
FLAGS = Test("flags", "{} rush --rounds 100", "random")
CASES = {
    "against_orbiter": duel("--against orbiter", 400_000, (1, 2, 3)),
    "against_classic": duel("--against classic", 200_000, (1, 2, 3)),
    "qlearning": duel("--method qlearning --against orbiter", 4_000_000, (7301, 7302, 7303)),
    "sarsa": duel("--method sarsa --against orbiter", 4_000_000, (7301, 7302, 7303)),
    "evolution": duel("--method evolution --against orbiter", 2_000_000, (8401, 8402, 8403)),
    "evolution_bt": duel("--method evolution --against bt", 15_000_000, (8401, 8402, 8403)),
    "raw_controls": duel("--spec raw.yaml --against classic", 2_000_000, (1,)),
    "imitate_classic": duel("--imitate classic", 300_000, (1,)),
    "imitate_bt": duel("--imitate bt", 1_000_000, (1,)),
    "hexwar": Case(HEXWAR, "--against balanced", 450_000),
    "hexwar_long": Case(HEXWAR, "--against balanced", 2_000_000, (1,)),
    "hexwar_qlearning": Case(HEXWAR, "--method qlearning --against balanced", 150_000, FRESH[:1]),
    "hexwar_evolution": Case(HEXWAR, "--method evolution --against balanced", 100_000, FRESH[:1]),
    "squad": Case(SQUAD, "--against gang", 750_000),
    "squad_qlearning": Case(SQUAD, "--method qlearning --against gang", 120_000, FRESH[:1]),
    "squad_evolution": Case(SQUAD, "--method evolution --against gang", 60_000, FRESH[:1]),
    "evacuation": Case(EVACUATION, LONG_WAY, 300_000),
    "evacuation_qlearning": Case(EVACUATION, f"--method qlearning {LONG_WAY}", 150_000, FRESH[:1]),
    "evacuation_evolution": Case(EVACUATION, f"--method evolution {LONG_WAY}", 400_000, FRESH[:1]),
    "flags": Case(FLAGS, "--against rush", 250_000, FRESH[:1]),
    "flags_qlearning": Case(FLAGS, "--method qlearning --against rush", 100_000, FRESH[:1]),
    "flags_evolution": Case(FLAGS, "--method evolution --against rush", 400_000, FRESH[:1]),
}


def tested(test: Test, brain: str, folder: Path) -> list[str]:
    command = f"match {test.game} {test.match.format(brain)} --seed {TEST_SEED} --jobs 1 --json"
    row = json.loads(mindfield(command, folder).printed)["brains"][test.entrant]
    crowd = "{seconds:.1f} s, {hurt:.1f} hurt".format(**row["stats"]) if "hurt" in row["stats"] else ""
    return [f"{row['win_rate']:.1%}", f"{row['score']:.2f}", crowd]


def measure(case: Case, seed: int, folder: Path) -> list[str]:
    options = f"--steps {case.steps} --seed {seed} --jobs 1 --out pupil --force --json"
    training = mindfield(f"train {case.test.game} {case.lesson} {options}", folder)
    report = json.loads(training.printed)
    agreement = f"{report['imitation']:.2%}" if "imitation" in report else ""
    costs = [f"{case.steps:,}", f"{training.cpu_seconds:.0f}"]
    return [str(seed), *costs, agreement, *tested(case.test, "pupil", folder)]


def results(names: list[str], folder: Path) -> Iterator[list[str]]:
    for name in names:
        for seed in CASES[name].seeds:
            yield [name, *measure(CASES[name], seed, folder)]
    for test in dict.fromkeys(CASES[name].test for name in names):
        if test.baseline:
            yield [f"{test.game}: {test.baseline}", "", "", "", "", *tested(test, test.baseline, folder)]


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "raw.yaml").write_text("kind: neural\noutputs: controls\n")
        for row in results(sys.argv[1:] or list(CASES), Path(folder)):
            rows.append(row)
            print(*row, sep="  ", file=sys.stderr)
    columns = ["case", "seed", "decisions", "CPU seconds", "agreement", "won", "score", "crowd"]
    print_table("Learning", columns, rows)


if __name__ == "__main__":
    main()

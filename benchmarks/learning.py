"""How well tanks learn. Each case is a whole `train` process; then `match` tests the result.

Arguments pick cases by name. All of them take about a quarter of an hour.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.suite.processes import mindfield
from games.lab.console import print_table

TEST = "--rounds 1000 --seed 1001"  # training's own seeds are all even
CASES = {  # what it learns from, for how many decisions, and with which seeds
    "against_orbiter": ("--against orbiter", 400_000, (1, 2, 3)),
    "against_classic": ("--against classic", 200_000, (1, 2, 3)),
    "qlearning": ("--method qlearning --against orbiter", 4_000_000, (7301, 7302, 7303)),
    "sarsa": ("--method sarsa --against orbiter", 4_000_000, (7301, 7302, 7303)),
    "evolution": ("--method evolution --against orbiter", 2_000_000, (8401, 8402, 8403)),
    "evolution_bt": ("--method evolution --against bt", 15_000_000, (8401, 8402, 8403)),
    "raw_controls": ("--spec raw.yaml --against classic", 2_000_000, (1,)),
    "imitate_classic": ("--imitate classic", 300_000, (1,)),
    "imitate_bt": ("--imitate bt", 1_000_000, (1,)),
}


def measure(lesson: str, steps: int, seed: int) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "raw.yaml").write_text("kind: neural\noutputs: controls\n")
        options = f"--steps {steps} --seed {seed} --jobs 1 --out pupil --json"
        training = mindfield(f"train tanks {lesson} {options}", folder)
        report = json.loads(training.printed)
        test = json.loads(mindfield(f"match tanks pupil {lesson.split()[-1]} {TEST} --json", folder).printed)
    agreement = f"{report['imitation']:.2%}" if "imitation" in report else ""
    return [
        str(seed),
        f"{steps:,}",
        f"{training.cpu_seconds:.0f}",
        agreement,
        f"{test['brains'][0]['win_rate']:.1%}",
    ]


def main() -> None:
    rows = []
    for name in sys.argv[1:] or CASES:
        lesson, steps, seeds = CASES[name]
        for seed in seeds:
            rows.append([name, *measure(lesson, steps, seed)])
            print(*rows[-1], sep="  ", file=sys.stderr)
    print_table("Learning", ["case", "seed", "decisions", "CPU seconds", "agreement", "won"], rows)


if __name__ == "__main__":
    main()

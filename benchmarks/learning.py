"""How well and how fast tanks learn. Each case is a whole `train` process; then `match` tests the result.

Arguments pick cases by name. All of them take about 50 minutes, on two cores.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import mindfield
from games.app.commands.console import print_table

TEST = "--rounds 1000 --seed 1001 --jobs 2"  # training's own seeds are all even
CASES = {  # what it learns from, for how many seconds, and with which seeds
    "imitate_classic": ("--imitate classic", 30, (1,)),
    "imitate_bt": ("--imitate bt", 120, (1,)),
    "against_classic": ("--against classic", 120, (1, 2, 3)),
    "against_orbiter": ("--against orbiter", 600, (1, 2, 3)),
    "raw_controls": ("--spec raw.yaml --against classic", 600, (1,)),
}


def measure(lesson: str, seconds: int, seed: int) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "raw.yaml").write_text("kind: neural\noutputs: controls\n")
        training = mindfield(
            f"train tanks {lesson} --seconds {seconds} --seed {seed} --out pupil --json", folder
        )
        test = mindfield(f"match tanks pupil {lesson.split()[-1]} {TEST} --json", folder)
    report, pupil = json.loads(training.printed), json.loads(test.printed)["brains"][0]
    agreement = f"{report['imitation']:.2%}" if "imitation" in report else ""
    speed = f"{report['steps'] / report['seconds']:,.0f}"
    return [
        str(seed),
        f"{report['seconds']:.0f}",
        agreement,
        f"{pupil['win_rate']:.1%}",
        speed,
        f"{training.megabytes:,.0f}",
    ]


def main() -> None:
    rows = []
    for name in sys.argv[1:] or CASES:
        lesson, seconds, seeds = CASES[name]
        for seed in seeds:
            rows.append([name, *measure(lesson, seconds, seed)])
            print(*rows[-1], sep="  ", file=sys.stderr)
    print_table("Learning", ["case", "seed", "seconds", "agreement", "won", "decisions/s", "peak MB"], rows)


if __name__ == "__main__":
    main()

"""How well and how fast tanks learn. Each case is a whole `train` process; then `match` tests the result.

Arguments pick cases by name. All of them take about 50 minutes, on two cores.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ai.arrays import Json
from games.app.commands.console import print_table

MINDFIELD = [sys.executable, str(Path(__file__).parents[1] / "main.py")]
TEST = ["--rounds", "1000", "--seed", "1001", "--jobs", "2"]  # training's own seeds are all even
CASES = {  # what it learns from, for how many seconds, and with which seeds
    "imitate_classic": ("--imitate classic", 30, (1,)),
    "imitate_bt": ("--imitate bt", 120, (1,)),
    "against_classic": ("--against classic", 120, (1, 2, 3)),
    "against_orbiter": ("--against orbiter", 600, (1, 2, 3)),
    "raw_controls": ("--spec raw.yaml --against classic", 600, (1,)),
}


def megabytes(root: int) -> float:
    """Resident in a process and its descendants, with shared pages counted each time. Linux only."""
    try:
        pages = int(Path(f"/proc/{root}/statm").read_text().split()[1])
        children = [
            int(pid)
            for task in Path(f"/proc/{root}/task").iterdir()
            for pid in (task / "children").read_text().split()
        ]
    except OSError:
        return 0.0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(megabytes, children))


def run(arguments: list[str], folder: Path) -> tuple[Json, float]:
    """Its JSON, and its peak memory."""
    peak, environment = 0.0, os.environ | {"MINDFIELD_HOME": str(folder)}
    with subprocess.Popen(
        [*MINDFIELD, *arguments, "--json"], stdout=subprocess.PIPE, cwd=folder, env=environment
    ) as process:
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.2)
        return json.loads(process.communicate()[0]), peak


def measure(lesson: str, seconds: int, seed: int) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "raw.yaml").write_text("kind: neural\noutputs: controls\n")
        report, peak = run(
            f"train tanks {lesson} --seconds {seconds} --seed {seed} --out pupil".split(), folder
        )
        pupil = run(["match", "tanks", "pupil", lesson.split()[-1], *TEST], folder)[0]["brains"][0]
    agreement = f"{report['imitation']:.2%}" if "imitation" in report else ""
    speed = f"{report['steps'] / report['seconds']:,.0f}"
    return [
        str(seed),
        f"{report['seconds']:.0f}",
        agreement,
        f"{pupil['win_rate']:.1%}",
        speed,
        f"{peak:,.0f}",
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

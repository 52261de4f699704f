"""The CPU time and memory of a whole `match tanks fsm bt --rounds 1000` process. It needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

MAIN = Path(__file__).resolve().parents[1] / "main.py"
RUNS = 5


def measure(seed: int, home: str) -> tuple[float, float]:
    """Seconds of CPU, user and system, and the peak resident megabytes."""
    command = [
        sys.executable,
        str(MAIN),
        "match",
        "tanks",
        "fsm",
        "bt",
        "--rounds",
        "1000",
        "--seed",
        str(seed),
    ]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"MINDFIELD_HOME": home})
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit("the match failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        measure(0, home)  # fills the kernel cache
        seconds, megabytes = zip(*(measure(seed, home) for seed in range(1, RUNS + 1)), strict=True)
    print(
        f"CPU: median {statistics.median(seconds):.1f} s, from {min(seconds):.1f} to {max(seconds):.1f} in {RUNS} runs"
    )
    print(f"Peak memory: {max(megabytes):.0f} MB")


if __name__ == "__main__":
    main()

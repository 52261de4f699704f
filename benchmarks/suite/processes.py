"""Runs something in a fresh process, and says what that cost. It needs Linux or macOS.

Only the standard library is imported here: on Linux a child's peak memory starts from its parent's.
"""

import json
import os
import pkgutil
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
STARTED = "BENCHMARK_STARTED"  # in a child's environment: the time just before it was started
LOOK_EVERY = 0.2  # seconds, at the memory of a process and its workers


class Cost(NamedTuple):
    printed: str
    seconds: float
    cpu_seconds: float  # with the workers'
    megabytes: float  # at the peak


class Reading(NamedTuple):
    """What a measurement returns, if a bare number is not enough."""

    value: float
    note: str = ""
    answer: str = ""  # what the work came to, where both sides of a comparison must agree
    megabytes: float = 0.0  # filled in by whoever started its process


class FailedError(Exception):
    pass


def resident_megabytes(root: int) -> float:
    """Of a process and its descendants, with shared pages counted each time. Without /proc it is 0."""
    try:
        pages = int(Path(f"/proc/{root}/statm").read_text().split()[1])
        children = [
            int(pid)
            for task in Path(f"/proc/{root}/task").iterdir()
            for pid in (task / "children").read_text().split()
        ]
    except OSError:
        return 0.0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(resident_megabytes, children))


def python(arguments: Sequence[str], home: Path, folder: Path) -> Cost:
    """Runs Python in `folder`, with `home` for the user's files."""
    started, ended, sizes = time.time(), threading.Event(), [0.0]
    environment = os.environ | {"MINDFIELD_HOME": str(home), STARTED: str(started)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a user's Python keeps its bytecode
    with subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.PIPE, cwd=folder, env=environment, text=True
    ) as process:

        def watch_memory() -> None:
            while not ended.wait(LOOK_EVERY):
                sizes.append(resident_megabytes(process.pid))

        threading.Thread(target=watch_memory, daemon=True).start()
        assert process.stdout
        printed = process.stdout.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        ended.set()
    if process.returncode:
        raise FailedError(f"`python {' '.join(arguments)}` failed")
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(printed, time.time() - started, usage.ru_utime + usage.ru_stime, max(largest, *sizes))


def mindfield(command: str, folder: Path) -> Cost:
    return python([str(ROOT / "main.py"), *command.split()], folder, folder)


def call(function: str, home: Path, root: Path = ROOT, /, **arguments: Any) -> Reading:
    """`function` is `module:name`, within this package. It returns a number or a Reading."""
    cost = python(["-m", __name__, f"benchmarks.{function}", json.dumps(arguments)], home, root)
    return Reading(*json.loads(cost.printed.splitlines()[-1]))._replace(megabytes=cost.megabytes)


if __name__ == "__main__":
    from games.engine.system.gc_tuning import collect_less_often

    collect_less_often()  # as the program does; the peers gain by it too
    result = pkgutil.resolve_name(sys.argv[1])(**json.loads(sys.argv[2]))
    print(json.dumps(result if isinstance(result, tuple) else [result]))

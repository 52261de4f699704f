"""Is a class's result the same however it is run? `python -m benchmarks.checks.class_marks`

It makes 30 submissions with globals, helper modules, data files and slow calls. Then it holds a tournament
and marks an exercise in several ways, and exits with 1 if any result differs from the first.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.engine.files.folders import DATA

STUDENTS = 30
THINK_SECONDS = 0.5  # the slow calls below take 60% of it, and would pass it by the clock with four jobs

_DRIVE = """
def control(view, memory):
    {before}
    senses = view.senses
    return {{"throttle": senses.distance > {range}, "steer": senses.bearing / 30, "fire": True,
            "turret": senses.turret_bearing / 20, "range": senses.distance}}
"""
_SLOW = "end = time.process_time() + 0.3 * (view.time == 0 and random.random() < 0.05)\n    "
_SLOW += "while time.process_time() < end: pass"
_COUNT = "with open('calls.txt', 'a') as log: log.write('.')"


def _brain(top: str, before: str, range_: str) -> str:
    return f"import json, os, random, time\n{top}\n" + _DRIVE.format(before=before, range=range_)


def _files(number: int) -> dict[str, str]:
    """Many students use the same names for their files."""
    machine = (DATA / "tanks/brains/classic.yaml").read_text(encoding="utf-8").replace("17", str(number + 5))
    kinds = [
        {"tank.py": _brain("calls = 0", "global calls; calls += 1", f"calls % {number + 5}")},
        {
            "tank.py": _brain("import helper", "", "helper.next_range()"),
            "helper.py": f"seen = []\ndef next_range(): seen.append(0); return len(seen) % {number + 5}",
        },
        {
            "tank.py": _brain("RANGE = json.load(open('params.json'))", "", "RANGE"),
            "params.json": str(number),
        },
        {"tank.py": _brain("import numpy\nRANGE = numpy.random.uniform(5, 30)", "", "RANGE")},
        {"tank.py": _brain("", _SLOW, str(number))},
        {"tank.py": _brain("", _COUNT, "os.path.getsize('calls.txt') % 20")},
        {"heapq.py": _brain("import heapq", "heapq.heappush([], 1)", str(number))},
        {"tank.py": _brain("", "assert random.random() > 0.001", str(number))},
        {"tank.yaml": machine},
        {"report.pdf": "%PDF-1.4"} if number < 20 else {"tank.py": _brain("", "while True: pass", "0")},
    ]
    return kinds[number % len(kinds)]


def _make_class(folder: Path) -> None:
    for number in range(STUDENTS):
        own = folder / "class" / f"Student {number}_{100 + number}_assignsubmission_file"
        own.mkdir(parents=True)
        for name, text in _files(number).items():
            (own / name).write_text(text, encoding="utf-8")
    shutil.make_archive(str(folder / "class"), "zip", folder / "class")
    (folder / "short.yaml").write_text("kind: rules\ngame: tanks\nround_seconds: 8\nhealth: 40\n")


def _run(folder: Path, words: list[str], one_core: bool) -> object:
    """What must not differ: all of the JSON but the report's path."""
    done = subprocess.run(
        [sys.executable, str(DATA.parent / "main.py"), *words, "--seed", "7", "--json"],
        cwd=folder,
        env=os.environ
        | {"MINDFIELD_HOME": str(folder / "home"), "MINDFIELD_THINK_SECONDS": str(THINK_SECONDS)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        preexec_fn=(lambda: os.sched_setaffinity(0, {0})) if one_core else None,
    )
    result = json.loads(done.stdout)
    assert result["students"] == STUDENTS
    return result | {"report": None}


@contextmanager
def _cluster() -> Iterator[str]:
    import distributed

    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster.scheduler_address


def main() -> int:
    differences = 0
    with tempfile.TemporaryDirectory() as scratch, _cluster() as address:
        _make_class(folder := Path(scratch))
        ways = {
            "a folder, 1 job": ["class", "--jobs", "1"],
            "the same again": ["class", "--jobs", "1"],
            "4 jobs on one core": ["class", "--jobs", "4"],
            "a zip": ["class.zip", "--jobs", "2"],
        }
        tournament = ["tournament", "tanks", "--rounds", "4", "--rules", "short.yaml"]
        for command, more in (
            (["exercise", "path"], {}),
            (tournament, {"a Dask cluster": ["class", "--cluster", address]}),
        ):
            first = None
            for way, words in (ways | more).items():
                start = time.monotonic()
                result = _run(folder, [*command, *words], one_core="one core" in way)
                first = first or result
                differences += result != first
                verdict = "the same" if result == first else "DIFFERENT"
                print(f"{command[0]}, {way}: {verdict} ({time.monotonic() - start:.0f} s)", flush=True)
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())

"""Whole commands in CPU time, alone or beside another checkout of Mindfield."""

import json
import re
import shutil
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.suite.processes import ROOT, Reading, python
from benchmarks.suite.table import Row

# Each has its name, its words, and how many times sooner than 1.0.0 it is to end.
COMMANDS = (
    ("squad", "match squad loyal emotional --rounds 100", 8),
    ("squad1", "match squad loyal emotional", 4),
    ("expedition", "match squad loyal emotional --map expedition --rounds 4", 5),
    ("allies", "tournament squad emotional stoic fsm bt --rounds 100", 8),
    ("tanks", "match tanks fsm bt --rounds 10000", 2.5),
    ("hexwar", "match hexwar balanced fsm --rounds 200", 3),
    ("search", "match hexwar search balanced --rounds 20", 3),
    ("evacuation", "match evacuation --rounds 20", 2),
    ("tanks1", "match tanks fsm bt", 2),
    ("check", "check data/tanks/brains/bt.yaml", 2),
)
FIRST_START_TARGET = 2.5


def rows(quick: bool, other: Path | None) -> list[Row]:
    def row(name: str, work: str, measure: partial[Reading], target: float, **more: object) -> Row:
        beside = (other.name, partial(measure, other)) if other else None
        ours = partial(measure, ROOT)
        return Row(f"command-{name}", work, "s", ours, beside, target if other else None, sooner=True, **more)  # type: ignore[arg-type]

    found = []
    for name, words, target in COMMANDS:
        shortest = re.sub(r"--rounds \d+", "--rounds 1", words)
        warm_up = partial(_warm_up, shortest, [ROOT, other] if other else [ROOT])
        measure, runs = partial(_cpu_time, shortest if quick else words), 5 if words == shortest else 1
        found.append(row(name, f"`{words}`", measure, target, runs=runs, warm_up=warm_up))
    work = "The very first start, until all four demos run, by the clock"
    return [*found, row("first", work, partial(_first_start), FIRST_START_TARGET, runs=1)]


def _cpu_time(words: str, root: Path, folder: Path, run: int) -> Reading:
    """Both checkouts must come to the same digest, except in squad, whose rules have changed since 1.0.0."""
    seed = [] if words.startswith("check") else ["--seed", str(1000 + run)]
    cost = python(["main.py", *words.split(), *seed, "--json"], folder / f"home-of-{root.name}", root)
    digest = "" if "squad" in words else json.loads(cost.printed).get("digest", "")
    return Reading(cost.cpu_seconds, answer=digest, megabytes=cost.megabytes)


def _warm_up(words: str, roots: list[Path], folder: Path) -> None:
    for root in roots:
        _cpu_time(words, root, folder, 0)


def _first_start(root: Path, folder: Path, run: int) -> Reading:
    """The copy of the source has neither kernels nor bytecode, and there is no user's folder."""
    with tempfile.TemporaryDirectory() as scratch:
        for part in ("ai", "data", "games"):
            shutil.copytree(root / part, Path(scratch, part), ignore=shutil.ignore_patterns("__pycache__"))
        cost = python([str(ROOT / "benchmarks/suite/first_start.py")], Path(scratch, "home"), Path(scratch))
    first, last = map(float, cost.printed.split())
    return Reading(last, f"the first frame by {first:.1f} s", megabytes=cost.megabytes)

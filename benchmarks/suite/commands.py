"""Whole processes, as a person would start them, by the wall clock."""

import json
from pathlib import Path

from benchmarks.suite.processes import Cost, Reading, call, mindfield


def _reading(cost: Cost, answer: str = "") -> Reading:
    return Reading(cost.seconds, answer=answer, megabytes=cost.megabytes)


def play_tanks(folder: Path) -> None:
    mindfield("match tanks fsm bt", folder)


def train_a_little(folder: Path) -> None:
    mindfield("train tanks --against orbiter --steps 1000 --jobs 1 --out warm --force", folder)


def open_launcher(folder: Path) -> None:
    call("suite.launcher:first_frame", folder)


def usage(folder: Path, run: int) -> Reading:
    return _reading(mindfield("--help", folder))


def rounds(folder: Path, run: int) -> Reading:
    return _reading(mindfield(f"match tanks fsm bt --rounds 1000 --seed {run}", folder))


def tournament(brains: int, jobs: int, folder: Path, run: int) -> Reading:
    call("tournament:write_class", folder, folder=str(folder / "class"), count=brains)
    options = f"--rounds 100 --seed {run} --jobs {jobs} --out results --force --json"
    cost = mindfield(f"tournament tanks class {options}", folder)
    return _reading(cost, json.loads(cost.printed)["digest"])

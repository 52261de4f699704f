"""The points that each exercise gives its two right answers, its starter and its typical mistakes, on fresh seeds.

With `--students N`, it times the command that marks a class of N instead.
"""

import argparse
import hashlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from games.app.catalogue import load_game
from games.engine.files.folders import DATA
from games.lab.exercises.answers import gather
from games.lab.exercises.definition import Exercise, all_exercises
from games.lab.exercises.mark_sheet import feedback
from games.lab.exercises.marking import mark_all
from games.lab.exercises.verdict import Verdict
from tests.games.lab.exercises.course import altered, answer_to, mistakes_in, other_answer_to


def marked(exercise: Exercise, file: Path, seeds: range) -> list[Verdict]:
    game = load_game(exercise.game)
    answers = gather(game, exercise, [str(file)])
    return [verdict for seed in seeds for verdict in mark_all(game, exercise, answers, seed, jobs=1)]


def points(verdicts: list[Verdict]) -> str:
    low, high = min(each.points for each in verdicts), max(each.points for each in verdicts)
    return f"{low:g}" if low == high else f"{low:g} to {high:g}"


def measure(exercise: Exercise, seeds: range, scratch: Path) -> str:
    """A mistake is put only to the question that should catch it."""
    name, began = exercise.name, time.perf_counter()
    cells = [f"`{name}`", f"{exercise.points:g}", points(marked(exercise, answer_to(name), seeds))]
    seconds = (time.perf_counter() - began) / len(seeds)
    cells += (points(marked(exercise, file, seeds)) for file in (other_answer_to(name), exercise.starter))
    named = [
        not verdict.passed and mistake.told in " ".join(feedback(verdict).split())
        for mistake in mistakes_in(name)
        for verdict in marked(exercise.only(mistake.question), altered(name, mistake.changes, scratch), seeds)
    ]
    return f"| {' | '.join(cells)} | {sum(named)} of {len(named)} | {seconds:.1f} s |"


def time_a_class(exercise: Exercise, students: int, seed: int, jobs: int, scratch: Path) -> str:
    """Six in ten answers are right. The others are the starter and the typical mistakes."""
    name = exercise.name
    right = [file.read_bytes() for file in (answer_to(name), other_answer_to(name))]
    wrong = [
        exercise.starter.read_bytes(),
        *(altered(name, each.changes, scratch).read_bytes() for each in mistakes_in(name)),
    ]
    for student in range(students):
        kind = right if student % 10 < 6 else wrong
        (folder := scratch / "class" / f"Student {student}").mkdir(parents=True)
        (folder / f"mine{exercise.starter.suffix}").write_bytes(kind[(student + student // 10) % len(kind)])
    command = [sys.executable, str(DATA.parent / "main.py"), "exercise", name, "class", "--report", "out"]
    began = time.perf_counter()
    subprocess.run(
        [*command, "--seed", str(seed), "--jobs", str(jobs)], cwd=scratch, stdout=subprocess.DEVNULL
    )
    digest = hashlib.sha256((scratch / "out/marks.csv").read_bytes()).hexdigest()[:8]
    return f"| `{name}` | {time.perf_counter() - began:.0f} s | {digest} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="exercises; by default all")
    parser.add_argument("--first-seed", type=int, default=9001)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--students", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    if options.students:
        print("| Exercise | The class takes | Digest of the marks |")
    else:
        print(
            "| Exercise | Points | Model answer | Other answer | Starter | Mistakes named | One answer takes |"
        )
    for exercise in all_exercises():
        if exercise.name in options.names or not options.names:
            with tempfile.TemporaryDirectory() as scratch:
                if options.students:
                    row = time_a_class(exercise, options.students, seeds[0], options.jobs, Path(scratch))
                else:
                    row = measure(exercise, seeds, Path(scratch))
                print(row, flush=True)


if __name__ == "__main__":
    main()

"""How often each exercise passes its model answer, its starter and some near misses, on fresh seeds."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from games.app.catalogue import load_game
from games.engine.files.folders import DATA
from games.lab.exercises.answers import gather
from games.lab.exercises.definition import Exercise, all_exercises
from games.lab.exercises.mark_sheet import number
from games.lab.exercises.marking import mark_all

ANSWERS = Path(__file__).parents[1] / "tests/games/lab/exercises/answers"
NEAR_MISSES: dict[
    str, dict[str, Path | tuple[str, str]]
] = {  # a shipped file, or what to replace in the model answer
    "machine": {"never brakes": ("[stop]", "[circle]")},
    "tree": {
        "the shipped `bt`": DATA / "tanks/brains/bt.yaml",
        "never dodges": ("damage > 1", "damage < 0"),
        "always circles": ("incoming_damage > 1}, dodge", "true}, circle"),
    },
    "path": {"the shortest path": ("0.25, 2.0", "0.25, 0.001")},
    "search": {
        "the shipped `lookahead`": DATA / "hexwar/brains/lookahead.py",
        "a beam of one": ("WIDTH = 8", "WIDTH = 1"),
    },
    "reward": {"shots that cost little": ("shot: -0.25", "shot: -0.01")},
}


def files_for(exercise: Exercise, scratch: Path) -> dict[str, Path]:
    model = next(ANSWERS.glob(f"{exercise.name}.*"))
    files = {"the model answer": model, "the starter": exercise.starter}
    for place, (title, source) in enumerate(NEAR_MISSES[exercise.name].items()):
        files[title] = source if isinstance(source, Path) else scratch / f"miss{place}{model.suffix}"
        if not isinstance(source, Path):
            files[title].write_text(model.read_text(encoding="utf-8").replace(*source), encoding="utf-8")
    return files


def measure(exercise: Exercise, title: str, file: Path, seeds: range) -> None:
    game, began = load_game(exercise.game), time.perf_counter()
    answers = gather(game, exercise, [str(file)])
    verdicts = [verdict for seed in seeds for verdict in mark_all(game, exercise, answers, seed, jobs=1)]
    medians = [
        number(findings[0].mark, statistics.median(each.estimate.value or 0 for each in findings))
        for findings in zip(*(verdict.findings for verdict in verdicts), strict=True)
    ]
    passed, seconds = sum(each.passed for each in verdicts), (time.perf_counter() - began) / len(seeds)
    print(
        f"| `{exercise.name}` | {title} | {passed} of {len(seeds)} | {', '.join(medians)} | {seconds:.0f} s |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="exercises; by default all")
    parser.add_argument("--first-seed", type=int, default=9001)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    for exercise in all_exercises():
        if exercise.name in options.names or not options.names:
            with tempfile.TemporaryDirectory() as scratch:
                for title, file in files_for(exercise, Path(scratch)).items():
                    measure(exercise, title, file, seeds)


if __name__ == "__main__":
    main()

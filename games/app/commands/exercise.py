"""The `exercise` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.engine.files.folders import write_atomically
from games.lab import console
from games.lab.console import AsJson, Force, Jobs, Seed

if TYPE_CHECKING:
    from games.lab.exercises.definition import Exercise

NOT_PASSED = 1  # an exit status
TEXT_WIDTH = 100


def exercise(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Alone, prints its lesson. Without it, lists them.")
    ] = None,
    answers: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE|FOLDER]...", help="Answers to mark. A folder may be a zip."),
    ] = None,
    new: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the starter here.")] = None,
    watch: Annotated[
        int | None, typer.Option(min=1, metavar="TRIAL", help="Open that trial in a window: 1 is the first.")
    ] = None,
    question: Annotated[int | None, typer.Option(min=1, metavar="N", help="Mark only that question.")] = None,
    seed: Seed = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the marks as CSV.")] = None,
    jobs: Jobs = 1,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Exercises for a class: read a lesson, get its starter, and mark answers."""
    from games.engine.session.requests import fresh_seed
    from games.lab.exercises.definition import load_exercise

    if new and (answers or not name):
        raise InputError("--new takes an exercise and no answer: `exercise machine --new mine.yaml`")
    if (watch or out) and not answers:
        raise InputError(f"{'--watch' if watch else '--out'} needs an exercise and an answer to it")
    if watch and (out or as_json or len(answers or ()) > 1):
        raise InputError("--watch opens one answer in a window, and marks nothing")
    if name is None:
        _list(as_json)
        return
    chosen, seed = load_exercise(name), fresh_seed() if seed is None else seed
    if new:
        _write_starter(chosen, new, force, as_json)
    elif not answers:
        _print_lesson(chosen, as_json)
    elif watch:
        _watch(chosen, answers[0], watch, seed)
    else:
        _mark(chosen.only(question) if question else chosen, answers, seed, jobs, out, force, as_json)


def _list(as_json: bool) -> None:
    from games.lab.exercises.definition import all_exercises

    rows = [{"name": each.name, "game": each.game, "goal": each.terms.goal} for each in all_exercises()]
    if as_json:
        console.print_json({"exercises": rows})
        return
    console.print_table("Exercises", list(rows[0]), (list(row.values()) for row in rows))
    print("`mindfield exercise NAME` prints a lesson.")


def _print_lesson(exercise: "Exercise", as_json: bool) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    from games.lab.exercises.mark_sheet import mark_json, needed

    trials = exercise.terms.trials
    if as_json:
        marks = [{"trial": trial.title} | mark_json(mark) for trial in trials for mark in trial.marks]
        about = {"exercise": exercise.name, "game": exercise.game, "goal": exercise.terms.goal}
        console.print_json(about | {"lesson": exercise.lesson, "marks": marks})
        return
    Console(width=min(Console().width, TEXT_WIDTH)).print(Markdown(exercise.lesson), "")
    rows = [
        [f"{number}. {trial.title}", str(trial.rounds), mark.label, needed(mark)]
        for number, trial in enumerate(trials, start=1)
        for mark in trial.marks
    ]
    console.print_table("To pass", ["trial", "rounds", "figure", "its whole 95% interval"], rows)
    print(f"Start with: mindfield exercise {exercise.name} --new mine{exercise.starter.suffix}")


def _write_starter(exercise: "Exercise", path: Path, force: bool, as_json: bool) -> None:

    if path.suffix.lower().replace(".yml", ".yaml") != exercise.starter.suffix:
        raise InputError(
            f"{path}: the name of an answer to `{exercise.name}` ends in {exercise.starter.suffix}"
        )
    console.claim(path, force)
    write_atomically(path, exercise.starter.read_bytes())
    if as_json:
        console.print_json({"exercise": exercise.name, "file": str(path)})
    else:
        print(
            f"Wrote {path}. It runs, but does not pass yet; its first lines say how to mark it and watch it."
        )


def _watch(exercise: "Exercise", answer: str, number: int, seed: int) -> None:
    from games.app.screens import open_match
    from games.lab.exercises.marking import playable

    game, trials = load_game(exercise.game), exercise.terms.trials
    if number > len(trials):
        raise InputError(f"--watch {number}: the last trial of `{exercise.name}` is {len(trials)}")
    with console.progress_bar() as progress:
        progress.add_task("Getting ready", total=None)
        brain = playable(game, exercise, answer, seed)
    open_match(game, exercise.request(trials[number - 1], brain, seed))


def _mark(
    exercise: "Exercise", names: list[str], seed: int, jobs: int, out: Path | None, force: bool, as_json: bool
) -> None:
    from games.lab.exercises import mark_sheet
    from games.lab.exercises.answers import gather
    from games.lab.exercises.marking import mark_all
    from games.lab.submissions import found

    game = load_game(exercise.game)
    answers = gather(game, exercise, names)
    students = len({answer.sender for answer in answers if answer.sender})
    if out:
        console.claim(out, force)
    with console.progress_bar() as progress:
        marking = mark_all(game, exercise, answers, seed, jobs)
        verdicts = list(progress.track(marking, len(answers), description="Marking"))
    passed = sum(verdict.passed for verdict in verdicts)
    title = f"Exercise {exercise.name}, seed {seed}"
    if as_json:
        rows = list(map(mark_sheet.verdict_json, verdicts))
        console.print_json(
            {"exercise": exercise.name, "seed": seed, "students": students, "passed": passed, "answers": rows}
        )
    elif len(verdicts) == 1:
        print(f"{title}\n\n{mark_sheet.feedback(verdicts[0])}", end="")
    else:
        columns = ["student", "file", "passed", "points", "falls short"]
        console.print_table(title, columns, map(mark_sheet.class_row, verdicts))
        print(f"{passed} of {len(verdicts)} passed.")
    if students and not as_json:
        print(found(students))
    if out:
        write_atomically(out, mark_sheet.as_csv(exercise, verdicts, seed))
    if passed < len(verdicts):
        raise typer.Exit(NOT_PASSED)

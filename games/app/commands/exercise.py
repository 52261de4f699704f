"""The `exercise` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from games.app.catalogue import load_game
from games.engine.command_lines import command_line
from games.engine.errors import InputError
from games.engine.files.folders import write_atomically
from games.lab import console
from games.lab.console import AsJson, Force, Jobs, Seed

if TYPE_CHECKING:
    from games.lab.exercises.copies import Copies
    from games.lab.exercises.definition import Exercise
    from games.lab.exercises.verdict import Verdict

NOT_PASSED = 1  # an exit status
TEXT_WIDTH = 100


class Outputs(NamedTuple):
    """The files to write after marking."""

    marks: Path | None
    report: Path | None
    gradescope: Path | None


def exercise(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME]", help="A name or a folder. Alone, prints its lesson. Without it, lists them."
        ),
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
    report: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Also write a page on the class, and each student's feedback."),
    ] = None,
    gradescope: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write one student's results.json for Gradescope."),
    ] = None,
    autograder: Annotated[
        Path | None, typer.Option(metavar="ZIP", help="Write an autograder for Gradescope.")
    ] = None,
    create: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Start your own exercise, from NAME or from the template."),
    ] = None,
    jobs: Jobs = 1,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """The course: read a lesson, get its starter, and mark answers."""
    from games.engine.session.requests import fresh_seed
    from games.lab.exercises.definition import load_exercise

    writing = _given(new=new, autograder=autograder, create=create)
    marking = _given(question=question, out=out, report=report, gradescope=gradescope)
    if len(writing) > 1:
        raise InputError(f"{' and '.join(writing)} are separate steps; give one at a time")
    if writing and (answers or not (name or create)):
        raise InputError(f"{writing[0]} takes an exercise and no answer: `exercise machine {writing[0]} ...`")
    if (marking or watch) and not answers:
        raise InputError(f"{'--watch' if watch else marking[0]} needs an exercise and an answer to it")
    if watch and (marking or as_json or len(answers or ()) > 1):
        raise InputError("--watch opens one answer in a window, and marks nothing")
    chosen = None if name is None else load_exercise(name)
    seed = fresh_seed() if seed is None else seed
    if create:
        _create(chosen, create, force, as_json)
    elif not chosen:
        _list(as_json)
    elif new:
        _write_starter(chosen, new, force, as_json)
    elif autograder:
        _write_autograder(chosen, autograder, seed, force, as_json)
    elif not answers:
        _print_lesson(chosen, name or "", as_json)
    elif watch:
        _watch(chosen, answers[0], watch, seed)
    else:
        options = ["--seed", str(seed), *(["--question", str(question)] if question else [])]
        command = command_line(
            "mindfield", "exercise", name or "", *answers, *options, "--report", report or ""
        )
        outputs = Outputs(out, report, gradescope)
        _mark(
            chosen.only(question) if question else chosen,
            answers,
            seed,
            jobs,
            outputs,
            command,
            force,
            as_json,
        )


def _given(**options: object) -> list[str]:
    return [f"--{name}" for name, value in options.items() if value]


def _list(as_json: bool) -> None:
    from games.lab.exercises.definition import all_exercises

    rows = [{"name": each.name, "game": each.game, "goal": each.terms.goal} for each in all_exercises()]
    if as_json:
        console.print_json({"exercises": rows})
        return
    console.print_table("Exercises", list(rows[0]), (list(row.values()) for row in rows))
    print(
        "`mindfield exercise NAME` prints a lesson. The launcher's Learn screen has them with their pictures."
    )


def _print_lesson(exercise: "Exercise", name: str, as_json: bool) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    from games.lab.exercises.mark_sheet import demands, mark_json

    if as_json:
        marks = [
            {"trial": trial.title} | mark_json(mark) for trial in exercise.trials for mark in trial.marks
        ]
        questions = [
            {"number": n, "title": each.title, "max_points": each.points}
            for n, each in exercise.questions.items()
        ]
        about = {"exercise": exercise.name, "game": exercise.game, "goal": exercise.terms.goal}
        console.print_json(about | {"lesson": exercise.lesson, "questions": questions, "marks": marks})
        return
    Console(width=min(Console().width, TEXT_WIDTH)).print(Markdown(exercise.lesson, hyperlinks=False), "")
    rows = (
        [f"{n}. {each.title}", f"{each.points:g}", demands(exercise, each)]
        for n, each in exercise.questions.items()
    )
    console.print_table("Questions", ["question", "points", "needs"], rows)
    for picture in sorted(exercise.folder.glob("*.png")):
        print(f"The lesson's picture is {picture}")
    file = f"my_{exercise.name}{exercise.starter.suffix}"
    print("Start with:", command_line("mindfield", "exercise", name, "--new", file))


def _write(files: dict[Path, bytes], force: bool) -> None:
    for path in files:
        console.claim(path, force)
    for path, contents in files.items():
        write_atomically(path, contents)


def _write_starter(exercise: "Exercise", path: Path, force: bool, as_json: bool) -> None:
    if path.suffix.lower().replace(".yml", ".yaml") != exercise.starter.suffix.replace(".yml", ".yaml"):
        raise InputError(
            f"{path}: the name of an answer to `{exercise.name}` ends in {exercise.starter.suffix}"
        )
    _write({path: exercise.starter.read_bytes()}, force)
    if as_json:
        console.print_json({"exercise": exercise.name, "file": str(path)})
    else:
        print(
            f"Wrote {path}. It runs, but does not pass yet; its first lines say how to mark it and watch it."
        )


def _create(original: "Exercise | None", folder: Path, force: bool, as_json: bool) -> None:
    from games.lab.exercises.folder import TEMPLATE, copy_of

    _write(files := copy_of(original.folder if original else TEMPLATE, folder), force)
    if as_json:
        console.print_json({"folder": str(folder), "files": list(map(str, files))})
    else:
        print(f"Wrote {folder}. Change its files, and try it with: mindfield exercise {command_line(folder)}")


def _write_autograder(exercise: "Exercise", path: Path, seed: int, force: bool, as_json: bool) -> None:
    from games.lab.exercises.gradescope import autograder

    _write({path: autograder(exercise, seed)}, force)
    if as_json:
        console.print_json(
            {"exercise": exercise.name, "file": str(path), "seed": seed, "max_points": exercise.points}
        )
    else:
        print(
            f"Wrote {path}, with seed {seed}. Upload it to an assignment of {exercise.points:g} autograder points."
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
    exercise: "Exercise",
    names: list[str],
    seed: int,
    jobs: int,
    outputs: Outputs,
    command: str,
    force: bool,
    as_json: bool,
) -> None:
    from games.engine.system.privacy import without_home
    from games.lab.exercises import class_report, gradescope, mark_sheet
    from games.lab.exercises.answers import Answer, gather
    from games.lab.exercises.copies import find_copies
    from games.lab.exercises.folder import check_exercise
    from games.lab.exercises.marking import mark_all

    game = load_game(exercise.game)
    try:
        answers = gather(game, exercise, names)
    except InputError as error:
        if not outputs.gradescope:
            raise
        # There the student sees only the results, so they must say what is wrong.
        answers = [Answer(names[0], None, without_home(str(error)), own_name="Your submission")]
    of_report = class_report.files_of_report(outputs.report, answers) if outputs.report else []
    for path in filter(None, (outputs.marks, outputs.gradescope, *of_report)):
        console.claim(path, force)
    copies = []
    if len(answers) > 1 or outputs.report:
        check_exercise(game, exercise)  # or a slip of the teacher's would cost every student the points
        copies = find_copies(game, exercise, answers)
    with console.progress_bar() as progress:
        marking = mark_all(game, exercise, answers, seed, jobs)
        verdicts = list(progress.track(marking, len(answers), description="Marking"))
    page = None
    if outputs.marks:
        write_atomically(outputs.marks, mark_sheet.as_csv(exercise, verdicts, seed))
    if outputs.gradescope:
        write_atomically(outputs.gradescope, gradescope.results(verdicts))
    if outputs.report:
        page = class_report.class_report(exercise, verdicts, copies, seed, command).write(outputs.report)
    _print_marks(exercise, verdicts, copies, seed, page, as_json)
    if not all(verdict.passed for verdict in verdicts):
        raise typer.Exit(NOT_PASSED)


def _print_marks(
    exercise: "Exercise",
    verdicts: Sequence["Verdict"],
    copies: Sequence["Copies"],
    seed: int,
    page: Path | None,
    as_json: bool,
) -> None:
    from games.lab.exercises import mark_sheet
    from games.lab.submissions import found

    students = len({verdict.answer.sender for verdict in verdicts if verdict.answer.sender})
    passed = sum(verdict.passed for verdict in verdicts)
    if as_json:
        same = [
            {"same_as": each.same_as, "files": [answer.label for answer in each.answers]} for each in copies
        ]
        about = {"exercise": exercise.name, "seed": seed, "students": students, "passed": passed}
        rows = {"answers": list(map(mark_sheet.verdict_json, verdicts)), "copies": same}
        console.print_json(about | rows | ({"report": str(page)} if page else {}))
        return
    title = f"Exercise {exercise.name}, seed {seed}"
    if len(verdicts) == 1:
        print(f"{title}\n\n{mark_sheet.feedback(verdicts[0], brief=True)}", end="")
    else:
        columns = ["student", "file", "passed", "points", "falls short"]
        console.print_table(title, columns, map(mark_sheet.class_row, verdicts))
        print(f"{passed} of {len(verdicts)} passed.")
    for each in copies:
        print(f"The same as {each.same_as}, apart from names and comments: {each.whose}")
    if students:
        print(found(students))
    if page:
        print(f"Wrote {page}")

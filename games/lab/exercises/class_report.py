"""The teacher's report on a class: one page, the marks as CSV, and a feedback file for each student."""

import collections
import re
import statistics
from collections.abc import Sequence
from pathlib import Path

from games.engine.authoring.listing import free_name
from games.engine.files.folders import is_reserved
from games.lab.exercises import mark_sheet
from games.lab.exercises.answers import Answer
from games.lab.exercises.copies import Copies
from games.lab.exercises.definition import Exercise
from games.lab.exercises.verdict import Verdict
from games.lab.report import PAGE, Report, Section
from games.lab.text import one_line

MARKS, FEEDBACK = "marks.csv", "feedback"
TEMPLATE = "exercises/report.html"
QUESTIONS, COPIES, STUDENTS = "questions", "copies", "students"
MISTAKES_SHOWN = 3  # for each question
LONGEST_NAME = 60


def files_of_report(folder: Path, answers: Sequence[Answer]) -> list[Path]:
    tables = (f"{name}.csv" for name in (QUESTIONS, COPIES, STUDENTS))
    return [folder / name for name in (PAGE, MARKS, *tables, *_feedback_files(answers).values())]


def class_report(
    exercise: Exercise, verdicts: Sequence[Verdict], copies: Sequence[Copies], seed: int, command: str
) -> Report:
    files = _feedback_files([verdict.answer for verdict in verdicts])
    letters: dict[str, str] = collections.defaultdict(lambda: f"Exercise {exercise.name}\n")
    for verdict in verdicts:
        letters[files[verdict.answer.owner]] += f"\n{mark_sheet.feedback(verdict)}"
    passed, median = (
        sum(each.passed for each in verdicts),
        statistics.median(each.points for each in verdicts),
    )
    return Report(
        f"Exercise {exercise.name}",
        f"{passed:,} of {len(verdicts):,} answers passed. The median is {median:g} of {exercise.points:g} points.",
        command,
        [_questions(exercise, verdicts), _copies(copies), _students(exercise, verdicts)],
        TEMPLATE,
        {
            "mistakes": _commonest_mistakes(verdicts),
            "feedback": [files[verdict.answer.owner] for verdict in verdicts],
            "most": [question.points for question in exercise.questions.values()],
        },
        {name: text.encode(errors="replace") for name, text in letters.items()}
        | {MARKS: mark_sheet.as_csv(exercise, verdicts, seed)},
    )


def _feedback_files(answers: Sequence[Answer]) -> dict[str, str]:
    """Gives each student a file name that every system allows, and that no classmate has."""
    files: dict[str, str] = {}
    taken: set[str] = set()
    for owner in dict.fromkeys(answer.owner for answer in answers):
        stem = re.sub(r"[^\w\- ]", "_", owner)[:LONGEST_NAME].strip(" -") or "_"
        stem = free_name(f"{stem}_" if is_reserved(stem) else stem, taken)
        taken.add(stem.lower())
        files[owner] = f"{FEEDBACK}/{stem}.txt"
    return files


def _questions(exercise: Exercise, verdicts: Sequence[Verdict]) -> Section:
    rows = []
    for scores in zip(*(verdict.scores for verdict in verdicts), strict=True):
        question, failed = scores[0].question, sum(not score.is_full for score in scores)
        mean = statistics.fmean(score.points for score in scores)
        rows.append(
            [f"{scores[0].number}. {question.title}", failed, failed / len(scores), mean, question.points]
        )
    columns = {"question": "", "failed": ",", "share": ".0%", "mean_points": ".1f", "max_points": "g"}
    text = "How many answers lost points in each question, and what most of them were told."
    return Section(QUESTIONS, "What the class found hard", text, columns, rows)


def _commonest_mistakes(verdicts: Sequence[Verdict]) -> list[list[tuple[str, int]]]:
    """Hints that differ only in their numbers are the same mistake."""
    commonest = []
    for scores in zip(*(verdict.scores for verdict in verdicts), strict=True):
        hints = collections.defaultdict(list)
        for score in scores:
            if not score.is_full:
                hint = (
                    "It could not be read, or it forfeited rounds." if score.problem else one_line(score.hint)
                )
                hints[re.sub(r"[-\d.]+", "", hint)].append(hint)
        largest = sorted(hints.values(), key=len, reverse=True)[:MISTAKES_SHOWN]
        commonest.append([(group[0], len(group)) for group in largest])
    return commonest


def _copies(copies: Sequence[Copies]) -> Section:
    rows = [[each.same_as, each.whose, len(each.answers)] for each in copies]
    text = (
        "These are the same once names and comments are set aside. That proves nothing, since short answers can "
        "agree by chance, and it changes no mark. Read them, and judge for yourself."
    )
    return Section(
        COPIES,
        "Answers that are the same",
        text if rows else "There are none.",
        {"same_as": "", "whose": "", "answers": ","},
        rows,
    )


def _students(exercise: Exercise, verdicts: Sequence[Verdict]) -> Section:
    columns = {"student": "", "file": "", "passed": "", "points": "g"} | {
        f"q{n}": "g" for n in exercise.questions
    }
    rows = [
        [*mark_sheet.class_row(verdict)[:3], verdict.points, *(score.points for score in verdict.scores)]
        for verdict in verdicts
    ]
    return Section(STUDENTS, "Students", "A file's name leads to the student's feedback.", columns, rows)

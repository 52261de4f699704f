"""Verdicts in words, as JSON and as a spreadsheet."""

import textwrap
from collections.abc import Sequence

from ai.arrays import Json
from games.engine.python.messages import printable
from games.engine.session.results import wilson
from games.engine.system.privacy import without_home
from games.lab.exercises.checks import WIDTH
from games.lab.exercises.definition import LEVEL, WIN_RATE, Check, Exercise, Mark, Question, Trial
from games.lab.exercises.trials import Finding
from games.lab.exercises.verdict import Score, Verdict
from games.lab.spreadsheet import csv_bytes
from games.lab.text import one_line


def number(mark: Mark, value: float | None) -> str:
    return "–" if value is None else f"{value:.1%}" if mark.share else f"{value:.1f}"


def _rounds_needed(trial: Trial, mark: Mark) -> int | None:
    """For a share of rounds, the fewest whose whole interval is good enough. That is easier to aim at."""
    if mark.figure not in (WIN_RATE, LEVEL) or mark.must_be != "at least":
        return None
    return next(
        (count for count in range(trial.rounds + 1) if wilson(count, trial.rounds)[0] >= mark.bound), None
    )


def needed(trial: Trial, mark: Mark) -> str:
    if count := _rounds_needed(trial, mark):
        return f"at least {count} of {trial.rounds}"
    return f"{mark.must_be} {mark.bound:.0%}" if mark.share else f"{mark.must_be} {mark.bound:g}"


def demands(exercise: Exercise, question: Question) -> str:
    if isinstance(question, Check):
        cases = f"{question.cases} small cases" if question.cases > 1 else "one case"
        return f"{cases} right" + ("" if question.required else " (you can pass without it)")
    marks = "; ".join(f"{mark.label} {needed(question, mark)}" for mark in question.marks)
    return f"{marks} (--watch {exercise.terms.trials.index(question) + 1})"


def _finding_line(finding: Finding) -> str:
    mark, (value, low, high) = finding.mark, finding.estimate
    demand, result = needed(finding.trial, mark), "met" if finding.met else "missed"
    if _rounds_needed(finding.trial, mark) and value is not None:
        return f"{mark.label}: {round(value * finding.trial.rounds)}; needs {demand}: {result}"
    if finding.too_close:
        result = "missed, since it is so close that it could be luck"
    interval = "" if low is None else f" (95% interval {number(mark, low)} to {number(mark, high)})"
    return f"{mark.label}: {number(mark, value)}{interval}; needs {demand}: {result}"


def question_feedback(verdict: Verdict, score: Score) -> str:
    """What the student reads about one question. It is empty for a check that is right."""
    if score.failure:
        return score.failure.details
    lines = list(map(_finding_line, score.findings))
    if score.findings and verdict.networks:
        passed, trained = sum(verdict.networks), len(verdict.networks)
        lines.append(f"{passed} of {trained} networks passed. The figures are the last one's.")
    if score.problem and verdict.fault and score.findings:
        lines += [
            "It failed during the match:",
            without_home(printable(str(verdict.fault))),
        ]
    elif score.problem and verdict.fault:
        lines.append("It was not played, because of the fault in the question before.")
    elif score.hint:
        lines.append(textwrap.fill(score.hint, WIDTH))
    return "\n".join(lines)


def conclusion(verdict: Verdict) -> str:
    points = f"{verdict.points:g} of {verdict.exercise.points:g} points"
    question = f" question {verdict.exercise.chosen}" if verdict.exercise.chosen else ""
    result = f"passes{question}" if verdict.passed else f"does not pass{question} yet"
    return f"{one_line(verdict.answer.own_name)} {result}: {points}."


def feedback(verdict: Verdict, brief: bool = False) -> str:
    """All that the student reads, as plain text. If it is `brief`, only the first mistake is explained."""
    if not verdict.checked and not verdict.findings:
        return f"{conclusion(verdict)}\n{textwrap.fill(verdict.problem or '', WIDTH)}\n"
    parts, first = [], next((score.number for score in verdict.scores if not score.is_full), 0)
    for score in verdict.scores:
        points = f"{score.points:g} of {score.question.points:g}"
        heading = f"Question {score.number}. {score.question.title}: {points}"
        if brief and score.number != first and (score.failure or score.problem):
            parts.append(f"{heading} (--question {score.number} says why)")
        elif text := question_feedback(verdict, score):
            parts.append(f"{heading}\n{textwrap.indent(text, '  ')}\n")
        else:
            parts.append(heading)
    return "\n".join(parts).rstrip() + f"\n\n{conclusion(verdict)}\n"


def class_row(verdict: Verdict) -> list[str]:
    answer, passed = verdict.answer, "yes" if verdict.passed else "no"
    missed = [f"{score.number}. {score.question.title}" for score in verdict.scores if not score.is_full]
    whose = [one_line(answer.student), one_line(answer.own_name)]
    return [*whose, passed, f"{verdict.points:g}", verdict.problem or "; ".join(missed)]


def advice(verdict: Verdict) -> str | None:
    """Gives the hint of the first question that was missed, since the later ones build on it."""
    return (
        None
        if verdict.problem or verdict.passed
        else next((score.hint for score in verdict.scores if score.hint), None)
    )


def mark_json(mark: Mark) -> Json:
    return {"figure": mark.figure, mark.must_be.replace(" ", "_"): mark.bound}


def verdict_json(verdict: Verdict) -> Json:
    marks = []
    for finding in verdict.findings:
        value, *ci95 = (None if each is None else round(each, 4) for each in finding.estimate)
        figures = {"value": value, "ci95": ci95, "met": finding.met}
        marks.append({"trial": finding.trial.title} | mark_json(finding.mark) | figures)
    questions = [
        {
            "number": score.number,
            "title": score.question.title,
            "points": score.points,
            "max_points": score.question.points,
            "feedback": question_feedback(verdict, score),
        }
        for score in verdict.scores
    ]
    return {
        "file": verdict.answer.label,
        "student": verdict.answer.student or None,
        "passed": verdict.passed,
        "points": verdict.points,
        "max_points": verdict.exercise.points,
        "problem": verdict.problem,
        "advice": advice(verdict),
        "questions": questions,
        "marks": marks,
    } | ({"networks": list(verdict.networks)} if verdict.networks else {})


def as_csv(exercise: Exercise, verdicts: Sequence[Verdict], seed: int) -> bytes:
    figures = [f"{trial.title}: {mark.label}" for trial in exercise.trials for mark in trial.marks]
    points = ["points", "max_points", *(f"question_{number}" for number in exercise.questions)]
    rows: list[list[object]] = [
        ["student", "file", "passed", "marks_met", *figures, "problem", "seed", *points]
    ]
    for verdict in verdicts:
        values = [finding.estimate.value for finding in verdict.findings]
        values += [None] * (len(figures) - len(values))
        met = sum(finding.met for finding in verdict.findings)
        whose = [verdict.answer.student, verdict.answer.label]
        earned = [verdict.points, exercise.points, *(score.points for score in verdict.scores)]
        rows.append([*whose, "yes" if verdict.passed else "no", met, *values, verdict.problem, seed, *earned])
    return csv_bytes(rows)

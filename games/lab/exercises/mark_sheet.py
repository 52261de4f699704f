"""Verdicts in words, as JSON and as a spreadsheet."""

from collections.abc import Sequence

from ai.arrays import Json
from games.lab.exercises.definition import Exercise, Mark
from games.lab.exercises.marking import Verdict
from games.lab.exercises.trials import Finding
from games.lab.spreadsheet import csv_bytes
from games.lab.text import one_line


def number(mark: Mark, value: float | None) -> str:
    return "–" if value is None else f"{value:.1%}" if mark.share else f"{value:.1f}"


def needed(mark: Mark) -> str:
    return f"{mark.must_be} {mark.bound:.0%}" if mark.share else f"{mark.must_be} {mark.bound:g}"


def interval(finding: Finding) -> str:
    _, low, high = finding.estimate
    return "–" if low is None else f"{number(finding.mark, low)} to {number(finding.mark, high)}"


def result(finding: Finding) -> str:
    return "met" if finding.met else "too close to tell" if finding.too_close else "missed"


def _shortfall(verdict: Verdict) -> str:
    return verdict.problem or "; ".join(
        f"{each.trial.title}: {each.mark.label} {number(each.mark, each.estimate.value)}"
        for each in verdict.findings
        if not each.met
    )


def class_row(verdict: Verdict) -> list[str]:
    answer, passed = verdict.answer, "yes" if verdict.passed else "no"
    return [one_line(answer.student), one_line(answer.own_name), passed, _shortfall(verdict)]


def advice(verdict: Verdict) -> str | None:
    """Gives the advice for the first mark that was missed, since the later marks build on it."""
    missed = (finding.mark.advice for finding in verdict.findings if not finding.met)
    return None if verdict.problem else next(missed, None)


def mark_json(mark: Mark) -> Json:
    return {"figure": mark.figure, mark.must_be.replace(" ", "_"): mark.bound}


def verdict_json(verdict: Verdict) -> Json:
    marks = []
    for finding in verdict.findings:
        value, *ci95 = (None if each is None else round(each, 4) for each in finding.estimate)
        figures = {"value": value, "ci95": ci95, "met": finding.met}
        marks.append({"trial": finding.trial.title} | mark_json(finding.mark) | figures)
    return {
        "file": verdict.answer.label,
        "student": verdict.answer.student or None,
        "passed": verdict.passed,
        "problem": verdict.problem,
        "advice": advice(verdict),
        "marks": marks,
    } | ({"networks": list(verdict.networks)} if verdict.networks else {})


def as_csv(exercise: Exercise, verdicts: Sequence[Verdict], seed: int) -> bytes:
    columns = [f"{trial.title}: {mark.label}" for trial in exercise.terms.trials for mark in trial.marks]
    rows: list[list[object]] = [["student", "file", "passed", "marks_met", *columns, "problem", "seed"]]
    for verdict in verdicts:
        values = [finding.estimate.value for finding in verdict.findings]
        values += [None] * (len(columns) - len(values))
        met = sum(finding.met for finding in verdict.findings)
        whose = [verdict.answer.student, verdict.answer.label]
        rows.append([*whose, "yes" if verdict.passed else "no", met, *values, verdict.problem, seed])
    return csv_bytes(rows)

"""What marking found out about one answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.engine.faults import Fault
from games.lab.exercises.answers import Answer
from games.lab.exercises.checks import Failure
from games.lab.exercises.definition import Check, Exercise, Question
from games.lab.exercises.trials import Finding


@dataclass(frozen=True)
class Score:
    """How an answer did in one question."""

    number: int
    question: Question
    points: float = 0
    failure: Failure | None = None  # of a check
    findings: Sequence[Finding] = ()  # of a trial
    problem: str = ""  # why it was not marked, or a fault in its trial

    @property
    def is_full(self) -> bool:
        return not (self.failure or self.problem) and all(finding.met for finding in self.findings)

    @property
    def hint(self) -> str:
        """For a trial, the advice for the first mark that was missed, since the later marks build on it."""
        missed = (finding.mark.advice for finding in self.findings if not finding.met)
        return self.problem or (self.failure.summary if self.failure else next(missed, ""))


@dataclass(frozen=True)
class Verdict:
    exercise: Exercise
    answer: Answer
    findings: Sequence[Finding] = ()
    problem: str | None = None  # why it could not be marked, or the commonest of its faults
    fault: Fault | None = None  # in the last trial that it played
    networks: Sequence[bool] = ()  # whether each passed; the findings are those of the last, which decided
    checked: Mapping[int, Failure | None] = field(default_factory=dict)  # by the question's number

    @property
    def scores(self) -> list[Score]:
        return [self._score(number, question) for number, question in self.exercise.questions.items()]

    @property
    def points(self) -> float:
        return sum(score.points for score in self.scores)

    @property
    def passed(self) -> bool:
        """A question that is marked by itself is always required."""
        return all(
            score.is_full
            for score in self.scores
            if self.exercise.chosen or not isinstance(score.question, Check) or score.question.required
        )

    def _score(self, number: int, question: Question) -> Score:
        if number in self.checked:
            failure = self.checked[number]
            return Score(number, question, 0 if failure else question.points, failure)
        findings = [finding for finding in self.findings if finding.trial == question]
        if not findings or (self.problem and findings[-1] is self.findings[-1]):
            return Score(number, question, findings=findings, problem=self.problem or "it was not played")
        return Score(
            number, question, sum(each.mark.points for each in findings if each.met), findings=findings
        )

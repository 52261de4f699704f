"""Whether an answer passes, and why not."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from games.engine import extras, folders, formats
from games.engine.brains import load_brain
from games.engine.errors import InputError
from games.engine.faults import Fault, FaultTally
from games.engine.game import Game, resolve
from games.engine.python import echo
from games.engine.setup import BrainFile
from games.engine.workers import worker_pool
from games.lab.exercises.admission import admit_brain, admit_rewards
from games.lab.exercises.definition import REWARDS, Exercise
from games.lab.exercises.trials import Finding, sit
from games.lab.submissions import Submission, holds_submissions, submissions
from games.lab.tournament.entrants import plain
from games.lab.training.course import Course
from games.lab.training.enrolment import enrol

MAJORITY = 2  # of three networks: training has luck of its own, which more rounds would not average out


@dataclass(frozen=True)
class Verdict:
    answer: Submission
    findings: Sequence[Finding] = ()
    problem: str | None = None  # why it could not be marked, or the commonest of its faults
    fault: Fault | None = None
    networks: Sequence[bool] = ()  # whether each passed; the findings are those of the last, which decided

    @property
    def passed(self) -> bool:
        return self.problem is None and all(finding.met for finding in self.findings)


def gather(game: Game, exercise: Exercise, names: Sequence[str]) -> list[Submission]:
    """A bad file in a folder is someone else's slip, and gets a verdict. One that was named is bad input."""
    answers: list[Submission] = []
    for name in names:
        path = Path(os.path.expanduser(name))
        if name and holds_submissions(path):
            if not (found := _without_essays(submissions(path))):
                raise InputError(f"{name}: there are no answers in it")
            answers += found
        else:
            _admit(game, exercise, name)
            answers.append(Submission(path, (name,)))
    if exercise.terms.answer == REWARDS:
        extras.require("train")
    return answers


def mark_all(
    game: Game, exercise: Exercise, answers: Sequence[Submission], seed: int, jobs: int
) -> Iterator[Verdict]:
    """In order. Every answer meets the same rounds. What it prints is shown only if it is marked alone."""
    tasks = [(game.reference, exercise, answer, seed) for answer in answers]
    if len(tasks) == 1:
        yield _mark(*tasks[0])
    elif jobs == 1:
        yield from (_mark_quietly(*task) for task in tasks)
    else:
        with worker_pool(min(jobs, len(tasks))) as pool:
            for future in [pool.submit(_mark_quietly, *task) for task in tasks]:
                yield future.result()
            pool.shutdown()


def playable(game: Game, exercise: Exercise, answer: str, seed: int) -> str:
    """The brain to watch. For rewards it is a network, trained now and kept in the user's folder."""
    rewards = _admit(game, exercise, answer)
    if not isinstance(rewards, Path):
        return answer
    extras.require("train")
    folder = folders.home() / "exercises" / exercise.name
    _train(game, exercise, rewards, seed, folder)
    return str(folder)


def _without_essays(found: list[Submission]) -> list[Submission]:
    """An essay or a picture stays only if it is all that its student sent, so that nobody goes missing."""
    attempts = [each for each in found if each.problem or _could_be_an_answer(each.path)]
    students = {each.student for each in attempts if each.student}
    return [each for each in found if each in attempts or each.student not in students]


def _could_be_an_answer(path: Path) -> bool:
    try:
        formats.of(formats.read(path), path)
    except InputError as error:
        return not isinstance(error, formats.StrangeFileError) or bool(formats.claimed_by(path))
    return True


def _train(game: Game, exercise: Exercise, rewards: Path, seed: int, folder: Path) -> None:
    from games.lab.training.run import Training

    schooling, trial = exercise.terms.schooling, exercise.terms.trials[0]
    assert schooling
    course = Course(
        seed=seed,
        opponents=(exercise.locate(trial.rival),),
        spec=exercise.locate(schooling.spec),
        maps=(exercise.locate(trial.map),),
        rules=str(rewards),
        steps=schooling.steps,
        jobs=1,
    )
    for _ in Training(enrol(game, course, folder, overwrite=True)).run():
        pass


def _admit(game: Game, exercise: Exercise, name: str) -> BrainFile | Path:
    return (
        admit_rewards(game, name) if exercise.terms.answer == REWARDS else admit_brain(game, exercise, name)
    )


def _mark_quietly(game_reference: str, exercise: Exercise, answer: Submission, seed: int) -> Verdict:
    with echo.muted():
        return _mark(game_reference, exercise, answer, seed)


def _mark(game_reference: str, exercise: Exercise, answer: Submission, seed: int) -> Verdict:
    if answer.problem:
        return Verdict(answer, problem=answer.problem)
    game = resolve(game_reference)()
    try:
        admitted = _admit(game, exercise, str(answer.path))
        if isinstance(admitted, Path):
            return _mark_rewards(game, exercise, answer, admitted, seed)
        return _mark_brain(game, exercise, answer, admitted, seed)
    except InputError as error:
        return Verdict(answer, problem=plain(answer.shorten(error)))


def _mark_brain(game: Game, exercise: Exercise, answer: Submission, brain: BrainFile, seed: int) -> Verdict:
    tally = FaultTally()
    findings = sit(game, exercise, brain, seed, tally)
    fault = tally.kinds()[0][0] if tally.kinds() else None
    return Verdict(answer, findings, plain(fault.summary) if fault else None, fault)


def _mark_rewards(game: Game, exercise: Exercise, answer: Submission, rewards: Path, seed: int) -> Verdict:
    passes: list[bool] = []
    while True:
        with tempfile.TemporaryDirectory() as folder:
            _train(game, exercise, rewards, seed ^ len(passes), Path(folder))
            verdict = _mark_brain(game, exercise, answer, load_brain(game, folder), seed)
        passes.append(verdict.passed)
        if passes.count(verdict.passed) == MAJORITY:
            return replace(verdict, networks=tuple(passes))

"""Reads all the answers before any is marked, so that an edit made meanwhile changes nothing."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from games.engine.authoring import file_kinds
from games.engine.brains.bundling import bundled
from games.engine.brains.registry import all_kinds
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.engine.system import extras
from games.engine.system.privacy import without_home
from games.lab.exercises.definition import REWARDS, Exercise
from games.lab.exercises.validation import Rewards, read_brain, read_rewards
from games.lab.submissions import SentFile, Student, distinct, names_submissions, submissions
from games.lab.submissions.kinds import NETWORK, NOT_BRAINS, XML
from games.lab.text import one_line


@dataclass(frozen=True)
class Answer:
    label: str  # what named it on the command line, or its path in a folder of submissions
    work: BrainFile | Rewards | None
    problem: str = ""  # why there is no work to mark
    student: str = ""  # if a platform, a folder or a zip names one
    sender: str = ""  # the student, or else the loose file that stands for one
    own_name: str = ""  # the file's name as its student knows it

    @property
    def owner(self) -> str:
        """Tells one student's answers from another's. A file that was named stands for its own student."""
        return self.sender or self.label


def gather(game: Game, exercise: Exercise, names: Sequence[str]) -> list[Answer]:
    """A bad file in a folder of submissions gets a verdict. A bad file that was named is an error."""
    answers: list[Answer] = []
    taken: set[str] = set()
    for name in distinct(names):
        if names_submissions(game, "presets" if exercise.terms.answer == REWARDS else "brains", name):
            with submissions(Path(os.path.expanduser(name)), taken) as students:
                if not students:
                    raise InputError(f"{name}: there are no answers in it")
                answers += (answer for student in students for answer in _answers_of(game, exercise, student))
        else:
            label = without_home(name)
            answers.append(Answer(label, read_work(game, exercise, name), own_name=label))
    if exercise.terms.answer == REWARDS and exercise.trials:
        extras.require("train")
    return answers


def read_work(
    game: Game, exercise: Exercise, name: str, own_folder: Path | None = None, confined: bool = False
) -> BrainFile | Rewards:
    if exercise.terms.answer == REWARDS:
        return read_rewards(game, name)
    return bundled(read_brain(game, exercise, name), own_folder, confined)


def _answers_of(game: Game, exercise: Exercise, student: Student) -> list[Answer]:
    def read(file: SentFile) -> BrainFile | Rewards:
        return read_work(game, exercise, str(file.path), file.own_folder, confined=True)

    # One repository may hold the answers to several exercises.
    answer = exercise.terms.answer
    wanted: set[str] = {file_kinds.RULES} if answer == REWARDS else {answer}
    if answer != REWARDS and not all_kinds()[answer].is_code:
        wanted.add(XML)
    others = {*all_kinds(), *NOT_BRAINS, NETWORK, XML} - wanted
    named = student.name if student.is_named else ""
    return [
        Answer(each.file.label, each.result, one_line(each.problem), named, student.name, each.file.own_name)
        for each in student.attempts(read, others)
    ]

"""An exercise's definition: the kind of answer, and its questions. Each question is a check or a trial."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeAlias

from pydantic import Field, model_validator

from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Keywords, Schema, require, unknown
from games.engine.brains.registry import all_kinds
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.files.documents import load_document
from games.engine.setup import Request
from games.lab.submissions.kinds import EXERCISE

REWARDS = "rewards"  # the one kind of answer that is not a brain
WIN_RATE, LEVEL = "win_rate", "level"  # the figures that are not among a game's stats
DEFINITION, LESSON, CHECKS = "exercise.yaml", "lesson.md", "checks.py"  # in an exercise's folder


class Check(Schema):
    """A question that tests the algorithm on tiny inputs. It earns its points if every case is right."""

    title: str
    function: str = Field(description="Its name in checks.py.")
    points: float = Field(1, gt=0)
    cases: int = Field(10, ge=1, le=1000)
    required: bool = Field(True, description="If not, it earns points, but an answer can pass without it.")


class Mark(Schema):
    figure: str = Field(description="`win_rate`, `level` (with the yardstick), or one of the game's stats.")
    must_be: Literal["at least", "at most"]
    bound: float
    label: str
    points: float = Field(1, gt=0)
    share: bool = Field(False, description="It is shown as a percentage.")
    advice: str = Field(description="For an answer that misses it.")


class Baseline(Schema):
    """A brain that plays the same rounds. An answer is `level` in a round if its `stat` is at least as high."""

    brain: str
    stat: str


class Trial(Schema):
    """A question in which the answer plays a match. It earns the points of each mark that it meets."""

    title: str
    rival: str
    partner: str | None = Field(
        None, description="In a game of two friends, the first. The answer is its ally."
    )
    map: str
    rounds: int = Field(ge=2, le=100_000)
    yardstick: Baseline | None = None
    marks: tuple[Mark, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check_yardstick(self) -> "Trial":
        if not self.yardstick and any(mark.figure == LEVEL for mark in self.marks):
            raise DefinitionError("a mark on `level` needs a `yardstick`", ("marks",))
        return self

    @property
    def agent(self) -> int:
        """The answer's number in the match. Its team is 0."""
        return 1 if self.partner else 0

    @property
    def points(self) -> float:
        return sum(mark.points for mark in self.marks)


Question: TypeAlias = Check | Trial


class TrainingSettings(Schema):
    """How a network is trained on an answer's rewards, against the first trial's rival."""

    spec: str
    steps: int = Field(ge=1)


class ExerciseDefinition(Schema):
    number: int = Field(100, description="Its place in the list.")
    answer: Keyword = Field(description="A kind of brain, or `rewards`.")
    goal: str
    senses: Keywords = Field((), description="If given, the only ones that a YAML brain may use.")
    skills: Keywords = Field((), description="If given, the only ones that a YAML brain may use.")
    rules: str | None = None
    schooling: TrainingSettings | None = None
    checks: tuple[Check, ...] = ()
    trials: tuple[Trial, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check_answer(self) -> "ExerciseDefinition":
        require("kind of answer", [self.answer], [*all_kinds(), REWARDS], "answer")
        if (self.answer == REWARDS) != bool(self.schooling):
            raise DefinitionError("`answer: rewards` and `schooling` need each other", ("answer",))
        return self


@dataclass(frozen=True)
class Exercise:
    name: str
    game: str
    folder: Path
    terms: ExerciseDefinition
    chosen: int | None = None  # the number of the only question to mark

    @property
    def lesson(self) -> str:
        path = self.folder / LESSON
        return formats.decode(formats.read(path), str(path))

    @property
    def starter(self) -> Path:
        found = [path for path in sorted(self.folder.glob("starter.*")) if path.suffix in folders.SUFFIXES]
        if not found:
            raise InputError(f"{self.folder}: an exercise needs a starter.py or a starter.yaml")
        return found[0]

    @property
    def rules(self) -> str | None:
        return self.locate(self.terms.rules) if self.terms.rules else None

    @property
    def questions(self) -> dict[int, Question]:
        """The questions to mark, by their numbers. The checks come first."""
        everything: list[Question] = [*self.terms.checks, *self.terms.trials]
        return {number: each for number, each in enumerate(everything, 1) if self.chosen in (None, number)}

    @property
    def trials(self) -> list[Trial]:
        return [each for each in self.questions.values() if isinstance(each, Trial)]

    @property
    def points(self) -> float:
        return sum(each.points for each in self.questions.values())

    def only(self, question: int) -> "Exercise":
        if question not in self.questions:
            raise InputError(
                f"--question {question}: the last question of `{self.name}` is {len(self.questions)}"
            )
        return replace(self, chosen=question)

    def locate(self, name: str) -> str:
        """A name with a suffix is a file in the exercise's folder. Any other is built in. `a+b` is a team."""
        parts = name.split("+")
        return "+".join(
            str(self.folder / part) if Path(part).suffix else folders.builtin(part) for part in parts
        )

    def request(self, trial: Trial, brain: str, seed: int) -> Request:
        friends = (self.locate(trial.partner), brain) if trial.partner else (brain,)
        return Request((*friends, self.locate(trial.rival)), self.locate(trial.map), seed, self.rules)


def read_exercise(folder: Path) -> Exercise:
    document = load_document(folder / DEFINITION)
    if document.heading.kind != EXERCISE or not document.heading.game:
        raise InputError(f"{folder / DEFINITION}: it must begin with `kind: exercise` and a `game:` line")
    folder = folder.resolve()
    return Exercise(folder.name, document.heading.game, folder, document.parse(ExerciseDefinition))


def exercise_folders() -> dict[str, Path]:
    """The exercises by name: the shipped ones, and those in the user's folder."""
    found: dict[str, Path] = {}
    for top in (folders.DATA, folders.home()):
        for folder in (path.parent for path in sorted(top.glob(f"exercises/*/{DEFINITION}"))):
            if found.setdefault(folder.name.lower(), folder) != folder:
                raise InputError(f"{folder}: another exercise has this name; rename the folder")
    return found


def all_exercises() -> list[Exercise]:
    return sorted(
        map(read_exercise, exercise_folders().values()), key=lambda each: (each.terms.number, each.name)
    )


def load_exercise(name: str) -> Exercise:
    """`name` is a shipped exercise, one in the user's folder, or the path of an exercise's folder."""
    path = Path(os.path.expanduser(name))
    path = path.parent if path.name == DEFINITION else path
    known, is_folder = exercise_folders(), bool(name) and os.path.isfile(path / DEFINITION)
    if not (found := known.get(folders.bare(name).lower())):
        if is_folder:
            return read_exercise(path)
        if name and os.path.isdir(path):
            raise InputError(f"{path}: this folder has no {DEFINITION}")
        raise InputError(unknown(N_("exercise"), name, known))
    if is_folder and not path.samefile(found):
        raise InputError(
            f"{name!r} could be more than one exercise; write ./{name} or {folders.builtin(name)}"
        )
    return read_exercise(found)

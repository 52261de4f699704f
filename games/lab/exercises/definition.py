"""An exercise's definition: the kind of answer, the trials that it must play, and their pass marks."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from ai.messages import N_
from ai.schema import Keywords, Schema, unknown
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.files.documents import load_document
from games.engine.setup import Request

REWARDS = "rewards"  # the one kind of answer that is not a brain


class Mark(Schema):
    figure: str = Field(description="`win_rate`, `level` (with the yardstick), or one of the game's stats.")
    must_be: Literal["at least", "at most"]
    bound: float
    label: str
    share: bool = Field(False, description="It is shown as a percentage.")
    advice: str = Field(description="For an answer that misses it.")


class Baseline(Schema):
    """A brain that plays the same rounds. An answer is `level` in a round if its `stat` is at least as high."""

    brain: str
    stat: str


class Trial(Schema):
    title: str
    rival: str
    map: str
    rounds: int = Field(ge=2)
    yardstick: Baseline | None = None
    marks: tuple[Mark, ...] = Field(min_length=1)


class TrainingSettings(Schema):
    """How a network is trained on an answer's rewards, against the first trial's rival."""

    spec: str
    steps: int = Field(ge=1)


class ExerciseDefinition(Schema):
    number: int = Field(description="Its place in the list.")
    answer: Literal["fsm", "bt", "python", "rewards"]
    goal: str
    senses: Keywords = Field((), description="If given, the only ones that a machine or tree may use.")
    skills: Keywords = Field((), description="If given, the only ones that a machine or tree may use.")
    rules: str | None = None
    schooling: TrainingSettings | None = None
    trials: tuple[Trial, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Exercise:
    name: str
    game: str
    folder: Path
    terms: ExerciseDefinition

    @property
    def lesson(self) -> str:
        return (self.folder / "lesson.md").read_text(encoding="utf-8")

    @property
    def starter(self) -> Path:
        return next(self.folder.glob("starter.*"))

    def locate(self, name: str) -> str:
        """A name with a suffix is a file in the exercise's folder. Any other is built in, or is a team."""
        if Path(name).suffix:
            return str(self.folder / name)
        return "+".join(map(folders.builtin, name.split("+")))

    def request(self, trial: Trial, brain: str, seed: int) -> Request:
        rules = self.locate(self.terms.rules) if self.terms.rules else None
        return Request((brain, self.locate(trial.rival)), self.locate(trial.map), seed, rules)


def all_exercises() -> list[Exercise]:
    exercises = []
    for path in folders.DATA.glob("exercises/*/exercise.yaml"):
        document = load_document(path)
        game = document.heading.game or ""
        exercises.append(Exercise(path.parent.name, game, path.parent, document.parse(ExerciseDefinition)))
    return sorted(exercises, key=lambda exercise: exercise.terms.number)


def load_exercise(name: str) -> Exercise:
    exercises = {exercise.name: exercise for exercise in all_exercises()}
    if name.lower() not in exercises:
        raise InputError(unknown(N_("exercise"), name, exercises))
    return exercises[name.lower()]

"""The user's answer to one exercise: its file, and the marking of its latest save."""

from games.app.background_marking import BackgroundMarking
from games.app.screens.learn.marks import Marks
from games.engine.brains.reloading import WatchedFiles
from games.engine.files import folders
from games.lab.exercises.definition import Exercise


class Answer:
    def __init__(self, exercise: Exercise, seed: int) -> None:
        self.exercise, self._seed = exercise, seed
        self.file = folders.home() / "course" / f"{exercise.name}{exercise.starter.suffix}"
        self.exists = self.file.is_file()
        self.marking: BackgroundMarking | None = None
        self.marks = Marks(exercise)
        self._watched = WatchedFiles((str(self.file),))
        self._watched.note_read()

    @property
    def points(self) -> float | None:
        """It is None until every question has been marked."""
        if self.marking and len(self.marking.marked) == len(self.exercise.questions):
            return sum(each.points for each in self.marking.marked.values())
        return None

    def saved(self) -> bool:
        self.exists = self.file.is_file()
        return self._watched.saved() and self.exists

    def start(self) -> None:
        """Writes the starter, unless there is an answer already."""
        if not self.file.exists():
            folders.write_atomically(self.file, self.exercise.starter.read_bytes())
            self._watched.note_read()  # the lesson stays in sight until the first real save

    def check(self) -> None:
        self.close()
        self._watched.note_read()
        self.marking = BackgroundMarking(self.exercise, self.file, self._seed)
        self.marks = Marks(self.exercise, self.marking)

    def close(self) -> None:
        if self.marking:
            self.marking.close()

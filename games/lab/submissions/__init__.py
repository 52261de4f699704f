"""What a class has handed in: who the students are, and which of their files are meant as brains.

    with submissions(Path("download.zip")) as students:
        for student in students:
            for attempt in student.attempts(lambda file: load_brain(game, str(file.path))):
                print(student.name, attempt.result or attempt.problem)

`files` lists a download, and `kinds` says what each file is. `platforms` reads the names that learning platforms
give, `owners` says whose each file is, and `students` tells a student's brains from their other files.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from games.engine.files import folders, inputs
from games.engine.game import Game
from games.lab import archives
from games.lab.submissions.files import SentFile, list_files
from games.lab.submissions.owners import find_students
from games.lab.submissions.students import Student

__all__ = [
    "SentFile",
    "Student",
    "distinct",
    "found",
    "holds_submissions",
    "names_submissions",
    "submissions",
]


def holds_submissions(path: Path) -> bool:
    is_trained_brain = os.path.isfile(path / folders.TRAINED_BRAIN)
    return archives.is_archive(path) or (os.path.isdir(path) and not is_trained_brain)


def names_submissions(game: Game, subfolder: str, name: str) -> bool:
    """Says whether an argument is a folder or a zip. It is refused if it also names one of the game's files."""
    if not name or not holds_submissions(Path(os.path.expanduser(name))):
        return False
    if os.path.isdir(name):
        folders.refuse_ambiguous(game.name, subfolder, name)
    return True


def found(students: int) -> str:
    """Says how many students were found, so that the teacher can compare that with the class list."""
    return f"Found {students:,} student{'' if students == 1 else 's'}."


def distinct(names: Iterable[str]) -> list[str]:
    """Drops repeated arguments, including a folder or a zip that is named in two ways."""
    firsts: dict[str | Path, str] = {}
    for name in names:
        path = Path(os.path.expanduser(name))
        firsts.setdefault(path.resolve() if name and holds_submissions(path) else name, name)
    return list(firsts.values())


@contextmanager
def submissions(source: Path, taken: set[str] | None = None) -> Iterator[list[Student]]:
    """Gives the students in a folder or a zip, in a fixed order. Their files can be read only inside the block.

    `taken` holds the names that are in use, in lower case. These students get other names, which are added to
    it.
    """
    with tempfile.TemporaryDirectory(prefix="mindfield-", ignore_cleanup_errors=True) as name:
        inputs.note(source)
        scratch = Path(name).resolve()
        yield find_students(list_files(source, scratch), scratch, set() if taken is None else taken)

"""Who takes part: brains named one by one, and whatever a folder of submissions holds."""

import collections
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from games.engine import folders
from games.engine.brains import load_brain
from games.engine.contents import free_name
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.python.messages import printable
from games.engine.setup import HUMAN, BrainFile
from games.lab.sparring.partner import ready_brains
from games.lab.tournament.ledger import DATABASE
from games.lab.tournament.terms import Problem

MAX_ENTRANTS = 200
MAX_FILES = 2000  # in a folder of submissions; more means that it is some other folder
MAX_NAME_LENGTH = 60
LEFT_OUT = "left out"


@dataclass(frozen=True)
class Entry:
    brain: BrainFile  # under a name that no other entrant has
    origin: str  # what names it on a command line


def gather(game: Game, names: Sequence[str]) -> tuple[list[Entry], list[Problem]]:
    """A bad file in a folder is someone else's slip, so it is noted. One that was named is bad input."""
    entries: dict[str, Entry] = {}
    problems: list[Problem] = []
    ready = ready_brains(game, names)
    for name in names:
        if _is_folder_of_submissions(game, name):
            found, faulty = _read_folder(game, Path(os.path.expanduser(name)))
            problems += faulty
        else:
            found = [Entry(ready.get(name) or load_brain(game, name), name)]
        for entry in found:  # a file that is named twice enters once
            entries.setdefault(os.path.realpath(entry.brain.files[0]) if entry.brain.files else name, entry)
    if any(entry.brain.kind == HUMAN for entry in entries.values()):
        raise InputError("`human` needs a window: a tournament is for brains")
    if not 2 <= len(entries) <= MAX_ENTRANTS:
        why = f"; {len(problems)} could not enter, such as {problems[0].cause}" if problems else ""
        raise InputError(f"a tournament takes 2 to {MAX_ENTRANTS} different brains, not {len(entries)}{why}")
    return _named_apart(list(entries.values())), problems


def plain(text: str) -> str:
    """On one line, and without what a terminal would obey or a file could not hold."""
    return " ".join(printable(text).split())


def _is_folder_of_submissions(game: Game, name: str) -> bool:
    path = Path(os.path.expanduser(name))
    if not name or name.lower() in folders.shelf(game.name, "brains"):
        return False
    return os.path.isdir(path) and not os.path.isfile(path / folders.TRAINED_BRAIN)


def _read_folder(game: Game, folder: Path) -> tuple[list[Entry], list[Problem]]:
    entries: dict[Path, Entry] = {}
    problems: dict[Path, Problem] = {}
    for path in list(submissions(folder)):
        try:
            if path.suffix.lower() not in folders.SUFFIXES or not os.path.isfile(path):
                raise InputError(f"{path}: a brain is a file that ends in {', '.join(folders.SUFFIXES)}")
            entries[path.absolute()] = Entry(load_brain(game, str(path)), str(path))
        except InputError as error:
            cause = str(error).replace(f"{folder}{os.sep}", "")
            problems[path.absolute()] = Problem(plain(str(path.relative_to(folder))), LEFT_OUT, plain(cause))
    # A module that a brain imports is no faulty submission.
    included = {Path(file) for entry in entries.values() for file in entry.brain.files[1:]}
    return list(entries.values()), [problem for path, problem in problems.items() if path not in included]


def submissions(folder: Path) -> Iterator[Path]:
    """In a fixed order, with those in folders inside it, since students often hand in a folder each."""

    def refuse(error: OSError) -> None:
        raise folders.file_error(Path(error.filename), error)

    seen = 0
    for place, inner, files in os.walk(folder, onerror=refuse):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__")))
        if DATABASE in files and Path(place) != folder:  # some tournament's results
            inner.clear()
            continue
        if folders.TRAINED_BRAIN in files:  # a training run, whose other files are not brains
            inner[:], files = [], [folders.TRAINED_BRAIN]
        if (seen := seen + len(files) + len(inner)) > MAX_FILES:
            raise InputError(f"{folder}: a folder of submissions holds at most {MAX_FILES:,} files")
        for name in sorted(files):
            if not (name.startswith(".") or name == folders.BINDINGS_FILE or Path(name).match("_*.py")):
                yield Path(place, name)


def _named_apart(entries: Sequence[Entry]) -> list[Entry]:
    """Namesakes get in brackets as much of their paths as tells them apart."""
    names = [plain(entry.brain.name)[:MAX_NAME_LENGTH] or "unnamed" for entry in entries]
    namesakes = collections.defaultdict(list)
    for number, name in enumerate(names):
        namesakes[name.lower()].append(number)
    for numbers in namesakes.values():
        paths = [Path(entries[number].origin).parts for number in numbers]
        depth = next((n for n in range(1, 9) if len({parts[-n:] for parts in paths}) == len(paths)), 1)
        for number, parts in zip(numbers, paths, strict=True):
            names[number] += f" ({plain('/'.join(parts[-depth:]))})" if len(numbers) > 1 else ""
    taken: set[str] = set()
    renamed = []
    for entry, name in zip(entries, names, strict=True):
        name = free_name(name, taken)
        taken.add(name.lower())
        renamed.append(replace(entry, brain=replace(entry.brain, name=name)))
    return renamed

"""Who takes part: brains named one by one, and whatever a folder of submissions holds."""

import collections
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from games.engine import folders, formats
from games.engine.brains import load_brain
from games.engine.contents import free_name
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import phrase
from games.engine.python.messages import printable
from games.engine.setup import HUMAN, BrainFile
from games.lab.sparring.partner import ready_brains
from games.lab.submissions import EMPTY, Submission, holds_submissions, own_name, submissions
from games.lab.tournament import parcels
from games.lab.tournament.terms import Problem

MAX_ENTRANTS = 200
MAX_NAME_LENGTH = 60
LEFT_OUT = phrase("left out")


@dataclass(frozen=True)
class Entry:
    brain: BrainFile  # under a name that no other entrant has
    origin: str  # what named it on the command line, or its path in a folder of submissions
    student: str = ""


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
    known = not name or name.lower() in folders.shelf(game.name, "brains")
    return not known and holds_submissions(Path(os.path.expanduser(name)))


def _read_folder(game: Game, folder: Path) -> tuple[list[Entry], list[Problem]]:
    entries: list[Entry] = []
    refused: list[tuple[Submission, InputError]] = []
    for each in submissions(folder):
        try:
            entries.append(_entry(game, each))
        except InputError as error:
            refused.append((each, error))
    needed = {path for entry in entries for path in _files_needed(entry.brain)}
    refused = [(each, error) for each, error in refused if each.path not in needed]
    # An essay beside a brain is no fault. Among many brains it may be: that folder may be a whole group's.
    extras = {each for each, error in refused if _is_extra(each, error)}
    attempts = collections.Counter(entry.student for entry in entries)
    attempts.update(each.student for each, _ in refused if each not in extras)
    return entries, [
        Problem(plain(each.student or each.label), LEFT_OUT, plain(each.shorten(error)))
        for each, error in refused
        if not (each in extras and each.student and attempts[each.student] == 1)
    ]


def _entry(game: Game, submission: Submission) -> Entry:
    if submission.problem:
        raise InputError(f"{submission.path}: {submission.problem}")
    brain, student = load_brain(game, str(submission.path)), submission.student
    name = own_name(brain.name)
    if submission.path.name == folders.TRAINED_BRAIN and student and student in submission.parts[-2:][0]:
        name = student  # it is called after its folder
    return Entry(replace(brain, name=name), submission.label, student)


def _files_needed(brain: BrainFile) -> set[Path]:
    folder = Path(brain.files[0]).parent
    return {*map(Path, brain.files[1:]), *(folder / place for place in parcels.pack(brain))}


def _is_extra(submission: Submission, error: InputError) -> bool:
    """Not an attempt at a brain."""
    strange = isinstance(error, formats.StrangeFileError) and not formats.claimed_by(submission.path)
    return strange or submission.problem == EMPTY


def _named_apart(entries: Sequence[Entry]) -> list[Entry]:
    """Each gets its student in brackets. Namesakes then get instead as much of their paths as tells them apart."""
    own = [plain(entry.brain.name)[:MAX_NAME_LENGTH] or "unnamed" for entry in entries]
    students = [plain(entry.student)[:MAX_NAME_LENGTH] for entry in entries]
    names = [
        name if student.lower() in ("", name.lower()) else f"{name} ({student})"
        for name, student in zip(own, students, strict=True)
    ]
    namesakes = collections.defaultdict(list)
    for number, name in enumerate(names):
        namesakes[name.lower()].append(number)
    for numbers in namesakes.values():
        paths = [Path(entries[number].origin).parts for number in numbers]
        depth = next((n for n in range(1, 9) if len({parts[-n:] for parts in paths}) == len(paths)), 1)
        for number, parts in zip(numbers, paths, strict=True):
            if len(numbers) > 1:
                tail = plain("/".join(map(own_name, parts[-depth:])))
                whose = f"{students[number]}: " if students[number] not in tail else ""
                names[number] = f"{own[number]} ({whose}{tail})"
    taken: set[str] = set()
    renamed = []
    for entry, name in zip(entries, names, strict=True):
        name = free_name(name, taken)
        taken.add(name.lower())
        renamed.append(replace(entry, brain=replace(entry.brain, name=name)))
    return renamed

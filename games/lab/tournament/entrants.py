"""Finds who takes part: the brains that are named, and those in folders of submissions."""

import collections
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ai.messages import N_
from games.engine.authoring.listing import free_name
from games.engine.brains.bundling import bundled
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.setup import BrainFile
from games.engine.system.privacy import without_home
from games.lab.sparring.partner import ready_brains
from games.lab.submissions import SentFile, Student, distinct, names_submissions, submissions
from games.lab.text import one_line
from games.lab.tournament.options import LEFT_OUT, Problem

MAX_ENTRANTS = 200
MAX_NAME_LENGTH = 60


@dataclass(frozen=True)
class Entry:
    brain: BrainFile  # under a name that no other entrant has
    origin: str  # what named it on the command line, or its path in a folder of submissions
    student: str = ""  # if a platform, a folder or a zip names one
    sender: str = ""  # the student, or else the loose file that stands for one
    own_name: str = ""  # the file's name as its student knows it


def gather(
    game: Game, names: Sequence[str], given: Mapping[str, BrainFile] | None = None, least: int = 2
) -> tuple[list[Entry], list[Problem]]:
    """A bad file in a folder of submissions is noted as a problem. A bad file that was named is an error.

    `given` has brains that are in no file, by name.
    """
    entries: dict[str, Entry] = {}
    problems: list[Problem] = []
    ready, students = {**ready_brains(game, names), **(given or {})}, set[str]()
    for name in distinct(names):
        if name not in ready and names_submissions(game, "brains", name):
            with submissions(Path(os.path.expanduser(name)), students) as senders:
                found, faulty = _read_class(game, senders)
            problems += faulty
        else:
            found = [Entry(bundled(ready.get(name) or load_brain(game, name)), name)]
        for entry in found:  # a file that is named twice enters once, and under its student's name
            key = folders.bare(name)
            if entry.brain.files and name not in ready:
                settings = "" if entry.sender else folders.split_settings(name)[1]
                key = os.path.realpath(entry.brain.files[0]) + settings
            if entry.sender or key not in entries:
                entries[key] = entry
    if any(entry.brain.is_person for entry in entries.values()):
        raise InputError("`human` needs a window: a tournament is for brains")
    if not least <= len(entries) <= MAX_ENTRANTS:
        problem = N_("a tournament takes {least} to {limit} different brains, not {count}")
        problem = problem.format(least=least, limit=MAX_ENTRANTS, count=len(entries))
        if not problems:
            raise InputError(problem)
        template = N_("{problem}; {count} could not enter, such as {cause}")
        raise InputError(template, problem=problem, count=len(problems), cause=problems[0].cause)
    return _with_unique_names(list(entries.values())), problems


def count_students(entries: Iterable[Entry], left_out: Iterable[Problem]) -> int:
    """Counts the students in the folders and zips, whether or not their work could enter."""
    senders = {one_line(entry.sender) for entry in entries if entry.sender}
    return len(senders | {problem.name for problem in left_out})


def _read_class(game: Game, students: Sequence[Student]) -> tuple[list[Entry], list[Problem]]:
    def read(file: SentFile) -> BrainFile:
        return bundled(load_brain(game, str(file.path)), file.own_folder, confined=True)

    entries, problems = [], []
    for student in students:
        for attempt in student.attempts(read):
            file, brain = attempt.file, attempt.result
            if brain is None:
                problems.append(Problem(one_line(student.name), LEFT_OUT, one_line(attempt.problem)))
                continue
            if file.path.name == folders.TRAINED_BRAIN and file.own_folder in (None, file.path.parent):
                brain = replace(brain, name=student.name)  # it would be named after a scratch folder
            named = student.name if student.is_named else ""
            entries.append(Entry(brain, file.label, named, student.name, file.own_name))
    return entries, problems


def _with_unique_names(entries: Sequence[Entry]) -> list[Entry]:
    """Adds the student to each name, in brackets. If names are still equal, it adds the ends of their paths."""
    own = [one_line(entry.brain.name)[:MAX_NAME_LENGTH] or "unnamed" for entry in entries]
    students = [one_line(entry.student) for entry in entries]
    names = [
        name if student.lower() in ("", name.lower()) else f"{name} ({student})"
        for name, student in zip(own, students, strict=True)
    ]
    namesakes = collections.defaultdict(list)
    for number, name in enumerate(names):
        namesakes[name.lower()].append(number)
    for numbers in namesakes.values():
        paths = [Path(entries[n].own_name or without_home(entries[n].origin)).parts for n in numbers]
        depth = next((n for n in range(1, 9) if len({parts[-n:] for parts in paths}) == len(paths)), 1)
        for number, parts in zip(numbers, paths, strict=True):
            if len(numbers) > 1:
                tail = one_line("/".join(parts[-depth:]))
                whose = f"{students[number]}: " if students[number] else ""
                names[number] = f"{own[number]} ({whose}{tail})"
    taken: set[str] = set()
    renamed = []
    for entry, name in zip(entries, names, strict=True):
        name = free_name(name, taken)
        taken.add(name.lower())
        renamed.append(replace(entry, brain=replace(entry.brain, name=name)))
    return renamed

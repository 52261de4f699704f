"""Finds the owner of each file in a download, by a platform's id or else by the folder or zip that holds it."""

import collections
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ai.messages import N_
from games.engine.authoring.listing import free_name
from games.engine.files import folders, formats, inputs
from games.engine.python.script import PYTHON
from games.engine.system import notices
from games.lab.submissions.files import SentFile, is_zip
from games.lab.submissions.kinds import NETWORK, UNCLEAR
from games.lab.submissions.platforms import CANVAS, ParsedName, parse_names
from games.lab.submissions.students import Student, helpers_among, is_attempt, is_ignored

NAMES_SHOWN = 5
UNDATED = N_("the date in its name cannot be read, so the latest submission is not known")

# If these lie beside the students' work and hold no brain, they are the teacher's or a tool's.
_COURSE_FILES = re.compile(
    r"(?i).*\.(csv|xlsx|db|db-\w+|cfg|toml)|(assignment|essay|grades|index|instructions|license|marks|notes"
    r"|readme|report|requirements|results?|roster|rubric)[\W_\d]*(\.\w+)?|env|__init__\.py"
)


@dataclass(frozen=True)
class _Item:
    """One name in a folder of the download: a file, or a folder or a zip with all that it holds."""

    parts: tuple[str, ...]
    files: Sequence[SentFile]
    parsed: ParsedName | None = None

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_loose(self) -> bool:
        return self.files[0].parts == self.parts and not (self.files[0].problem or is_zip(self.name))

    @property
    def has_attempt(self) -> bool:
        return any(map(is_attempt, self.files))

    def inner(self) -> list["_Item"]:
        """Lists the items inside it, without the files that are ignored."""
        depth, groups = len(self.parts) + 1, collections.defaultdict(list)
        for file in self.files:
            if len(file.parts) > depth or (len(file.parts) == depth and not is_ignored(file)):
                groups[file.parts[:depth]].append(file)
        names = parse_names([parts[-1] for parts in groups])
        return [_Item(parts, files, names.get(parts[-1])) for parts, files in groups.items()]


@dataclass
class _Owner:
    id: str
    name: str
    wrappers: int
    items: list[_Item] = field(default_factory=list)


def find_students(files: Sequence[SentFile], scratch: Path, taken: set[str]) -> list[Student]:
    owners: dict[tuple[str, ...], _Owner] = {}
    unowned: list[str] = []
    key: tuple[str, ...]
    for item in _students_items(_Item((), files), unowned):
        if parsed := item.parsed:
            key, student_id, name = (parsed.platform, parsed.id), parsed.id, parsed.student
        else:  # one.py, one.pdf, one.zip and the folder `one` are the same student's
            name = formats.stem(Path(item.name)) if item.is_loose else _without_zip(item.name)
            place = dict.fromkeys(map(_without_zip, item.parts[:-1]))  # the same in a zip and beside it
            key, student_id = ("", *place, name), name
        owners.setdefault(key, _Owner(student_id, name, len(item.parts) - 1)).items.append(item)
    if unowned:
        more = len(unowned) - NAMES_SHOWN
        listed = ", ".join(map(repr, unowned[:NAMES_SHOWN])) + (f" (+{more})" if more > 0 else "")
        notices.give(N_("passed over, as no student's: {listed}", listed=listed))
    namesakes = collections.Counter(owner.name.lower() for owner in owners.values())
    students = []
    for owner in owners.values():
        inputs.note(*(file.path for item in owner.items for file in item.files))
        student = _student(owner, scratch)
        is_shared = namesakes[owner.name.lower()] > 1 or owner.name.lower() in taken
        name = f"{student.name} {owner.id}" if is_shared and owner.id != owner.name else student.name
        students.append(replace(student, name=free_name(name, taken)))
        taken.add(students[-1].name.lower())
    return students


def _students_items(folder: _Item, unowned: list[str]) -> Iterator[_Item]:
    """Yields the students' items from inside the folders that hold a whole class. Others go into `unowned`."""
    items = _without_helpers(folder.inner())
    work = [
        item for item in items if item.parsed or item.has_attempt or not _COURSE_FILES.fullmatch(item.name)
    ]
    unnamed = (item for item in work if not (item.parsed or item.is_loose or _is_repository(item, folder)))
    classes = [item for item in unnamed if _is_a_class(item, work)]
    has_class_list = classes or any(item.parsed for item in work)  # then a loose essay is no student's
    for item in items:
        if item in classes:
            yield from _students_items(item, unowned)
        elif item in work and (item.parsed or item.has_attempt or not (has_class_list and item.is_loose)):
            yield item
        elif item.name != "index.html":  # Brightspace's list
            unowned.append(item.name)


def _is_a_class(item: _Item, siblings: Sequence[_Item]) -> bool:
    """Says whether a folder or a zip holds a whole class, and not one student's work."""
    inner = item.inner()
    if any(each.parsed and each.parsed.platform != CANVAS for each in inner):
        return True
    if len({each.parsed.student for each in inner if each.parsed and each.has_attempt}) > 1:
        return True  # a name may look like Canvas's by chance, so we need two
    others = [each for each in siblings if _without_zip(each.name) != _without_zip(item.name)]
    if inner and (not others or _without_zip(item.name).lower().endswith("submissions")):
        return True
    if any(each.has_attempt or not each.is_loose for each in others):
        return False
    return sum(each.has_attempt and not each.is_loose for each in inner) > 1


def _is_repository(item: _Item, folder: _Item) -> bool:
    """GitHub Classroom clones each student's lab1-NAME into lab1-submissions."""
    assignment = re.fullmatch(r"(.+-)submissions", folder.name) if folder.parts else None
    return bool(assignment and item.name.startswith(assignment[1]) and item.name != folder.name)


def _without_zip(name: str) -> str:
    return name[: -len(".zip")] if is_zip(name) else name


def _without_helpers(items: Sequence[_Item]) -> list[_Item]:
    """Drops the modules and data that a loose Python brain needs, so that they do not count as students."""
    loose = [item.files[0] for item in items if item.is_loose and not item.parsed]
    helpers = helpers_among(file for file in loose if file.kind == PYTHON)
    kept = []
    for item in items:
        own = [file for file in item.files if file.parts == item.parts] or item.files
        kinds = {file.kind for file in item.files if is_attempt(file)} - {NETWORK}
        is_module = item.is_loose or any(file.path.name == "__init__.py" for file in item.files)
        is_needed = any(file.path in helpers for file in own)
        # A string in the code may just happen to be a classmate's name.
        if not is_needed or kinds - {PYTHON} or (kinds and not is_module):
            kept.append(item)
        elif kinds:
            notice = N_("{name!r} is not counted as a brain, since another brain imports it")
            notices.give(notice.format(name=item.name))
    return kept


def _student(owner: _Owner, scratch: Path) -> Student:
    items = owner.items
    if items[0].parsed:
        files = _latest_submission(owner, Path(tempfile.mkdtemp(dir=scratch)))
    else:
        files = [_in_place(file, len(item.parts), item.is_loose) for item in items for file in item.files]
    files = [replace(file, wrappers=owner.wrappers) for file in files]
    if items[0].parsed or not all(item.is_loose for item in items):
        return Student(owner.name, files)
    return Student(max(files, key=is_attempt).label, files, is_named=False)


def _in_place(file: SentFile, depth: int, is_loose: bool = False) -> SentFile:
    """Gives a file its path inside its student's folder, which is the first `depth` parts of its path."""
    if is_loose or len(file.parts) == depth:
        return replace(file, own_parts=file.parts[-1:])
    top = max([depth, *(n + 1 for n, part in enumerate(file.parts[:-1]) if is_zip(part))])
    return replace(file, own_parts=file.parts[depth:], own_folder=file.above(len(file.parts) - top))


def _latest_submission(owner: _Owner, folder: Path) -> list[SentFile]:
    """Copies the latest submission that holds a brain, and any later files, into `folder` under their own names."""
    names = {item.parts: item.parsed for item in owner.items if item.parsed}
    undated = [item for item in owner.items if names[item.parts].time is None]
    if undated and len({item.name.removesuffix(names[item.parts].file) for item in owner.items}) > 1:
        return [SentFile(folder, undated[0].parts, UNDATED, UNCLEAR, own_parts=undated[0].parts[-1:])]
    items = sorted(owner.items, key=lambda item: (names[item.parts].time or (), names[item.parts].upload))
    times = [names[item.parts].time or () for item in items]
    since = max((time for item, time in zip(items, times, strict=True) if item.has_attempt), default=())
    if since and since < times[-1]:
        notice = N_("the latest submission of {name!r} holds no brain, so an earlier one's is used")
        notices.give(notice.format(name=owner.name))
    files: dict[tuple[str, ...], SentFile] = {}
    for item, time in zip(items, times, strict=True):
        if time >= since:
            parsed = names[item.parts]
            if parsed.file:  # a zip replaces all that an earlier one held
                files = {own: file for own, file in files.items() if own[:1] != (parsed.original_name,)}
            files |= {file.own_parts: file for file in _renamed(item, parsed, folder)}
    return list(files.values())


def _renamed(item: _Item, parsed: ParsedName, folder: Path) -> Iterator[SentFile]:
    """Copies an item's files into `folder`. Those that came out of a zip stay where they were unpacked."""
    depth = len(item.parts)
    for file in item.files:
        own = (*filter(None, [parsed.original_name]), *file.parts[depth:])
        if not own or any(map(is_zip, file.parts[depth - 1 : -1])) or not os.path.isfile(file.path):
            yield replace(_in_place(file, depth), own_parts=own or file.parts[-1:])
            continue
        copies = {folder.joinpath(*own): file.path}
        if len(own) == 1 and parsed.file:
            copies[folder / parsed.file] = file.path  # the student may have called it weights-1.json
            if os.path.isfile(bindings := file.path.with_name(folders.BINDINGS_FILE)):  # the whole class's
                copies |= {} if (folder / bindings.name).exists() else {folder / bindings.name: bindings}
        try:
            for copy, original in copies.items():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, copy)
        except OSError as error:
            file = replace(file, problem=(error.strerror or str(error)).lower())
        yield replace(file.moved(folder.joinpath(*own)), own_parts=own, own_folder=folder)

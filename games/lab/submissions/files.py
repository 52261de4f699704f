"""Lists the files in a folder or a zip, and in the folders and zips inside it."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.system.privacy import without_home
from games.lab import archives
from games.lab.submissions.kinds import UNCLEAR, guess_kind
from games.lab.text import rewritten

MAX_FILES = 5000  # more means that it is some other folder
MAX_NESTED_ARCHIVES = 3
MAX_LEVELS = 20
EMPTY = N_("there is nothing in it")

_TOOL_FOLDERS = re.compile(r"\..*|__MACOSX|__pycache__|node_modules|site-packages|venv")
_PARTS_OF_AN_ENVIRONMENT = {"bin", "etc", "include", "lib", "lib64", "scripts", "share"}


@dataclass(frozen=True)
class SentFile:
    """A file that was handed in. If it has a `problem`, it is a zip or a folder that could not be read."""

    path: Path  # where it can be read now, which may be a scratch folder
    parts: tuple[str, ...]  # its path in the download, through any zips
    problem: str = ""
    kind: str = ""  # see `guess_kind`
    wrappers: int = 0  # how many of the parts are folders that hold the whole class
    own_parts: tuple[str, ...] = ()  # its path as its student knows it
    own_folder: Path | None = None  # a folder that holds it, and only its student's files

    @property
    def label(self) -> str:
        """Its path in the download. That is the same for a folder and for a zip of that folder."""
        return "/".join(self.parts[self.wrappers :])

    @property
    def own_name(self) -> str:
        return "/".join(self.own_parts) or self.label

    def above(self, levels: int) -> Path:
        """The folder that many levels above the file. For a zip, that is the folder with the zip's contents."""
        return self.path.parents[levels - 1] if levels else self.path

    def moved(self, path: Path) -> "SentFile":
        problem = rewritten(self.problem, lambda text: text.replace(str(self.path), str(path)))
        return replace(self, path=path, problem=problem)

    def with_own_names(self, message: str) -> str:
        """Replaces the paths of scratch files in a message with the names that the student knows."""
        return rewritten(message, self._replace_paths)

    def _replace_paths(self, message: str) -> str:
        message = message.replace(str(self.path), self.own_name)
        for levels in range(1, max(len(self.own_parts), 1) + 1):
            known = "".join(f"{part}/" for part in self.own_parts[:-levels])
            message = message.replace(f"{self.above(levels)}{os.sep}", known)
            if self.above(levels) == self.own_folder:
                break
        return without_home(message)


def list_files(source: Path, scratch: Path) -> list[SentFile]:
    """Zips are unpacked into `scratch`. A zip inside the source is also listed itself, since a brain may open it."""
    walk = _Walk(source, scratch)
    return list(walk.archive(source, ()) if archives.is_archive(source) else walk.folder(source, ()))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


class _Walk:
    def __init__(self, source: Path, scratch: Path) -> None:
        self._source, self._scratch, self._seen = source, scratch, 0
        self._depth = 0  # of nested archives
        self._room = 0  # the bytes that the outermost archive may still unpack to

    def folder(self, folder: Path, parts: tuple[str, ...]) -> Iterator[SentFile]:
        with folders.os_errors_as_input(folder):
            paths = {unicodedata.normalize("NFC", path.name): path for path in folder.absolute().iterdir()}
        in_an_environment = "pyvenv.cfg" in paths
        names = sorted(name for name, path in paths.items() if not _made_by_a_tool(path, in_an_environment))
        self._seen += len(names)
        if self._seen > MAX_FILES:
            problem = N_("{source}: a folder of submissions holds at most {limit:,} files")
            raise InputError(problem, source=self._source, limit=MAX_FILES)
        if parts and not names:
            yield SentFile(folder, parts, EMPTY)
        for name in names:
            yield from self._entry(paths[name], (*parts, name))

    def archive(self, archive: Path, parts: tuple[str, ...]) -> Iterator[SentFile]:
        if self._depth == MAX_NESTED_ARCHIVES:
            problem = N_("{archive}: it is inside {limit} other archives")
            raise InputError(problem, archive=archive, limit=MAX_NESTED_ARCHIVES)
        self._room = self._room if self._depth else archives.room_for(archive)
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        self._room -= archives.unpack(archive, folder, self._room, _is_wanted)
        self._depth += 1
        try:
            yield from self.folder(folder, parts)
        finally:
            self._depth -= 1

    def _entry(self, path: Path, parts: tuple[str, ...]) -> Iterator[SentFile]:
        try:
            if archives.is_archive(path):
                yield from self.archive(path, parts)
            if os.path.isfile(path):
                yield SentFile(path, parts, kind=guess_kind(path))
            elif os.path.isdir(path) and not path.is_symlink() and len(parts) < MAX_LEVELS:
                yield from self.folder(path, parts)
            else:
                yield SentFile(path, parts, N_("this is a link or a device, or lies too deep"), UNCLEAR)
        except InputError as error:
            if self._seen > MAX_FILES:
                raise
            yield SentFile(path, parts, str(error), UNCLEAR)


def _made_by_a_tool(path: Path, in_an_environment: bool) -> bool:
    """A student's own folder may be a virtual environment too, so only the environment's parts are left out."""
    if not os.path.isdir(path):
        return path.name == ".DS_Store" or path.name.startswith("._")
    is_environment = in_an_environment and path.name.lower() in _PARTS_OF_AN_ENVIRONMENT
    return is_environment or bool(_TOOL_FOLDERS.fullmatch(path.name))


def _is_wanted(folder: Sequence[str]) -> bool:
    names = (name for name in folder if name not in (os.curdir, os.pardir))
    return len(folder) <= MAX_LEVELS and not any(map(_TOOL_FOLDERS.fullmatch, names))

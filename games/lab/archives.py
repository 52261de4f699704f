"""Unpacks a zip file, unless it would take up too much space, as a zip bomb does."""

import os
import zipfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders

MAX_FILES = 2000
ALLOWANCE, MAX_RATIO, MAX_BYTES = 16 * 2**20, 20, 2**30  # see `room_for`

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags in a zip file
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    NotImplementedError,
    OverflowError,
    IndexError,
)


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def room_for(archive: Path) -> int:
    """The most bytes that an archive may unpack to, together with the archives inside it."""
    with folders.os_errors_as_input(archive):
        return min(ALLOWANCE + MAX_RATIO * archive.stat().st_size, MAX_BYTES)


def unpack(archive: Path, folder: Path, room: int, wanted: Callable[[Sequence[str]], bool]) -> int:
    """Returns the number of bytes written. `wanted` gets the parts of each folder's path, and chooses."""
    try:
        with folders.os_errors_as_input(archive), zipfile.ZipFile(archive) as opened:
            members, emptied = [], set()
            for member in map(_renamed, opened.infolist()):
                if wanted(parts := member.filename.split("/")[:-1]):
                    members.append(member)
                else:  # a student's folder stays, even if all that it holds is unwanted
                    depth = next(n for n in range(len(parts)) if not wanted(parts[: n + 1]))
                    emptied.add("".join(f"{part}/" for part in parts[:depth]))
            members += map(zipfile.ZipInfo, sorted(emptied - {""}))
            size = sum(member.file_size for member in members)
            _check(archive, members, size, room)
            opened.extractall(folder, members)  # this keeps every path inside, and makes no links
    except InputError:
        raise
    except _DAMAGE:
        raise InputError("{archive}: this is not a zip file, or it is damaged", archive=archive) from None
    return size


def _check(archive: Path, members: Sequence[zipfile.ZipInfo], size: int, room: int) -> None:
    """The declared sizes can be trusted, since zipfile never unpacks more than those."""
    if len(members) > MAX_FILES or size > room:
        problem = N_(
            "{archive}: it would unpack to more than {room:,} MB or {limit:,} files; unpack it yourself if you trust it"
        )
        raise InputError(problem, archive=archive, room=room // 2**20, limit=MAX_FILES)
    usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # with other methods, zipfile ignores the sizes
    if any(member.flag_bits & _ENCRYPTED or member.compress_type not in usual for member in members):
        problem = N_("{archive}: it has a password or an unusual compression; unpack it yourself")
        raise InputError(problem, archive=archive)


def _renamed(member: zipfile.ZipInfo) -> zipfile.ZipInfo:
    """macOS writes UTF-8 without saying so, and PowerShell writes backslashes."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            member.filename = member.filename.encode("cp437").decode()
    member.filename = member.filename.replace("\\", "/")
    return member

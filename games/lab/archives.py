"""Unpacks a zip file, within limits that a zip bomb would pass."""

import os
import zipfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from games.engine.errors import InputError
from games.engine.files import folders

MAX_FILES = 2000
ALLOWANCE, MAX_RATIO, MAX_BYTES = 16 * 2**20, 20, 2**30  # see `room_for`

_UTF8_NAME = 0x800  # a flag


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def room_for(archive: Path) -> int:
    """The bytes that it may unpack to, the archives inside it included."""
    with folders.os_errors_as_input(archive):
        return min(ALLOWANCE + MAX_RATIO * archive.stat().st_size, MAX_BYTES)


def unpack(archive: Path, folder: Path, room: int, wanted: Callable[[Sequence[str]], bool]) -> int:
    """Returns the bytes that it wrote into `folder`. `wanted` is shown the parts of each folder's path."""
    try:
        with folders.os_errors_as_input(archive), zipfile.ZipFile(archive) as opened:
            members, emptied = [], set()
            for member in map(_renamed, opened.infolist()):
                if wanted(way := member.filename.split("/")[:-1]):
                    members.append(member)
                else:  # a student's folder stays, even if all that it holds is unwanted
                    depth = next(n for n in range(len(way)) if not wanted(way[: n + 1]))
                    emptied.add("".join(f"{part}/" for part in way[:depth]))
            members += map(zipfile.ZipInfo, sorted(emptied - {""}))
            size = sum(member.file_size for member in members)
            _check(archive, members, size, room)
            opened.extractall(folder, members)  # which keeps every path inside, and makes no links
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        NotImplementedError,
        OverflowError,
        IndexError,
    ):
        raise InputError("{archive}: this is not a zip file, or it is damaged", archive=archive) from None
    return size


def _check(archive: Path, members: Sequence[zipfile.ZipInfo], size: int, room: int) -> None:
    """By the sizes that it declares, since no more than those is ever unpacked."""
    if len(members) > MAX_FILES or size > room:
        raise InputError(
            "{archive}: it would unpack to more than {room:,} MB or {limit:,} files; unpack it "
            "yourself if you trust it",
            archive=archive,
            room=room // 2**20,
            limit=MAX_FILES,
        )
    usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile keeps to no limit with the others
    if any(member.flag_bits & 1 or member.compress_type not in usual for member in members):
        raise InputError(
            "{archive}: it has a password or an unusual compression; unpack it yourself", archive=archive
        )


def _renamed(member: zipfile.ZipInfo) -> zipfile.ZipInfo:
    """macOS writes UTF-8 without saying so, and PowerShell writes backslashes."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            member.filename = member.filename.encode("cp437").decode()
    member.filename = member.filename.replace("\\", "/")
    return member

"""Unpacks a zip file into the user's folder, where it serves again for as long as the zip is unchanged."""

import hashlib
import os
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from games.engine import folders, stand_ins
from games.engine.errors import InputError

MAX_FILES = 2000
ALLOWANCE, MAX_RATIO, MAX_BYTES = 16 * 2**20, 20, 2**30  # see `room_for`

_UTF8_NAME = 0x800  # a flag


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def room_for(archive: Path) -> int:
    """The bytes that it may unpack to, the archives inside it included."""
    with folders.blaming(archive):
        return min(ALLOWANCE + MAX_RATIO * archive.stat().st_size, MAX_BYTES)


def unpack(archive: Path, room: int, wanted: Callable[[Sequence[str]], bool]) -> tuple[Path, int]:
    """The folder, and the bytes in it. `wanted` is shown the parts of each file's path."""
    try:
        with folders.blaming(archive), archive.open("rb") as file, zipfile.ZipFile(file) as opened:
            members = [
                member for member in map(_renamed, opened.infolist()) if wanted(member.filename.split("/"))
            ]
            size = sum(member.file_size for member in members)
            _check(archive, members, size, room)
            file.seek(0)
            digest = hashlib.file_digest(file, "sha256")
            digest.update(os.fsencode(os.path.realpath(archive)))  # two students may send the same zip
            folder = stand_ins.writable(folders.home()).absolute() / "unpacked" / digest.hexdigest()[:16]
            if not os.path.exists(folder):
                _extract(opened, members, folder)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        NotImplementedError,
        OverflowError,
        IndexError,
    ):
        raise InputError(f"{archive}: this is not a zip file, or it is damaged") from None
    return folder, size


def _check(archive: Path, members: Sequence[zipfile.ZipInfo], size: int, room: int) -> None:
    """By the sizes that it declares, since no more than those is ever unpacked."""
    if len(members) > MAX_FILES or size > room:
        raise InputError(
            f"{archive}: it would unpack to more than {room // 2**20:,} MB or {MAX_FILES:,} files; "
            "unpack it yourself if you trust it"
        )
    usual = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile keeps to no limit with the others
    if any(member.flag_bits & 1 or member.compress_type not in usual for member in members):
        raise InputError(f"{archive}: it has a password or an unusual compression; unpack it yourself")


def _extract(opened: zipfile.ZipFile, members: Sequence[zipfile.ZipInfo], folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        (draft := Path(scratch, folder.name)).mkdir()
        opened.extractall(draft, members)  # which keeps every path inside, and makes no links
        try:
            draft.rename(folder)
        except OSError:
            if not os.path.isdir(folder):  # else another program was quicker
                raise


def _renamed(member: zipfile.ZipInfo) -> zipfile.ZipInfo:
    """macOS writes UTF-8 without saying so, and PowerShell writes backslashes."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            member.filename = member.filename.encode("cp437").decode()
    member.filename = member.filename.replace("\\", "/")
    return member

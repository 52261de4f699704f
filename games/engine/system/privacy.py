"""Keeps the user's home folder and user name out of the files that they hand in."""

import functools
import getpass
import html
import json
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ai.messages import Message
from games.engine.errors import InputError
from games.engine.files import formats

HOME, USER = "~", "$USER"

_SEPARATOR = r"[/\\]"
_NAME_ENDS = r"(?![\w-]|\.\w)"  # /home/student is no part of /home/student2 or /home/student.one


def without_home(text: str) -> str:
    """Writes the home folder as `~`, and another folder with the user's name, as in /media/NAME/, as `$USER`.

    The name stays where it is not a folder in a path, since a brain or a student may be called the same.
    """
    if "/" not in text and "\\" not in text:
        return text
    if isinstance(text, Message) and text.values:
        return Message.restored(without_home(text[:]), text.id, without_home_in(text.values))
    private = _pattern(_homes(), _user_name()).sub(lambda found: HOME if found["home"] else USER, text)
    return text if private == text else private  # an unchanged message stays a message


def without_home_in(value: Any) -> Any:
    """Applies `without_home` to every text in nested lists and dictionaries. Tuples become lists."""
    return _each_text(value, without_home)


def without_home_in_file(data: bytes) -> bytes:
    """Applies `without_home` to a file's contents. A file that names no home folder keeps every byte."""
    try:
        text = formats.decode(data, "")
    except InputError:
        # torch writes tracebacks into an ONNX file. Such a file counts its bytes, so the length must stay.
        for home in _homes():
            name = os.fsencode(home)
            for separator in (b"/", b"\\"):
                data = data.replace(name + separator, HOME.encode().rjust(len(name)) + separator)
        return data
    private = without_home(text)
    return data if private == text else private.encode()


def with_home(path: str) -> str:
    """Undoes `without_home` for one path, with the home folder and the name of whoever is running this."""
    path = re.sub(f"^{HOME}{_NAME_ENDS}", lambda _: os.path.expanduser(HOME).rstrip("/"), path)
    return re.sub(_as_folder(re.escape(USER)), lambda _: _user_name(), path)


def with_home_in(value: Any) -> Any:
    return _each_text(value, with_home)


def way_to(path: Path, start: Path) -> str | None:
    """Returns a relative path from the folder `start`, or None if it would name the user or their home folder."""
    try:
        way = Path(os.path.relpath(path, start))
    except ValueError:  # they are on different drives
        return None
    private = {_user_name(), *map(os.path.basename, _homes())}
    return None if private.intersection(way.parts) else way.as_posix()


def is_home(folder: Path) -> bool:
    return without_home(str(folder)) == HOME


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {_each_text(key, change): _each_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_each_text(item, change) for item in value]
    return value


def _user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):  # a container's user may have no name
        return ""


def _homes() -> tuple[str, ...]:
    return _names_of(os.path.expanduser(HOME), os.environ.get("TEMP", ""))


@functools.lru_cache(8)
def _names_of(home: str, temporary: str) -> tuple[str, ...]:
    """Lists the home folder's names, longest first. A link adds one, and so does %TEMP% on Windows (STUDEN~1)."""
    if not re.search(rf"{_SEPARATOR}[^/\\]", home):  # a home such as / names nobody, and begins every path
        return ()
    real = os.path.realpath(home)
    short = [str(folder) for folder in Path(temporary).parents if os.path.realpath(folder) == real]
    return tuple(sorted({home, real, *filter(os.path.isabs, short)} - {os.sep}, key=len, reverse=True))


@functools.lru_cache(8)
def _pattern(folders: tuple[str, ...], user: str) -> re.Pattern[str]:
    homes = list(map(_folder_pattern, folders))
    if user:
        homes.append(f"{HOME}{_spellings(user)}(?={_SEPARATOR})")
    never = "(?!)"
    home_pattern = rf"(?<![\w.~-])(?P<home>{'|'.join(homes) or never}){_NAME_ENDS}"
    user_pattern = _as_folder(_spellings(user)) if user else never
    ignores_case = sys.platform in ("win32", "darwin")
    return re.compile(f"{home_pattern}|{user_pattern}", re.IGNORECASE if ignores_case else 0)


def _folder_pattern(folder: str) -> str:
    drive, *names = re.split(f"{_SEPARATOR}+", folder.rstrip("/\\"))
    start = re.escape(drive) + f"{_SEPARATOR}+" if drive else r"(?:/|\\+)"
    return start + f"{_SEPARATOR}+".join(map(_spellings, names))  # each `repr` doubles the backslashes


def _as_folder(name: str) -> str:
    return f"(?<={_SEPARATOR}){name}(?={_SEPARATOR})"


def _spellings(name: str) -> str:
    """A name with an accent, a space or an apostrophe looks different in a repr, JSON, a URL, HTML and a shell."""
    data = os.fsencode(name)
    spellings = {name, ascii(name)[1:-1], repr(data)[2:-1], json.dumps(name)[1:-1], quote(data)}
    spellings |= {html.escape(name), name.replace("'", "\\'"), name.replace("'", "'\"'\"'")}
    return f"(?:{'|'.join(map(re.escape, sorted(spellings)))})"

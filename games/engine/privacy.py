"""Keeps the user's home folder and user name out of the files that they hand in."""

import functools
import getpass
import html
import json
import os
import re
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

HOME, USER = "~", "$USER"

_SEPARATOR = r"[/\\]"
_NAME_ENDS = r"(?![\w-]|\.\w)"  # /home/ann is no part of /home/anna or /home/ann.lee


def without_home(text: str) -> str:
    """Writes the home folder as `~`, and another folder with the user's name, as in /media/ann/, as `$USER`.

    The name stays where it is not a folder in a path, since a brain or a student may be called the same.
    """
    if "/" not in text and "\\" not in text:
        return text
    pattern = _pattern(os.path.expanduser(HOME), _user_name(), os.environ.get("TEMP", ""))
    return pattern.sub(lambda found: HOME if found["home"] else USER, text)


def without_home_in(value: Any) -> Any:
    """The same for every text in nested lists and dictionaries. Tuples become lists, as they do in JSON."""
    if isinstance(value, str):
        return without_home(value)
    if isinstance(value, dict):
        return {without_home_in(key): without_home_in(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [without_home_in(item) for item in value]
    return value


def with_home(path: str) -> str:
    """Undoes `without_home` for one path, with the home folder and the name of whoever is running this."""
    path = re.sub(f"^{HOME}{_NAME_ENDS}", lambda _: os.path.expanduser(HOME).rstrip("/"), path)
    return re.sub(_as_folder(re.escape(USER)), lambda _: _user_name(), path)


def _user_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):  # a container's user may have no name
        return ""


@functools.lru_cache(8)
def _pattern(home: str, user: str, temporary: str) -> re.Pattern[str]:
    # A link gives the home folder a second name, and so does Windows in %TEMP%, as in C:\Users\ANNLEE~1.
    real = os.path.realpath(home)
    short = [str(folder) for folder in Path(temporary).parents if os.path.realpath(folder) == real]
    names = sorted({home, real, *short}, key=len, reverse=True)
    homes = [pattern for name in names if (pattern := _folder_pattern(name))]
    if user:
        homes.append(f"{HOME}{_spellings(user)}(?={_SEPARATOR})")
    never = "(?!)"
    home_pattern = rf"(?<![\w.~-])(?P<home>{'|'.join(homes) or never}){_NAME_ENDS}"
    user_pattern = _as_folder(_spellings(user)) if user else never
    ignores_case = sys.platform in ("win32", "darwin")
    return re.compile(f"{home_pattern}|{user_pattern}", re.IGNORECASE if ignores_case else 0)


def _folder_pattern(folder: str) -> str:
    """Empty for a folder such as `/`, which names nobody and begins every path."""
    drive, *names = re.split(f"{_SEPARATOR}+", folder.rstrip("/\\"))
    if not names:
        return ""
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

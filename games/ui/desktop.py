"""Hands a file to the system's text editor or web browser."""

import subprocess
import sys
import threading
from pathlib import Path

from games.engine.errors import InputError

# Not the file's usual program on Windows or macOS: for a .py file, that may run it.
_EDITORS = {"win32": ["notepad"], "darwin": ["open", "-t"]}
_BROWSERS = {"win32": ["explorer"], "darwin": ["open"]}


def open_in_editor(path: Path) -> None:
    _open(path, _EDITORS, "editor")


def open_in_browser(page: Path) -> None:
    _open(page, _BROWSERS, "browser")


def _open(path: Path, programs: dict[str, list[str]], noun: str) -> None:
    command = [*programs.get(sys.platform, ["xdg-open"]), str(path.absolute())]
    nowhere = subprocess.DEVNULL
    try:
        program = subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
    except OSError:
        raise InputError("no {noun} could be started; open {path} yourself", noun=noun, path=path) from None
    threading.Thread(target=program.wait, daemon=True).start()  # or it would linger as a zombie

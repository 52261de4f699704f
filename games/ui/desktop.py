"""Hands a file to the system's text editor or web browser."""

import os
import sys
import threading
from pathlib import Path
from subprocess import DEVNULL, Popen

from ai.messages import N_
from games.engine.errors import InputError

# On Windows and macOS, the usual program for a .py file may run it, so these name an editor.
_EDITORS = {"win32": ["notepad"], "darwin": ["open", "-t"]}
_BROWSERS = {"darwin": ["open"]}


def open_in_editor(path: Path) -> None:
    _open(path, _EDITORS, N_("no editor could be started; open {path} yourself", path=path))


def open_in_browser(page: Path) -> None:
    _open(page, _BROWSERS, N_("no browser could be started; open {path} yourself", path=page))


def _open(path: Path, programs: dict[str, list[str]], failure: str) -> None:
    command = [*programs.get(sys.platform, ["xdg-open"]), str(path.absolute())]
    try:
        if sys.platform == "win32" and sys.platform not in programs:
            os.startfile(path.absolute())  # as a double click does
            return
        child = Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    except OSError:
        raise InputError(failure) from None
    threading.Thread(target=child.wait, daemon=True).start()  # or it would linger as a zombie

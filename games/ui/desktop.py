"""Hands a file to the system's text editor."""

import subprocess
import sys
import threading
from pathlib import Path

from games.engine.errors import InputError

# Not the file's usual program on Windows or macOS: for a .py file, that may run it.
_EDITORS = {"win32": ["notepad"], "darwin": ["open", "-t"]}


def open_in_editor(path: Path) -> None:
    command = [*_EDITORS.get(sys.platform, ["xdg-open"]), str(path.absolute())]
    nowhere = subprocess.DEVNULL
    try:
        editor = subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
    except OSError:
        raise InputError(f"no editor could be started; open {path} yourself") from None
    threading.Thread(target=editor.wait, daemon=True).start()  # or it would linger as a zombie

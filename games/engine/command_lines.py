"""Commands for people to copy."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from games.engine.system import privacy


def command_line(*words: str | Path) -> str:
    """Joins the words into a command, quoted for this platform's shell."""
    texts = list(map(str, words))
    return " ".join(map(_quoted_for_windows if sys.platform == "win32" else shlex.quote, texts))


def shared_command_line(*words: str | Path) -> str:
    """Makes a command for a file that is handed in. It names no user or home folder, and still runs when pasted.

    Mindfield expands `~` itself. The user's name is left outside the quotes, for the shell to fill in.
    """
    texts = [privacy.without_home(f"{word}/")[:-1] for word in words]  # a path may end in the user's name
    if sys.platform == "win32":
        return command_line(*texts).replace(privacy.USER, "%USERNAME%")
    return " ".join(f'"{privacy.USER}"'.join(map(shlex.quote, text.split(privacy.USER))) for text in texts)


def _quoted_for_windows(word: str) -> str:
    """Python adds quotes only for a space, but cmd and PowerShell also act on signs such as & and (."""
    if re.fullmatch(r"[\w~./\\:+=$-][\w~./\\:+=$@-]*", word):
        return word
    return subprocess.list2cmdline([f" {word}"]).replace(" ", "", 1)

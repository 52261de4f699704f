"""Commands for people to copy."""

import shlex
import subprocess
import sys
from pathlib import Path


def command_line(*words: str | Path) -> str:
    """Quoted for this platform's shell."""
    texts = list(map(str, words))
    return subprocess.list2cmdline(texts) if sys.platform == "win32" else shlex.join(texts)

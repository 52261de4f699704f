"""The automatic recordings in the user's folder."""

import itertools
import os
from datetime import datetime
from pathlib import Path

from games.engine import folders

SUFFIX = ".replay"


def folder() -> Path:
    return folders.home() / "replays"


def new_path(game: str) -> Path:
    """The process id keeps two programs that start in the same second apart."""
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{game}-{os.getpid()}"
    paths = (folder() / f"{stem}{f'-{count}' if count else ''}{SUFFIX}" for count in itertools.count())
    return next(path for path in paths if not os.path.exists(path))


def recordings() -> list[Path]:
    """The latest first."""
    paths = [path for path in folder().glob(f"*{SUFFIX}") if path.is_file()]
    return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)

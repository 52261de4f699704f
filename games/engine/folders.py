"""Where files live: the shipped data, and the user's own folder."""

import functools
import itertools
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ai.schema import nearest, unknown
from games.engine.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (_PACKAGE / "data").is_dir()

DATA = _PACKAGE / "data" if _INSTALLED else _PACKAGE.parent / "data"
TRAINED_BRAIN = "brain.safetensors"  # what `train` writes; its folder may stand for it
BINDINGS_FILE = "bindings.yaml"  # what the names in other tools' files mean
SUFFIXES = (".yaml", ".yml", ".safetensors", ".onnx", ".py", ".xml")

DRAFT = ".mindfield-draft-"  # how a scratch folder's name begins
_NEIGHBOURS = 1000  # among which a misspelt file is looked for
_ABANDONED = 24 * 3600  # seconds, after which nobody is still writing a draft


def home() -> Path:
    """The user's folder. It may not exist yet."""
    if chosen := os.environ.get("MINDFIELD_HOME"):
        return Path(chosen).expanduser()
    saves = _PACKAGE.parent / "saves"
    if not _INSTALLED and os.access(saves if os.path.exists(saves) else saves.parent, os.W_OK):
        return saves
    import platformdirs

    return platformdirs.user_data_path("mindfield", appauthor=False)


def shelf(game: str, folder: str) -> dict[str, Path]:
    """A game's `brains`, `maps` or `presets` by name. Shipped ones come first and cannot be shadowed."""
    files: dict[str, Path] = {}
    for root in (DATA, home()):
        for path in sorted((root / game / folder).glob("*")):
            serves_others = path.match("_*.py") or path.name == BINDINGS_FILE  # such as a module to import
            if path.suffix.lower() in SUFFIXES and not serves_others:
                files.setdefault(path.stem.lower(), path)
    trained = trained_brains(game) if folder == "brains" else {}
    return files | {name: path for name, path in trained.items() if name not in files}


def trained_brains(game: str) -> dict[str, Path]:
    """The result of a run in `training/GAME-NAME` goes by that name."""
    paths = sorted((home() / "training").glob(f"{game}-*/{TRAINED_BRAIN}"))
    return {path.parent.name.removeprefix(f"{game}-").lower(): path for path in paths}


def find(game: str, folder: str, name: str | Path, also_known: Sequence[str] = ()) -> Path:
    """The file for a built-in name, a name in the user's folder, or a path."""
    if isinstance(name, Path):
        return name
    files = shelf(game, folder)
    if name.lower() in files:
        return files[name.lower()]
    path = Path(os.path.expanduser(name))
    if name and os.path.isfile(path / TRAINED_BRAIN):
        return path / TRAINED_BRAIN
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):
        return path
    what = f"{game} {folder.removesuffix('s')}"
    if name and os.path.isdir(path):
        raise InputError(f"{path}: this is a folder; name a file")
    with_ending = [name + suffix for suffix in SUFFIXES if os.path.isfile(name + suffix)]
    raise InputError(unknown(what, name, with_ending or [*files, *also_known]))


def read_bytes(path: Path, limit: int) -> bytes:
    with blaming(path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def too_large(path: Path, limit: int) -> InputError:
    return InputError(f"{path}: the file is larger than the limit of {limit // 2**20} MB")


def check_output(path: Path) -> None:
    """Refuses a place where no ordinary file can go. Renaming a file onto a device would destroy the device."""
    if os.path.isdir(path):
        raise InputError(f"{path}: this is a folder; name a file")
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{path}: this is a device or a pipe; name an ordinary file")
    if sys.platform == "win32" and any(map(is_reserved, path.parts)):
        raise InputError(f"{path}: Windows keeps that name for a device; choose another")
    for parent in path.parents:
        if os.path.exists(parent) and not os.path.isdir(parent):
            raise InputError(f"{path}: {parent} is not a folder")


def is_reserved(name: str) -> bool:
    """On Windows, such as `con.yaml`."""
    return bool(re.fullmatch(r"(?i)(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", name))


def write_atomically(path: Path, data: bytes) -> None:
    """Writes all of `data` or nothing: a crash leaves whatever was there before."""
    with drafting(path) as draft:
        draft.write_bytes(data)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A file to write, in a scratch folder. It takes the place of `path` only if the block ends well."""
    check_output(path)
    with blaming(path):
        target = Path(os.path.realpath(path))  # through a link, so that the link stays one
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        scratch = target.parent / f"{DRAFT}{os.urandom(6).hex()}"
        scratch.mkdir()
        try:
            yield (draft := scratch / target.name)
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            _replace(draft, target)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, is reading either file."""
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.05)
    draft.replace(target)


@functools.lru_cache(64)
def _sweep(folder: Path) -> None:
    """Clears away the drafts of processes that were killed."""
    with suppress(OSError):
        for scratch in folder.glob(f"{DRAFT}*"):
            if time.time() - scratch.stat().st_mtime > _ABANDONED:
                shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns an OSError in the block into a message about `path`."""
    try:
        yield
    except OSError as error:
        raise file_error(path, error) from None


def file_error(path: Path, error: OSError) -> InputError:
    with suppress(OSError):
        if isinstance(error, FileNotFoundError) and not os.path.lexists(path):
            neighbours = (each.name for each in itertools.islice(path.parent.iterdir(), _NEIGHBOURS))
            if guess := nearest(path.name, neighbours, 0.75):
                return InputError(f"{path}: no such file or directory; did you mean {guess!r}?")
    return InputError(f"{path}: {(error.strerror or str(error)).lower()}")

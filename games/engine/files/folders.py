"""Where files live, in the shipped data and the user's own folder, and which of them a name means."""

import collections
import functools
import hashlib
import itertools
import os
import re
import shutil
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ai.messages import N_
from ai.schema import DefinitionError, nearest, unknown
from games.engine.errors import InputError
from games.engine.files import inputs

_PACKAGE = Path(__file__).resolve().parents[2]
_INSTALLED = (_PACKAGE / "data").is_dir()

DATA = _PACKAGE / "data" if _INSTALLED else _PACKAGE.parent / "data"
TRAINED_BRAIN = "brain.safetensors"  # what `train` writes; its folder may stand for it
BINDINGS_FILE = "bindings.yaml"  # what the names in other tools' files mean
SUFFIXES = (".yaml", ".yml", ".safetensors", ".onnx", ".py", ".xml")

BUILTIN, USER = "builtin:", "user:"  # before a name, they say where it is
RESERVED_NAMES = ("human", "self", "sparring")  # they stand for brains that are in no file

NOUNS = {"brains": N_("brain"), "maps": N_("map"), "presets": N_("preset")}  # for a file in each folder
_OF_GAME = {"brains": N_("{game} brain"), "maps": N_("{game} map"), "presets": N_("{game} preset")}

DRAFT = ".mindfield-draft-"  # how a scratch folder's name begins
_NEIGHBOURS = 1000  # how many of a folder's files are searched for a misspelt name
_ABANDONED = 24 * 3600  # seconds, after which nobody is still writing a draft


def home() -> Path:
    """Returns the user's folder, which may not exist yet."""
    if chosen := os.environ.get("MINDFIELD_HOME"):
        return (
            Path(chosen).expanduser().absolute()
        )  # a brain that is being debugged changes the working folder
    saves = _PACKAGE.parent / "saves"
    if not _INSTALLED and os.access(saves if os.path.exists(saves) else saves.parent, os.W_OK):
        return saves
    import platformdirs

    return platformdirs.user_data_path("mindfield", appauthor=False)


def new_folder(kind: str, game: str) -> Path:
    """Names a new folder for a run's results, such as `tournaments/tanks-20270102-153000` in the user's."""
    stem = home() / kind / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (Path(f"{stem}-{count}") if count else stem for count in itertools.count())
    return next(path for path in paths if not os.path.exists(path))


def builtin(name: str) -> str:
    """Spells a name so that it means the shipped brain, map or preset, whatever else has that name."""
    return BUILTIN + name


def bare(name: str) -> str:
    """Removes `builtin:` or `user:` from a name."""
    return _split(name)[1]


def split_settings(name: str) -> tuple[str, str]:
    """Splits `mine.yaml@range=12` before the @, unless that is the name of a file or a folder."""
    found = re.fullmatch(r"(?s)(.+)(@[^@/\\]+)", name)
    if not found or os.path.exists(os.path.expanduser(name)):
        return name, ""
    # After a file's name, text with no = is a slip in the settings, and is better reported as one.
    is_settings = "=" in found[2] or os.path.isfile(os.path.expanduser(found[1]))
    return (found[1], found[2]) if is_settings else (name, "")


def is_builtin(name: str, word: str) -> bool:
    """Whether `name` is a word that stands for no file, such as `sparring`, with or without `builtin:`."""
    return name.lower() in (word, builtin(word))


def named_files(game: str, folder: str, words: Collection[str] = ()) -> dict[str, Path]:
    """Lists a game's `brains`, `maps` or `presets`, shipped ones first, each by its shortest unambiguous name."""
    files: dict[str, Path] = {}
    for name, namesakes in _files_by_name(game, folder).items():
        is_alone = len(_meanings(folder, name, namesakes, words)) == 1
        files |= {name if is_alone else spelling: path for spelling, path in namesakes.items()}
    return files


def shipped(game: str, folder: str) -> dict[str, Path]:
    return {path.stem.lower(): path for path in _files_in(DATA / game / folder)}


def unlisted(game: str, folder: str) -> dict[str, Path]:
    """Finds the shipped files in subfolders, such as `rivals/mole`. They have names, but lists leave them out."""
    paths = _files_in(DATA / game / folder, "*/*")
    return {f"{path.parent.name}/{path.stem}": path for path in paths}


def trained_brains(game: str) -> dict[str, Path]:
    """Lists the trained networks by name. The one in `training/GAME-NAME` is called NAME."""
    return {_name_of_run(game, path): path for path in _runs(game)}


def meanings(game: str, folder: str, name: str, words: Collection[str] = ()) -> dict[str, Path | None]:
    """Finds everything that `name` could mean, and gives each an unambiguous spelling.

    `words` are built-in names that stand for no file, such as those of generated maps. They have no path.
    """
    prefix, rest = _split(name)
    everything = _files_by_name(game, folder)
    if "/" in rest and (path := unlisted(game, folder).get(rest.lower())):
        everything[rest.lower()] = {builtin(rest.lower()): path}
    found = _meanings(folder, rest, everything.get(rest.lower(), {}), words)
    if prefix == USER:
        for path in (path for each in everything.values() for path in each.values()):
            if _own_spelling(path) == USER + rest and not path.is_relative_to(DATA):
                return {USER + rest: path}
    return {spelling: path for spelling, path in found.items() if spelling.startswith(prefix)}


def shortest_builtin(game: str, folder: str, name: str, words: Collection[str] = ()) -> str:
    """Spells a shipped name. It begins with `builtin:` only if something else has the same name."""
    return builtin(name) if len(meanings(game, folder, name, words)) > 1 else name


def spell(game: str, folder: str, name: str, words: Collection[str] = ()) -> str:
    """Spells `name` in full, so that it keeps its meaning when files are added. It refuses an ambiguous name."""
    found = meanings(game, folder, name, words)
    _refuse_several(folder, name, found)
    return next(iter(found), name)


def find(game: str, folder: str, name: str | Path, words: Collection[str] = ()) -> Path:
    """Finds the file for a built-in name, a name in the user's folder, or a path. The caller handles `words`."""
    if isinstance(name, Path):
        return name
    found = meanings(game, folder, name, words)
    _refuse_several(folder, name, {spelling: path for spelling, path in found.items() if path})
    if path := next(filter(None, found.values()), None):
        return path
    what = _OF_GAME[folder].format(game=game)
    if prefix := _split(name)[0]:
        known = [spelling for each in _files_by_name(game, folder).values() for spelling in each]
        known += map(builtin, words)
        namesakes = list(meanings(game, folder, bare(name), words))
        choices = namesakes or [each for each in known if each.startswith(prefix)]
        raise InputError(unknown(what, name, choices))
    path = Path(os.path.expanduser(name))
    if name and os.path.isdir(path):
        raise InputError("{path}: this is a folder; name a file", path=path)
    if path.suffix or as_path(name) == name != "":
        return path
    with_ending = [name + suffix for suffix in SUFFIXES if os.path.isfile(name + suffix)]
    raise InputError(unknown(what, name, with_ending or [*named_files(game, folder, words), *words]))


def refuse_ambiguous(game: str, folder: str, name: str) -> None:
    """Refuses an ambiguous name in a command that also takes folders, such as a folder of submissions."""
    found = meanings(game, folder, name)
    if os.path.isdir(name) and not any(path and _is_same(path.parent, name) for path in found.values()):
        found[as_path(name)] = Path(name)
    _refuse_several(folder, name, found)


def as_path(path: str | Path) -> str:
    """Spells a path so that it cannot be taken for a name or for an option."""
    text = str(path)
    is_plain = os.path.dirname(text) or text in ("", "~", os.curdir, os.pardir)  # noqa: PTH120
    return text if is_plain and not text.startswith("-") and bare(text) == text else f"./{text}"


def absolute_paths(*paths: Path) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(path.absolute()) for path in paths))


def mark_of(spec_path: Path) -> str:
    """Hashes a spec's path. A network stores this and not the path, because networks are shared in replays."""
    return hashlib.sha256(os.fsencode(spec_path.resolve())).hexdigest()[:8]


def _split(name: str) -> tuple[str, str]:
    prefix = next((each for each in (BUILTIN, USER) if name.lower().startswith(each)), "")
    return prefix, name[len(prefix) :]


def _files_in(folder: Path, pattern: str = "*") -> list[Path]:
    paths = [path for path in sorted(folder.glob(pattern)) if path.suffix.lower() in SUFFIXES]
    # These serve other files, as a module to import does.
    return [path for path in paths if not (path.match("_*.py") or path.name == BINDINGS_FILE)]


def _runs(game: str) -> list[Path]:
    return sorted((home() / "training").glob(f"{game}-*/{TRAINED_BRAIN}"))


def _name_of_run(game: str, brain: Path) -> str:
    return brain.parent.name.removeprefix(f"{game}-").lower()


def _files_by_name(game: str, folder: str) -> dict[str, dict[str, Path]]:
    """Maps each name in lower case to the files that have it, by their full spellings."""
    own = collections.defaultdict(list)
    for path in _files_in(home() / game / folder):
        own[path.stem.lower()].append(path)
    for path in _runs(game) if folder == "brains" else ():
        namesakes = own[_name_of_run(game, path)]
        if not any(_was_trained_from(path, each) for each in namesakes):  # a spec plays as its network
            namesakes.append(path)
    by_name = {name: {builtin(name): path} for name, path in shipped(game, folder).items()}
    for name, paths in own.items():
        spellings = [USER + name] if len(paths) == 1 else map(_own_spelling, paths)
        by_name.setdefault(name, {}).update(zip(spellings, paths, strict=True))
    return by_name


def _own_spelling(path: Path) -> str:
    """Spells one of the user's files when another of them has the same name."""
    is_run = path.parent.parent == home() / "training"
    return USER + (f"training/{path.parent.name}" if is_run else path.name)


def _was_trained_from(brain: Path, spec: Path) -> bool:
    from ai.neural import tensor_file  # slow to import

    with suppress(OSError, DefinitionError, LookupError, TypeError):
        _, about = tensor_file.unpack(brain.read_bytes(), "a trained brain")
        return bool(about["notes"]["spec_mark"] == mark_of(spec))
    return False


def _meanings(
    folder: str, name: str, namesakes: dict[str, Path], words: Collection[str]
) -> dict[str, Path | None]:
    is_word = name.lower() in words or (folder == "brains" and name.lower() in RESERVED_NAMES)
    found: dict[str, Path | None] = {builtin(name.lower()): None} if is_word else {}
    found |= namesakes
    path = Path(os.path.expanduser(name))
    if folder == "brains" and name and os.path.isfile(path / TRAINED_BRAIN):
        path /= TRAINED_BRAIN
    is_there = os.path.exists(path) and not os.path.isdir(path)
    if is_there and not any(_is_same(path, each) for each in namesakes.values()):
        found[as_path(name)] = path
    return found


def _is_same(one: str | Path, other: str | Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def _refuse_several(folder: str, name: str, spellings: Collection[str]) -> None:
    if len(spellings) > 1:
        problem = N_("{name!r} could be more than one {what}; write one of {choices}")
        raise InputError(problem, name=name, what=NOUNS[folder], choices=", ".join(spellings))


def read_bytes(path: Path, limit: int) -> bytes:
    with os_errors_as_input(path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def too_large(path: Path, limit: int) -> InputError:
    problem = N_("{path}: the file is larger than the limit of {limit} MB")
    return InputError(problem, path=path, limit=limit // 2**20)


def check_output(path: Path) -> None:
    """Refuses one of the command's inputs, and a place where no ordinary file can go.

    Renaming a file onto a device would destroy the device.
    """
    if os.path.isdir(path):
        raise InputError("{path}: this is a folder; name a file", path=path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError("{path}: this is a device or a pipe; name an ordinary file", path=path)
    if sys.platform == "win32":
        _check_name_for_windows(path)
    for parent in path.parents:
        if os.path.exists(parent) and not os.path.isdir(parent):
            raise InputError("{path}: {parent} is not a folder", path=path, parent=parent)
    inputs.protect(path)


def _check_name_for_windows(path: Path) -> None:
    if any(map(is_reserved, path.parts)):
        raise InputError("{path}: Windows keeps that name for a device; choose another", path=path)
    if sign := re.search('[<>:"|?*]', str(path).removeprefix(path.drive)):
        raise InputError("{path}: Windows does not allow {sign} in a name", path=path, sign=sign[0])


def is_reserved(name: str) -> bool:
    """Whether Windows keeps this name for a device, as it does `con.yaml`."""
    return bool(re.fullmatch(r"(?i)(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", name))


def write_atomically(path: Path, data: bytes) -> None:
    """Writes all of `data` or nothing: a crash leaves whatever was there before."""
    with atomic_path(path) as draft:
        draft.write_bytes(data)


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Gives a temporary path to write to. That file replaces `path` only if the block raises no exception."""
    check_output(path)
    with os_errors_as_input(path):
        target = Path(os.path.realpath(path))  # through a link, so that the link stays one
        target.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(target.parent)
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
def _remove_abandoned_drafts(folder: Path) -> None:
    """Clears away the drafts of processes that were killed."""
    with suppress(OSError):
        for scratch in folder.glob(f"{DRAFT}*"):
            if time.time() - scratch.stat().st_mtime > _ABANDONED:
                shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def os_errors_as_input(path: Path) -> Iterator[None]:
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
                problem = N_("{path}: no such file or directory; did you mean {guess!r}?")
                return InputError(problem, path=path, guess=guess)
    return InputError("{path}: {problem}", path=path, problem=(error.strerror or str(error)).lower())

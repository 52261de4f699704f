"""Takes a copy of a Python brain's own files, so that it can run apart from everybody else's."""

import ast
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

from ai.decoding import parse_python
from ai.messages import N_
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.files import folders, inputs
from games.engine.files.formats import Format
from games.engine.python.messages import OUR_PACKAGES
from games.engine.python.script import text_of
from games.engine.setup import BrainFile, Bundle

MAX_FILES, MAX_BYTES = 2000, 256 * 2**20

_TOOL_FOLDERS = re.compile(r"\..*|__pycache__|__MACOSX|node_modules|site-packages|venv")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%[-+ #.\d]*[sdif]")  # of `str.format` and of `%`
_FILE_PATTERN = re.compile(r"[^\0]{1,200}\.[A-Za-z]\w*")  # such as weights_*.json


def bundled(brain: BrainFile, own_folder: Path | None = None, confined: bool = False) -> BrainFile:
    """Returns the brain with its `bundle`. Other kinds of brain are one file, and come back as they are.

    All of `own_folder` is the brain's. Without one, other people's files may lie beside it, so it
    gets only the modules that its code imports and the files that its code names.
    """
    if kind_of(brain).file_format is not Format.PYTHON or brain.bundle:
        return brain
    path = Path(brain.files[0])
    folder = own_folder.absolute() if own_folder else path.parent
    main = path.relative_to(folder).as_posix()
    files, room = {main: brain.source}, MAX_BYTES
    for each in files_under(folder) if own_folder else _needed_files(path, brain.source, confined):
        if (place := each.relative_to(folder).as_posix()) in files:
            continue
        with folders.os_errors_as_input(each):
            room -= each.stat().st_size
        if room < 0 or len(files) == MAX_FILES:
            problem = N_(
                "{path}: a brain's own files may come to at most {size} MB and {count:,} files; {place} is past that"
            )
            raise InputError(problem, path=path, size=MAX_BYTES // 2**20, count=MAX_FILES, place=place)
        files[place] = folders.read_bytes(each, MAX_BYTES)
        inputs.note(each)
    return replace(brain, bundle=Bundle(main, dict(sorted(files.items())), confined))


def files_under(folder: Path) -> Iterator[Path]:
    """It leaves out links, which could lead to somebody else's files, and the folders that tools make."""
    for parent, inner, names in os.walk(folder):
        inner[:] = sorted(name for name in inner if not _made_by_a_tool(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(names) if name != ".DS_Store")
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def _made_by_a_tool(folder: Path) -> bool:
    return bool(_TOOL_FOLDERS.fullmatch(folder.name)) or os.path.isfile(folder / "pyvenv.cfg")


def _needed_files(brain: Path, source: bytes, confined: bool) -> Iterator[Path]:
    """Follows the imports from module to module, and notes the files that each one names."""
    seen, waiting = {brain}, [(brain, source)]
    while waiting:
        tree = _parse(*waiting.pop())
        for path in (*_modules(tree, brain.parent, confined), *_data(tree, brain, confined)):
            if path not in seen and not (confined and path.is_symlink()):
                seen.add(path)
                yield path
                if path.suffix == ".py":
                    waiting.append((path, folders.read_bytes(path, MAX_BYTES)))


def _parse(path: Path, source: bytes) -> ast.Module:
    """A module that cannot be read needs nothing: the brain will raise when it imports that module."""
    unreadable = (InputError, SyntaxError, ValueError, RecursionError, MemoryError)
    with suppress(*unreadable), warnings.catch_warnings(action="ignore"):
        return parse_python(text_of(source, path.name))
    return ast.Module([], [])


def _modules(tree: ast.Module, folder: Path, confined: bool) -> Iterator[Path]:
    names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                names |= {alias.name for alias in aliases}
            case (
                ast.ImportFrom(module=str(name), level=0)
                | ast.Call(
                    func=ast.Attribute(attr="import_module") | ast.Name(id="import_module" | "__import__"),
                    args=[ast.Constant(value=str(name)), *_],
                )
            ):
                names.add(name)
    for name in sorted({name.partition(".")[0] for name in names}):
        # Among a class's loose files, a heapq.py is a classmate's, and `import heapq` means Python's.
        if not name.isidentifier() or (confined and name in {*sys.stdlib_module_names, "numpy"}):
            continue
        if os.path.isfile(folder / f"{name}.py"):
            yield folder / f"{name}.py"
        if (folder / name).resolve() not in OUR_PACKAGES and any((folder / name).glob("*.py")):
            yield from files_under(folder / name)


def _data(tree: ast.Module, brain: Path, confined: bool) -> Iterator[Path]:
    folder = brain.parent
    for text in _strings(tree):
        name = text.replace("\\", "/").removeprefix("./").strip("/")
        if not name or "\0" in name or ".." in name.split("/") or Path(name).anchor or name == ".":
            continue
        beside = folder / f"{brain.stem}{name}"  # which is what `Path(__file__).with_suffix(name)` means
        yield from filter(os.path.isfile, (folder / name, beside))
        guesses = [folder / f"{name}.zip"]  # Stable-Baselines3 adds that ending itself
        if os.path.isdir(folder / name) and not _made_by_a_tool(folder / name):
            guesses += files_under(folder / name)
        inner, _, pattern = _PLACEHOLDER.sub("*", name).rpartition("/")
        if "*" in pattern and _FILE_PATTERN.fullmatch(pattern) and os.path.isdir(folder / inner):
            guesses += (path for path in sorted((folder / inner).iterdir()) if fnmatch(path.name, pattern))
        for path in filter(os.path.isfile, guesses):
            if not (confined and path.suffix.lower() in (*folders.SUFFIXES, ".zip")):  # perhaps a classmate's
                yield path


def _strings(tree: ast.Module) -> Iterator[str]:
    """Yields the strings that could name a file, which leaves out a dict's keys and the skills that are returned."""
    others: set[ast.AST | None] = set()
    for node in ast.walk(tree):  # which comes to a node before its children
        match node:
            case ast.Subscript(slice=key):
                others.add(key)
            case ast.Dict(keys=keys) | ast.Return(value=ast.List(elts=keys)):
                others.update(keys)
            case ast.JoinedStr(values=parts):
                yield "".join(str(part.value) if isinstance(part, ast.Constant) else "*" for part in parts)
            case ast.Constant(value=str(text)) if node not in others:
                yield text

"""Gives each agent, in each round, its own copies of the brain's modules. Libraries are imported once."""

import builtins
import functools
import importlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from games.engine.python.messages import is_library

Modules = dict[str, ModuleType | None]  # by name; None while one is being imported


class OwnModules:
    """An import hook. A module is the brain's own if it lies beside it, or where the brain has told `sys.path`.

    `loading` surrounds the import of a library.
    """

    def __init__(self, brain: Path, loading: Callable[[], AbstractContextManager[object]]) -> None:
        self._current: Modules = {}
        self._brain, self._loading = brain, loading
        self._library_path, self._in_library = set(sys.path), False
        self._compile = functools.cache(_compile)
        # Last, so that a library which imports `queue` never gets the brain's queue.py.
        self._path = [*sys.path, str(brain.parent)]
        # This process may have imported these already, and the brain must get its own.
        beside = {file.stem: str(file) for file in brain.parent.glob("*.py")}
        self._hidden = [
            name
            for name, file in beside.items()
            if name == "ai" or (name != "__main__" and getattr(sys.modules.get(name), "__file__", "") == file)
        ]

    @contextmanager
    def installed(self) -> Iterator[None]:
        before = sys.path, builtins.__import__, importlib.import_module
        hidden = {name: sys.modules.pop(name) for name in self._hidden if name in sys.modules}
        sys.path = self._path
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        builtins.__import__ = self._hooked(builtins.__import__)
        importlib.import_module = self._hooked(importlib.import_module)
        try:
            yield
        finally:
            self.switch_to({})
            sys.modules.update(hidden)
            sys.meta_path.remove(self)
            self._path = sys.path
            sys.path, builtins.__import__, importlib.import_module = before

    def switch_to(self, modules: Modules) -> None:
        """Puts these in `sys.modules`, in place of the last agent's. What it imports from now on joins them."""
        before, imported = self._current, sys.modules
        for name in before:
            before[name] = imported.pop(name, None)
        for name, module in modules.items():
            if module:
                imported[name] = module
        self._current = modules

    def move(self, old: str, new: str) -> None:
        """Switches from one copy of the brain's files to another."""
        self._brain = new / self._brain.relative_to(old)
        sys.path[:] = [
            str(new / Path(entry).relative_to(old)) if Path(entry).is_relative_to(old) else entry
            for entry in sys.path
        ]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is None:
            spec = self._find_own(name)
        else:
            spec = PathFinder.find_spec(name, path) if name.partition(".")[0] in self._current else None
        if spec:
            self._current[name] = None
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _CachingLoader(name, spec.loader.path, self._compile)
        return spec

    def _find_own(self, name: str) -> ModuleSpec | None:
        # A brain called heapq.py means Python's module when it imports heapq, and not itself.
        if self._in_library or (name == self._brain.stem and name in sys.stdlib_module_names):
            return None
        added = [str(entry) for entry in sys.path if entry not in self._library_path]
        folders = [entry for entry in added if not is_library(entry)]
        spec = PathFinder.find_spec(name, [*folders, str(self._brain.parent)])
        if spec and not spec.origin and (other := PathFinder.find_spec(name)) and other.origin:
            return None  # a folder of data does not hide the library of the same name
        return spec

    def _hooked(self, import_function: Callable[..., ModuleType]) -> Callable[..., ModuleType]:
        def hooked(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
            if name in sys.modules or self._in_library or self._is_own(name, arguments):
                return import_function(name, *arguments, **keywords)
            with self._loading():
                self._in_library = True
                try:
                    return import_function(name, *arguments, **keywords)
                finally:
                    self._in_library = False

        return hooked

    def _is_own(self, name: str, arguments: tuple[Any, ...]) -> bool:
        """A relative import counts as the brain's own: in a library, the library is there already."""
        package = name.partition(".")[0]
        if not package or any(arguments[3:]):  # the level of `__import__`
            return True
        return package in self._current or (package not in sys.modules and bool(self._find_own(package)))


class _CachingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, compile_file: Callable[[str], CodeType]) -> None:
        super().__init__(name, path)
        self._compile = compile_file

    def get_code(self, fullname: str) -> CodeType:
        return self._compile(self.path)


def _compile(path: str) -> CodeType:
    """It reads no .pyc and writes none: that leaves no litter, and nothing stale after a quick save."""
    return compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)

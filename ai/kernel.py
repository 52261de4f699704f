"""The decorator for hot loops: numba, with a disk cache that can be trusted.

It leans on parts of numba that are not public. tests/ai/test_kernel.py has a check for each.
"""

import atexit
import functools
import hashlib
import inspect
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys
from numba.cpython import hashing  # noqa: F401  (a cached kernel that hashes text links to its secret)
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_FRIENDS: set[Callable[..., Any]] = set()

# LLVM aborts if the process ends while another thread is compiling.
atexit.register(global_compiler_lock.acquire)


def kernel(function: Function) -> Function:
    """Compiles `function` at its first call. Strict floating point keeps results the same everywhere."""
    return _compiled(function, _nrt=True)


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays of its own, and so need not count references to those that it is lent.

    Where small kernels hand arrays to one another, that counting can take longer than the work.
    """
    return _compiled(function, _nrt=False)


def _compiled(function: Function, **options: bool) -> Function:
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    with suppress(RuntimeError):  # nowhere to write: compile afresh in each process
        compiled._cache = _DependencyAwareCache(function)
    return cast(Function, compiled)


def kernel_friendly(function: Function) -> Function:
    """Leaves `function` as plain Python, with nothing to compile, and lets kernels call it as well."""
    _FRIENDS.add(function)
    return cast(Function, register_jitable(error_model="numpy")(function))


class _DependencyAwareCache(FunctionCache):  # type: ignore[misc]
    """Numba notices edits to a kernel's own file only. This also watches the files that it calls into."""

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        files: set[str] = set()
        _collect_sources(self._py_func.__globals__, files)
        return super()._index_key(signature, codegen), tuple(sorted(map(_fingerprint, files)))

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        """Numba would first import its whole compiler, which takes 0.4 s. Compiling does that for itself."""
        rtsys.initialize(target_context)
        try:
            return self._load_overload(signature, target_context)
        except (EOFError, pickle.UnpicklingError):  # cut short, as by a power cut
            with suppress(OSError):
                self.flush()
        except OSError:
            pass
        return None

    def save_overload(self, signature: Any, data: Any) -> None:
        # A full disk costs time at the next start, nothing more.
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, data)


def _collect_sources(namespace: dict[str, Any], files: set[str]) -> None:
    file = namespace.get("__file__")
    if not file or file in files or namespace["__name__"].split(".")[0] not in ("ai", "games"):
        return
    files.add(file)
    for value in list(namespace.values()):
        if inspect.ismodule(value):
            _collect_sources(vars(value), files)
        elif isinstance(value, numba.core.dispatcher.Dispatcher):
            _collect_sources(value.py_func.__globals__, files)
        elif inspect.isfunction(value) and value in _FRIENDS:
            _collect_sources(value.__globals__, files)


@functools.cache
def _fingerprint(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()

"""Decorators that compile a function with numba and cache it on disk. Such a function is a *kernel*.

Each use of numba's private API has its reason beside it. tests/ai/test_kernel.py checks that they work.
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

_KERNEL_FRIENDLY: set[Callable[..., Any]] = set()

# Wait for a compilation in another thread to end, or LLVM may abort as the process exits.
atexit.register(global_compiler_lock.acquire)


def kernel(function: Function) -> Function:
    """Compiles `function` at its first call. Strict floating point keeps results the same everywhere."""
    return _compiled(function, _nrt=True)


def lean_kernel(function: Function) -> Function:
    """Compiles a function that creates no arrays, and so need not count references to them.

    With the counting, a long tank match takes about an eighth longer.
    """
    return _compiled(function, _nrt=False)


def _compiled(function: Function, **options: bool) -> Function:
    # Nothing calls a kernel from C, and compiling the wrapper for that makes a first start 9% longer.
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    with suppress(RuntimeError):  # if no folder is writable, each process compiles for itself
        compiled._cache = _DependencyAwareCache(function)
    return cast(Function, compiled)


def kernel_friendly(function: Function) -> Function:
    """Leaves `function` as plain Python, with nothing to compile, and lets kernels call it as well."""
    _KERNEL_FRIENDLY.add(function)
    return cast(Function, register_jitable(error_model="numpy")(function))


class _DependencyAwareCache(FunctionCache):  # type: ignore[misc]
    """Also watches the files that a kernel calls into. Numba's own cache would run their old code."""

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        files: set[str] = set()
        _collect_sources(self._py_func.__globals__, files)
        return super()._index_key(signature, codegen), tuple(sorted(map(_fingerprint, files)))

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        """Loads without importing numba's compiler, which would add 0.2 s to a start of 1.4 s."""
        rtsys.initialize(target_context)
        try:
            return self._load_overload(signature, target_context)
        except (EOFError, pickle.UnpicklingError, ImportError, AttributeError):
            # The file is incomplete, as after a power cut, or it names a class of another program.
            with suppress(OSError):
                self.flush()
        except OSError:
            pass
        return None

    def save_overload(self, signature: Any, data: Any) -> None:
        # If the disk is full, the game goes on, and the next start compiles again.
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
        elif inspect.isfunction(value) and value in _KERNEL_FRIENDLY:
            _collect_sources(value.__globals__, files)


@functools.cache
def _fingerprint(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()

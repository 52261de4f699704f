"""Has numba compile kernels, as quickly as it can, and cache them safely.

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
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.core.runtime import rtsys
from numba.cpython import hashing  # noqa: F401  (a cached kernel that hashes text links to its secret)

_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}

# Wait for a compilation in another thread to end, or LLVM may abort as the process exits.
atexit.register(global_compiler_lock.acquire)


def for_python(function: Callable[..., Any], makes_arrays: bool, on_cache_miss: Callable[[], None]) -> Any:
    compiled = numba.jit(_nrt=makes_arrays, **_OPTIONS)(function)
    with suppress(RuntimeError):  # if no folder is writable, each process compiles for itself
        compiled._cache = _DependencyAwareCache(function, on_cache_miss)
    return compiled


def for_kernels(function: Callable[..., Any], makes_arrays: bool, inline: bool) -> Any:
    options = _OPTIONS | {"_nrt": makes_arrays, "no_cpython_wrapper": True, "forceinline": inline}
    return _Callee(function, targetoptions=options, pipeline_class=_CalleeCompiler)


class _Callee(CPUDispatcher):  # type: ignore[misc]
    """A kernel as other kernels call it. They take in a copy of its code, so it needs no machine code of its own.

    Numba would optimise it and make machine code, and then do both again in every caller on the way up.
    """

    def get_call_template(self, args: Any, kws: Any) -> Any:
        """Numba would compile `f(1)` and `f(2)` separately."""
        plain = numba.types.unliteral
        return super().get_call_template(tuple(map(plain, args)), {name: plain(kws[name]) for name in kws})

    def add_overload(self, result: Any) -> None:
        """Numba uses a function's machine code as its key, so this one gets another."""
        self.overloads[tuple(result.signature.args)] = result._replace(entry_point=(key := object()))
        self.targetctx.insert_user_function(key, result.fndesc, [result.library])


class _CalleeCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.flags.no_compile = True
        self.state.library = _CalleeLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class _CalleeLibrary(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _DependencyAwareCache(FunctionCache):  # type: ignore[misc]
    """Also watches the files that a kernel calls into. Numba's own cache would run their old code."""

    def __init__(self, function: Callable[..., Any], on_miss: Callable[[], None]) -> None:
        super().__init__(function)
        self._on_miss = on_miss

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        files: set[str] = set()
        _collect_sources(self._py_func.__globals__, files)
        return super()._index_key(signature, codegen), tuple(sorted(map(_fingerprint, files)))

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        """Loads without importing numba's compiler, which would add 0.2 s to a start of 1.4 s."""
        rtsys.initialize(target_context)
        try:
            if found := self._load_overload(signature, target_context):
                return found
        except (EOFError, pickle.UnpicklingError, ImportError, AttributeError):
            # The file is incomplete, as after a power cut, or it names a class of another program.
            with suppress(OSError):
                self.flush()
        except OSError:
            pass
        self._on_miss()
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
        elif hasattr(type(value), "_numba_type_") and hasattr(value, "py_func"):  # a kernel
            _collect_sources(value.py_func.__globals__, files)


@functools.cache
def _fingerprint(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()

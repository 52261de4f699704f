"""Decorators that compile a function with numba and cache it on disk. Such a function is a *kernel*.

Numba is slow to import, so that waits until a kernel is first called. `compiling.py` does the work.
"""

import functools
import importlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

FEW_AGENTS = 10

_MAY_COMPILE = ContextVar("may_compile", default=True)


class NotCompiledError(Exception):
    """A kernel that was called `without_compiling` is not in the cache."""


def kernel(function: Function) -> Function:
    """Compiles `function` at its first call. Strict floating point keeps results the same everywhere."""
    return cast(Function, Kernel(function, makes_arrays=True))


def lean_kernel(function: Function) -> Function:
    """Compiles a function that creates no arrays, and so need not count references to them.

    With the counting, a long tank match takes about an eighth longer.
    """
    return cast(Function, Kernel(function, makes_arrays=False))


def inline_kernel(function: Function) -> Function:
    """Compiles a lean kernel whose code is copied into each kernel that calls it.

    The compiler can do a loop for several entries at once only if the loop makes no calls. Every copy adds to
    the time that compiling takes, so use this for functions that are tiny or are called from one place.
    """
    return cast(Function, Kernel(function, makes_arrays=False, inline=True))


def kernel_friendly(function: Function) -> Function:
    """Leaves `function` as plain Python, with nothing to compile, and lets kernels call it as well."""
    return cast(Function, _KernelFriendly(function, makes_arrays=True))


def optional_kernel(function: Function) -> Function:
    """Makes a `lean_kernel` that stays plain Python until the program has imported numba.

    It is for a library that must work without numba, and start at once for a few agents.
    """
    return cast(Function, _OptionalKernel(function, makes_arrays=False))


def prepare_for(agents: int) -> None:
    """Has the optional kernels compiled, if numba is installed and plain Python would be slow for so many."""
    if agents > FEW_AGENTS:
        with suppress(ImportError):
            importlib.import_module("numba")


@contextmanager
def without_compiling() -> Iterator[None]:
    token = _MAY_COMPILE.set(False)
    try:
        yield
    finally:
        _MAY_COMPILE.reset(token)


def _before_compiling() -> None:
    if not _MAY_COMPILE.get():
        raise NotCompiledError


class Kernel:
    def __init__(self, function: Callable[..., Any], makes_arrays: bool, inline: bool = False) -> None:
        functools.update_wrapper(self, function)
        self.py_func, self._makes_arrays, self._inline = function, makes_arrays, inline

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.compiled(*arguments, **keywords)

    @functools.cached_property
    def compiled(self) -> Any:
        from ai import compiling

        return compiling.for_python(self.py_func, self._makes_arrays, _before_compiling)

    @functools.cached_property
    def _for_kernels(self) -> Any:
        from ai import compiling

        return compiling.for_kernels(self.py_func, self._makes_arrays, self._inline)

    @property
    def _numba_type_(self) -> Any:
        """Numba asks for this when it compiles a kernel that calls this one."""
        return self._for_kernels._numba_type_

    def __reduce__(self) -> str:
        return self.py_func.__qualname__


class _KernelFriendly(Kernel):
    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.py_func(*arguments, **keywords)


class _OptionalKernel(Kernel):
    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return (self.compiled if sys.modules.get("numba") else self.py_func)(*arguments, **keywords)

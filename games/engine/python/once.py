"""Lets a Python brain load something once, though its file is run afresh for each agent and round."""

import functools
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ParamSpec, TypeAlias, TypeVar, cast

Parameters = ParamSpec("Parameters")
Loaded = TypeVar("Loaded")
Results: TypeAlias = dict[object, Any]  # by function and arguments

# A brain's process replaces this, to give more time and random numbers that belong to no round.
loading: Callable[[], AbstractContextManager[object]] = nullcontext
# It replaces this too. A result may depend on the brain's parameters, so each set of values has its own.
results: Results = {}

_MISSING = object()
_numbers: dict[object, int] = {}  # of the functions


def once(function: Callable[Parameters, Loaded]) -> Callable[Parameters, Loaded]:
    """Calls `function` once for each set of arguments, and gives every agent and round the same result.

        @once
        def table():
            return numpy.load("table.npy")

    Nobody may change the result, or one round would affect the next. So a numpy array comes back read-only.
    """
    if getattr(function, "__closure__", None) and not hasattr(function, "__self__"):
        raise TypeError("`once` takes a function from the top level of a file; pass it the rest as arguments")
    # Each run of the file makes a new function, but with the same code.
    identity = function.__module__, getattr(function, "__code__", function)
    number = _numbers.setdefault(identity, len(_numbers))

    @functools.wraps(function)
    def shared(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Loaded:
        key = (number, arguments, tuple(keywords.items()))
        if (result := results.get(key, _MISSING)) is _MISSING:
            with loading():
                results[key] = result = function(*arguments, **keywords)
            if (numpy := sys.modules.get("numpy")) and isinstance(result, numpy.ndarray):
                result.flags.writeable = False
        return cast(Loaded, result)

    return shared

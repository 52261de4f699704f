"""Lets a Python brain load something once, though its file is run afresh for each agent and round."""

import functools
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ParamSpec, TypeVar, cast

Parameters = ParamSpec("Parameters")
Loaded = TypeVar("Loaded")

# A brain's process replaces this, to give more time and random numbers that belong to no round.
loading: Callable[[], AbstractContextManager[object]] = nullcontext

_MISSING = object()
_results: dict[object, dict[object, Any]] = {}  # by function, and then by its arguments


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
    results = _results.setdefault((function.__module__, getattr(function, "__code__", function)), {})

    @functools.wraps(function)
    def shared(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Loaded:
        key = (arguments, tuple(keywords.items()))
        if (result := results.get(key, _MISSING)) is _MISSING:
            with loading():
                results[key] = result = function(*arguments, **keywords)
            if (numpy := sys.modules.get("numpy")) and isinstance(result, numpy.ndarray):
                result.flags.writeable = False
        return cast(Loaded, result)

    return shared

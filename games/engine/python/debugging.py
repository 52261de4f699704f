"""Decides when a brain's file runs in this process: a debugger cannot follow it into another one."""

import ast
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from ai.decoding import parse_python

_listeners: list[Callable[[], object]] = []


def prepare(text: str, modules: tuple[str, ...]) -> bool:
    """Returns whether somebody is there to debug this code, which imports those modules of its own."""
    if wanted := _is_wanted(text, modules):
        for listener in _listeners:
            listener()
    return wanted


def _is_wanted(text: str, modules: tuple[str, ...]) -> bool:
    if threading.current_thread() is not threading.main_thread():
        return False
    if debugger_is_attached():
        return True
    if not _is_terminal(sys.stdin) or os.environ.get("PYTHONBREAKPOINT") == "0":
        return False
    return _has_breakpoint(text) or any(map(_has_breakpoint, map(Path, modules)))


def debugger_is_attached() -> bool:
    """Coverage traces a program as a debugger does, and Jupyter imports pydevd without starting it."""
    monitoring, pydevd, tracer = vars(sys).get("monitoring"), sys.modules.get("pydevd"), sys.gettrace()
    if monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID):  # since Python 3.12
        return True
    if pydevd and pydevd.get_global_debugger():  # PyCharm and VS Code
        return True
    module = getattr(tracer, "__module__", None) or type(tracer).__module__
    return tracer is not None and not module.startswith(("coverage", "hypothesis"))


@contextmanager
def on_start(listener: Callable[[], object]) -> Iterator[None]:
    """Has `listener` called before a brain is debugged. A progress bar would write over the debugger's prompt."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def _is_terminal(stream: TextIO | None) -> bool:
    if stream is None or stream.closed or not stream.isatty():
        return False
    if sys.platform == "win32":  # there `isatty` is also true of NUL, which is every worker's input
        import ctypes
        import msvcrt

        with suppress(OSError):  # an editor's console has no file behind it
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
            return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def _has_breakpoint(source: str | Path) -> bool:
    with suppress(OSError, SyntaxError, ValueError, RecursionError):  # the brain will say so when it runs
        for node in ast.walk(parse_python(source.read_bytes() if isinstance(source, Path) else source)):
            match node:
                case ast.Call(func=ast.Name(id="breakpoint" | "set_trace") | ast.Attribute(attr="set_trace")):
                    return True
    return False

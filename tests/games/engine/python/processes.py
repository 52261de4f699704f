"""Finds the processes that a test has started, however far down, by the user's folder that they inherit."""

import os
import sys
import time
from contextlib import suppress

import psutil


def started_by_this_test():
    """Their command lines. Multiprocessing's resource tracker belongs to pytest, and ends with it."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get("MINDFIELD_HOME") == os.environ["MINDFIELD_HOME"]:
                found += [" ".join(process.cmdline())] if process.pid != os.getpid() else []
    return [command for command in found if "resource_tracker" not in command]


def left_running():
    """Windows ends the processes of a job a moment after it is told to, so there they get that moment."""
    deadline = time.monotonic() + (10 if sys.platform == "win32" else 0)
    while (found := started_by_this_test()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)

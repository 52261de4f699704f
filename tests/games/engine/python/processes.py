"""Finds the processes that a test has started, however far down, by the user's folder that they inherit."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pytest

needs_proc = pytest.mark.skipif(not Path("/proc/self/environ").exists(), reason="it lists processes by /proc")


def started_by_this_test():
    """Their command lines. Multiprocessing's resource tracker belongs to pytest, and ends with it."""
    mark, found = f"MINDFIELD_HOME={os.environ['MINDFIELD_HOME']}".encode(), []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if mark in (process / "environ").read_bytes().split(b"\0"):
                found.append((process / "cmdline").read_bytes())
    return [command for command in found if b"resource_tracker" not in command]


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)

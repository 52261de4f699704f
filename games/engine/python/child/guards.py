"""Keeps a submission to its own files and Python's, and off the network.

There are two guards. An audit hook sees what Python code asks for, on every system, and gives a clear
message. Landlock is part of Linux, and also holds for compiled code and for the processes that a brain starts.
"""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ai.messages import N_
from games.engine.python.messages import OUR_PACKAGES

_SYSTEM = (
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/os-release", "/usr/share/zoneinfo", "/System/Library"),
    *("/dev/random", "/dev/urandom", "/dev/zero", "/sys/devices/system", "/sys/fs/cgroup"),
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/self", "/proc/stat"),
)
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# Audit events, and how many of each one's first arguments are paths.
_READING = {"open": 1, "os.listdir": 1, "os.scandir": 1}
_WRITING = {
    **dict.fromkeys(("os.chmod", "os.chown", "os.mkdir", "os.remove", "os.rmdir", "os.truncate"), 1),
    **dict.fromkeys(("os.utime", "shutil.rmtree", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.link", "os.rename", "os.symlink", "_winapi.CopyFile2"), 2),
}
_FILE_EVENTS = _READING | _WRITING
_NETWORK = {
    f"socket.{name}" for name in ("bind", "connect", "getaddrinfo", "gethostbyname", "sendmsg", "sendto")
}
_PROGRAMS = {"os.exec", "os.posix_spawn", "os.spawn", "os.startfile", "os.system", "subprocess.Popen"}


def confine(scratch: str) -> None:
    """Turns both guards on for the rest of this process's life."""
    writable = [scratch, os.devnull]
    readable = [*writable, *_needed_by_python()]
    forbidden_programs = set() if _landlock(readable, writable) else _PROGRAMS

    def guard(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _FILE_EVENTS:
            for path, writes in _paths(event, arguments):
                if not any(_is_in(path, folder) for folder in (writable if writes else readable)):
                    refusal = N_("a submission may use only its own files, and {name} is not one of them")
                    raise PermissionError(refusal.format(name=repr(Path(path).name)))
        elif event in _NETWORK:
            raise PermissionError(N_("a submission may not use the network"))
        elif event in forbidden_programs:
            raise PermissionError(N_("a submission may not start other programs"))

    sys.addaudithook(guard)


def before_writing_in(folder: str, react: Callable[[], object]) -> None:
    """Has `react` called just before Python code changes anything in that folder."""

    def guard(event: str, arguments: tuple[Any, ...]) -> None:
        paths = _paths(event, arguments) if event in _FILE_EVENTS else ()
        if paths and any(writes and _is_in(path, folder) for path, writes in paths):
            react()

    sys.addaudithook(guard)


def _paths(event: str, arguments: tuple[Any, ...]) -> Iterator[tuple[str, bool]]:
    """Yields the paths that an audit event is about, each with whether it would be changed."""
    writes = bool(arguments[2] & _WRITING_FLAGS) if event == "open" else event in _WRITING
    for path in arguments[: _FILE_EVENTS[event]]:
        if not isinstance(path, int) and path != ":memory:":  # a number is a file that is open already
            name = os.fsdecode(path or ".")
            yield (name if name == os.devnull else os.path.realpath(name)), writes


def _is_in(path: str, folder: str) -> bool:
    return os.path.normcase(path + os.sep).startswith(os.path.normcase(folder + os.sep))


def _needed_by_python() -> set[str]:
    """In a checkout it allows only the packages and their data, since a class's files may lie anywhere else there."""
    top = OUR_PACKAGES[0].parent
    places = list(sys.path)
    for prefix in map(Path, (sys.prefix, sys.base_prefix)):
        places += (str(prefix / name) for name in ("bin", "lib", "Library", "pyvenv.cfg"))
    places += (*map(str, OUR_PACKAGES), str(top / "data"), sys.executable, *_SYSTEM)
    for variable in ("LD_LIBRARY_PATH", "SYSTEMROOT"):
        places += os.environ.get(variable, "").split(os.pathsep)
    return {os.path.realpath(each) for each in places if Path(each).is_absolute() and os.path.exists(each)}


def _landlock(readable: list[str], writable: list[str]) -> bool:
    """Returns False where Landlock is missing: on other systems, before Linux 5.13, and in some containers."""
    if sys.platform != "linux":
        return False
    from py_landlock import AccessFs, Landlock, LandlockError

    read = AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE
    write = ~AccessFs(0) & ~(AccessFs.MAKE_BLOCK | AccessFs.MAKE_CHAR)
    of_a_file = AccessFs.READ_FILE | AccessFs.EXECUTE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
    try:
        rules = Landlock(strict=False)  # with no rule for a port, TCP is refused
        for path in readable:
            access = write if path in writable else read
            rules.add_path_rule(path, access=access if os.path.isdir(path) else access & of_a_file)
        rules.apply()
    except LandlockError:
        return False
    return True

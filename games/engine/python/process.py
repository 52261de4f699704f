"""One child process, as the match sees it: messages in, replies out, and what is left when it dies."""

import ctypes
import mmap
import os
import pickle
import re
import site
import subprocess
import sys
import tempfile
import weakref
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import PIPE
from typing import IO, Any, cast

import games
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.python.limits import Limits
from games.engine.python.messages import STARTING, TEMPORARY, Status, Stop
from games.engine.python.monitor import Monitor

_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); from games.engine.python.child.main import serve; "
    "serve(*sys.argv[2:])"
)
_STACK_BYTES = 2**16
_NEEDED_BY_PYTHON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "NUMBA_CACHE_DIR")


class DiedError(Exception):
    """`status` tells which call was under way, and `stack` is what faulthandler wrote."""

    def __init__(self, status: Status, exit_code: int, stack: str) -> None:
        super().__init__(stack)
        self.slot: int = status.slot
        self.stop, self.loading = Stop(status.stop), bool(status.loading)
        self.printed: list[str] = status.printed.decode(errors="replace").splitlines()
        self.exit_code, self.stack = exit_code, stack


class Process:
    """It starts at once, without being waited for. It ends when closed, or when nothing refers to it.

    `server` names the class that answers there, as "module:attribute". A `private` process has a scratch
    folder, which goes when it does. A `bare` one has that too, and none of the user's environment variables.
    """

    def __init__(self, server: str, limits: Limits, private: bool = False, bare: bool = False) -> None:
        cleanup = ExitStack()
        self.close = weakref.finalize(self, cleanup.close)
        self._scratch = ""
        try:
            if private or bare:
                scratch = tempfile.TemporaryDirectory(prefix="mindfield-brain-", ignore_cleanup_errors=True)
                self._scratch = os.path.realpath(cleanup.enter_context(scratch))
                Path(self._scratch, TEMPORARY).mkdir()
            self._crash_log = cleanup.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
            self._crash_log.write(Status(slot=STARTING))
            shared = cleanup.enter_context(mmap.mmap(self._crash_log.fileno(), ctypes.sizeof(Status)))
            self._crash_log.seek(0, os.SEEK_END)  # on Windows, mapping a file moves back to its start
            environment = _bare_environment(Path(self._scratch, TEMPORARY)) if bare else dict(os.environ)
            arguments = [server, self._scratch, str(limits.bytes)]
            self._child = _start(arguments, environment, self._crash_log, cleanup)
        except OSError as error:
            problem = N_("a brain's process cannot be started: {cause}")
            raise InputError(problem, cause=error.strerror or error) from None
        self._monitor = Monitor(shared, limits)
        cleanup.callback(self._monitor.close)

    def exchange(self, message: bytes) -> Any:
        """Waits for as long as it takes, since the monitor ends a process that passes a limit."""
        questions, replies = cast(IO[bytes], self._child.stdin), cast(IO[bytes], self._child.stdout)
        try:
            questions.write(message)
            questions.flush()
            return pickle.load(replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            exit_code = self._child.wait()
            self._crash_log.seek(0)
            status = Status.from_buffer_copy(self._crash_log.read(ctypes.sizeof(Status)))
            stack = self.shorten(self._crash_log.read(_STACK_BYTES).decode(errors="replace"))
            raise DiedError(self._monitor.stopped_at or status, exit_code, stack) from None

    def shorten(self, text: str) -> str:
        """Names the files of a private copy as the brain's author does: the scratch folder differs at each run."""
        if not self._scratch or Path(self._scratch).name not in text:
            return text
        spellings = {self._scratch, repr(self._scratch)[1:-1], Path(self._scratch).as_posix()}
        spellings.add(self._scratch.encode("ascii", "backslashreplace").decode())  # faulthandler's
        return re.sub(rf"(?:{'|'.join(map(re.escape, spellings))})[/\\]*(?:\d+[/\\]*)?", "", text)


def _bare_environment(temporary: Path) -> dict[str, str]:
    """Makes an environment that is the same for every user. One thread keeps libraries' timing and sums the same."""
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    with_packages = [str(Path(each).absolute()) for each in folders if any(Path(each).glob("*.dist-info"))]
    return (
        {name: os.environ[name] for name in _NEEDED_BY_PYTHON if name in os.environ}
        | dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(temporary))
        | dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
        | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath]),
            "PYTHONPATH": os.pathsep.join(with_packages),
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONUTF8": "1",
            "USERNAME": "brain",
        }
    )


def _start(
    arguments: list[str], environment: dict[str, str], crash_log: IO[bytes], cleanup: ExitStack
) -> "subprocess.Popen[bytes]":
    """Ctrl-C does not reach the child: it ends because the match does. See child/process_cleanup.py."""
    command = [sys.executable, "-P", "-c", _START, str(Path(games.__file__).parents[1]), *arguments]
    environment["PYTHONHASHSEED"] = "0"  # or sets of strings would change order at each run
    options: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": crash_log, "env": environment}
    if sys.platform == "win32":
        import _winapi

        from games.engine.python.child.process_cleanup import put_in_job

        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        child = subprocess.Popen([*command, "0"], creationflags=flags, **options)
        cleanup.callback(_reap, child)
        # In a virtual environment the child is only a launcher. Its Python has gone when the pipe ends.
        cleanup.callback(cast(IO[bytes], child.stdout).read)
        cleanup.callback(child.kill)
        cleanup.callback(_winapi.CloseHandle, put_in_job(child.pid))
    else:
        theirs, ours = os.pipe()
        options |= {"pass_fds": [theirs], "start_new_session": True}
        child = subprocess.Popen([*command, str(theirs)], **options)
        os.close(theirs)
        cleanup.callback(_reap, child)
        cleanup.callback(os.close, ours)
    return child


def _reap(child: "subprocess.Popen[bytes]") -> None:
    child.wait()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()

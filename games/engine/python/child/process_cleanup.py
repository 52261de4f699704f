"""Sees to it that neither the brain's process nor any that it starts outlives the match."""

import ctypes
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import _winapi

    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000
    _SET_QUOTA, _TERMINATE = 0x100, 0x1  # the rights that it takes to put a process in a job
    _POINTER_BYTES = ctypes.sizeof(ctypes.c_void_p)

    def supervise(link_to_match: int, scratch: str) -> None:
        """The processes that the brain starts join this job, and so end when this process does.

        There is no `link_to_match`: the match has put this process in a job of its own.
        """
        put_in_job(os.getpid())

    def put_in_job(pid: int) -> int:
        """Returns a handle. Windows ends all of the job when that is closed, or when its owner dies."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        words = 36 if _POINTER_BYTES == 8 else 28  # in a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits = (ctypes.c_uint32 * words)()
        limits[4] = _KILL_ON_JOB_CLOSE  # its LimitFlags
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        process = _winapi.OpenProcess(_SET_QUOTA | _TERMINATE, False, pid)
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(process))
        _winapi.CloseHandle(process)
        return job.value or 0

else:
    _PR_SET_CHILD_SUBREAPER = 36

    def supervise(link_to_match: int, scratch: str) -> None:
        """Splits in two, and returns only in the half that will run the brain.

        The other half runs none of the brain's code, so it is never too stuck to clean up.
        `link_to_match` is a pipe that ends when the match closes it or dies. The `scratch` folder, if
        there is one, is removed here, since a match that was killed cannot remove it.
        """
        if sys.platform == "linux":  # orphans come to this process, even those that have left the group
            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        if not (brain := os.fork()):
            os.setpgid(0, 0)
            os.close(link_to_match)
            return

        def end_with_the_match() -> None:
            os.read(link_to_match, 1)
            with suppress(OSError):
                os.kill(brain, signal.SIGKILL)

        threading.Thread(target=end_with_the_match, daemon=True).start()
        ended = 0
        while ended != brain:
            ended, status = os.wait()
        with suppress(OSError):
            os.killpg(brain, signal.SIGKILL)
        _end_orphans()
        if scratch:
            import shutil

            shutil.rmtree(scratch, ignore_errors=True)
        code = os.waitstatus_to_exitcode(status)
        os._exit(code if code >= 0 else 128 - code)  # as a shell reports a signal

    def _end_orphans() -> None:
        with suppress(ChildProcessError):  # none is left
            while True:
                if not os.waitpid(-1, os.WNOHANG)[0]:
                    for orphan in _children():
                        with suppress(OSError):
                            os.kill(orphan, signal.SIGKILL)
                    os.wait()

    def _children() -> list[int]:
        children = []
        for file in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError, IndexError):
                parent = file.read_bytes().rpartition(b")")[2].split()[1]
                if int(parent) == os.getpid():
                    children.append(int(file.parent.name))
        return children

"""Tells the match which call is under way, and leaves the stack behind if this process dies."""

import ctypes
import faulthandler
import mmap
import os
import signal
import sys
import threading
import time
from typing import NoReturn

from games.engine.python.messages import Status, Stop

if sys.platform == "win32":
    import psutil

    _this_process = psutil.Process()

    def _peak_memory() -> int:
        return int(_this_process.memory_info().peak_wset)

else:
    import resource

    def _peak_memory() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


class CrashLog:
    def __init__(self, descriptor: int) -> None:
        self._descriptor, self._pid, self._exit = descriptor, os.getpid(), os._exit
        # Mapped into memory, it is cheap enough to write before every call.
        self._status = Status.from_buffer(mmap.mmap(descriptor, ctypes.sizeof(Status)))
        os.lseek(descriptor, 0, os.SEEK_END)  # on Windows, mapping a file moves back to its start
        faulthandler.enable(descriptor, all_threads=False)
        os._exit = self._exit_with_stack
        if sys.platform == "win32":  # which has no signal by which the monitor could ask for the stack
            threading.Thread(target=self._exit_when_asked, daemon=True).start()
        else:
            faulthandler.register(signal.SIGUSR1, descriptor, chain=True)

    def start_counting(self, memory_limit: int) -> None:
        self._status.memory_ceiling = _peak_memory() + memory_limit
        self._status.pid = self._pid

    def begin(self, slot: int, loading: bool = False) -> None:
        status = self._status
        status.call += 1
        status.slot, status.loading = slot, loading

    def note_loading(self) -> None:
        self._status.loading = True

    def note_printed(self, written: bytearray) -> None:
        self._status.printed = bytes(written[1 - Status.printed.size :]).replace(b"\0", b" ")

    def check_memory(self) -> None:
        """The monitor only looks now and then. It would catch a short peak in one run and miss it in the next."""
        if _peak_memory() > self._status.memory_ceiling:
            self.stop(Stop.MEMORY)

    def stop(self, reason: Stop) -> NoReturn:
        self._status.stop = reason
        self._exit_with_stack(1)

    def _exit_with_stack(self, status: int) -> NoReturn:
        if os.getpid() == self._pid:
            faulthandler.dump_traceback(self._descriptor)
        self._exit(status)

    def _exit_when_asked(self) -> None:
        while not self._status.stop:
            time.sleep(0.05)
        self._exit_with_stack(1)

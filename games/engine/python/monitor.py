"""Ends a brain's process when it passes a limit.

It watches from outside, so it also stops a brain that catches every exception, or that is stuck
inside one huge multiplication.
"""

import mmap
import signal
import sys
import threading
from contextlib import suppress

from games.engine.python.limits import Limits
from games.engine.python.messages import IDLE, Status, Stop

INTERVAL = 0.025  # seconds between two checks
CHECKS_PER_SEARCH = 20  # finding the processes that a brain has started is slow, so it is done less often
TIME_TO_END = 0.5 if sys.platform == "win32" else 5.0  # seconds that a process gets to write its stack


class Monitor:
    def __init__(self, crash_log: mmap.mmap, limits: Limits) -> None:
        self.stopped_at: Status | None = None  # how things stood when it ended the process
        self._crash_log, self._limits = crash_log, limits
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread is not threading.current_thread():  # garbage may be collected in any thread
            self._thread.join()

    def _run(self) -> None:
        import psutil  # here, it loads while the child starts

        with suppress(psutil.Error, ValueError):  # the process has gone, or the log is closed
            if not (status := self._wait_for_a_limit()):
                return
            self.stopped_at, process = status, psutil.Process(status.pid)
            if sys.platform == "win32":
                Status.from_buffer(self._crash_log).stop = status.stop
            else:
                process.send_signal(signal.SIGUSR1)
            if not self._closed.wait(TIME_TO_END):
                process.kill()

    def _wait_for_a_limit(self) -> Status | None:
        import psutil

        family: list[psutil.Process] = []  # the brain's process, and those that it has started
        totals: dict[int, float] = {}  # of processor time, by process id
        call, checks, used, waited = 0, 0, 0.0, 0.0
        while not self._closed.wait(INTERVAL):
            status = Status.from_buffer_copy(self._crash_log)
            checks += 1
            if not status.pid or (status.slot == IDLE and checks % CHECKS_PER_SEARCH):
                continue
            family = family or [psutil.Process(status.pid)]
            if status.slot != IDLE and checks % CHECKS_PER_SEARCH == 0:
                family[1:] = family[0].children(recursive=True)
            memory = 0
            for process in family:
                with suppress(psutil.Error):
                    total = sum(process.cpu_times()[:2])
                    used += total - totals.get(process.pid, total)
                    totals[process.pid] = total
                    memory += process.memory_info().rss
            waited += INTERVAL  # not by the clock itself, which would run on while the program is suspended
            if status.call != call or status.slot <= IDLE:
                call, used, waited = status.call, 0.0, 0.0
            if memory > status.memory_ceiling:
                status.stop = Stop.MEMORY
            elif used > self._limits.processor_seconds(status.loading):
                status.stop = Stop.PROCESSOR_TIME
            elif waited > self._limits.clock_seconds(status.loading):
                status.stop = Stop.CLOCK_TIME
            else:
                continue
            return status
        return None

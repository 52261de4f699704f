"""Ends the process when a call takes too long, and leaves word of where it was.

The timer is faulthandler's, which needs no help from the interpreter. So it also stops a brain that
catches every exception, or is stuck inside one huge multiplication.
"""

import faulthandler
import mmap
import os
import threading
import time
from typing import NoReturn

from games.engine.python.messages import IDLE, IMPORT_ALLOWANCE, IMPORTING, LAST_PRINTED, WHOSE_CALL

LOOKS = 20  # within the time limit


class Watchdog:
    """`black_box` is the descriptor of the file that `messages` describes."""

    def __init__(self, black_box: int, seconds: float) -> None:
        self._black_box = black_box
        # Mapped, it is cheap enough to write before every call.
        self._head = mmap.mmap(black_box, WHOSE_CALL.size + LAST_PRINTED.size)
        self._seconds = seconds
        self._call = (IDLE, 0)  # whose, and its number
        faulthandler.enable(black_box, all_threads=False)
        self._trace_sudden_exits()
        threading.Thread(target=self._watch, daemon=True).start()

    def begin(self, slot: int) -> None:
        self._call = (slot, self._call[1] + 1)
        WHOSE_CALL.pack_into(self._head, 0, slot)
        if slot == IMPORTING:
            self._wind(slot)

    def note_printed(self, written: bytearray) -> None:
        LAST_PRINTED.pack_into(self._head, WHOSE_CALL.size, written[1 - LAST_PRINTED.size :])

    def _watch(self) -> None:
        """Winding the timer costs far more than most calls, so it is done on the side, now and then."""
        wound = None
        while True:
            call = self._call
            if call != wound or call[0] == IDLE:
                self._wind(call[0])
            wound = call
            time.sleep(self._seconds / LOOKS)

    def _wind(self, slot: int) -> None:
        allowed = self._seconds * (IMPORT_ALLOWANCE if slot == IMPORTING else 1 + 1 / LOOKS)
        faulthandler.dump_traceback_later(allowed, exit=True, file=self._black_box)

    def _trace_sudden_exits(self) -> None:
        really_exit, process = os._exit, os.getpid()

        def traced_exit(status: int) -> NoReturn:
            if os.getpid() == process:
                faulthandler.dump_traceback(self._black_box, all_threads=False)
            really_exit(status)

        os._exit = traced_exit

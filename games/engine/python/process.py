"""One child process, as the match sees it: messages in, replies out, and what is left when it dies."""

import os
import pickle
import subprocess
import sys
import tempfile
import weakref
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, cast

import games
from games.engine.errors import InputError
from games.engine.python.messages import LAST_PRINTED, STARTING, WHOSE_CALL, Reply

_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); from games.engine.python.child.main import serve; "
    "serve(*sys.argv[2:])"
)
_LAST_WORDS_BYTES = 2**16


class DiedError(Exception):
    """`slot` is whose call was under way, `printed` its last lines, `last_words` what faulthandler wrote."""

    def __init__(self, slot: int, status: int, printed: list[str], last_words: str) -> None:
        super().__init__(last_words)
        self.slot, self.status, self.printed, self.last_words = slot, status, printed, last_words


class Process:
    """It starts at once, without being waited for. It ends when closed, or when nothing refers to it."""

    def __init__(self, cockpit: str) -> None:
        cleanup = ExitStack()
        self.close = weakref.finalize(self, cleanup.close)
        try:
            self._black_box = cleanup.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
            self._black_box.write(WHOSE_CALL.pack(STARTING) + LAST_PRINTED.pack(b""))
            self._child = _start(cockpit, self._black_box, cleanup)
        except OSError as error:
            raise InputError(
                f"a Python brain's process cannot be started: {error.strerror or error}"
            ) from None

    def exchange(self, message: bytes) -> Reply:
        """Waits for as long as it takes: the child keeps to the time limit by ending itself."""
        questions, replies = cast(IO[bytes], self._child.stdin), cast(IO[bytes], self._child.stdout)
        try:
            questions.write(message)
            questions.flush()
            reply: Reply = pickle.load(replies)
            return reply
        except (OSError, EOFError, pickle.UnpicklingError):
            status = self._child.wait()
            self._black_box.seek(0)
            (slot,) = WHOSE_CALL.unpack(self._black_box.read(WHOSE_CALL.size))
            (printed,) = LAST_PRINTED.unpack(self._black_box.read(LAST_PRINTED.size))
            last_words = self._black_box.read(_LAST_WORDS_BYTES).decode(errors="replace")
            raise DiedError(slot, status, printed.decode(errors="replace").splitlines(), last_words) from None


def _start(cockpit: str, black_box: IO[bytes], cleanup: ExitStack) -> "subprocess.Popen[bytes]":
    """Ctrl-C does not reach the child: it ends because the match does. See child/keeper.py."""
    command = [sys.executable, "-P", "-c", _START, str(Path(games.__file__).parents[1])]
    environment = os.environ | {"PYTHONHASHSEED": "0"}  # or sets of strings would change order at each run
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        child = subprocess.Popen(
            [*command, str(os.getpid()), cockpit],
            stdin=pipe,
            stdout=pipe,
            stderr=black_box,
            env=environment,
            creationflags=flags,
        )
        cleanup.callback(_reap, child)
        cleanup.callback(child.kill)
    else:
        theirs, ours = os.pipe()
        child = subprocess.Popen(
            [*command, str(theirs), cockpit],
            stdin=pipe,
            stdout=pipe,
            stderr=black_box,
            env=environment,
            pass_fds=[theirs],
            start_new_session=True,
        )
        os.close(theirs)
        cleanup.callback(_reap, child)
        cleanup.callback(os.close, ours)
    return child


def _reap(child: "subprocess.Popen[bytes]") -> None:
    child.wait()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()

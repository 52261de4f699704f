"""Answers the match's messages until it has no more."""

import importlib
import os
import pickle
from os import _exit as leave  # the real one: the crash log replaces os._exit

from games.engine.python.child import process_cleanup, streams
from games.engine.python.child.crash_log import CrashLog
from games.engine.python.messages import IDLE


def serve(server_reference: str, scratch: str, memory_limit: str, link_to_match: str) -> None:
    """The server is made from the first message. Making it counts against no limit, since it may compile."""
    process_cleanup.supervise(int(link_to_match), scratch)
    module, _, attribute = server_reference.partition(":")
    server_class = getattr(importlib.import_module(module), attribute)
    questions, replies, log_file = streams.take_over()
    try:
        crash_log = CrashLog(log_file)
        server, reply = server_class(pickle.load(questions), crash_log, scratch), None
        crash_log.start_counting(int(memory_limit))
        while True:
            crash_log.begin(IDLE)
            pickle.dump(reply, replies)
            replies.flush()
            reply = server.answer(pickle.load(questions))
    except Exception as error:  # not the brain's, which are caught call by call
        os.write(log_file, f"{error!r}\n".encode(errors="replace"))
        leave(1)  # without waiting for the brain's threads

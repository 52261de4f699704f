"""The program: its command line, its screens, and the list of games."""

import gc
import os
import sys

from games.engine.system.gc_tuning import collect_less_often

__all__ = ["main"]


def main() -> None:
    collect_less_often()
    gc.disable()  # what is imported here stays to the end, so the collector need never search it
    from games.app.cli import run

    gc.freeze()
    gc.enable()
    status = run(sys.argv[1:])
    try:
        print(end="", flush=True)
    except OSError:  # `run` has said so, and Python would say it again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # or Python would search all that has been imported for garbage, just before it ends
    sys.exit(status)

"""The program: its command line, its screens, and the list of games."""

import sys

__all__ = ["main"]


def main() -> None:
    from games.app.cli import run

    sys.exit(run(sys.argv[1:]))

"""Brains that are Python files. Each runs in a child process, so that its accidents stay its own.

`script` reads a file without running it. `controller` seats it in a match, through a `batch` that
talks to a `process`. The other end is in `child/`. A `monitor` holds the process to its `limits`, and
a `bundle` is the private copy of its files in which a submission runs.

The child imports this package too, and must start quickly: hence no imports here.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ai.brain import Vocabulary


def warnings(source: bytes, name: str, vocabulary: "Vocabulary") -> list[str]:
    """The mistakes that show without running the file, each as "name:line: text"."""
    from games.engine.python.script import read_script
    from games.engine.python.spelling import misspellings

    return [f"{name}:{line}: {text}" for line, text in misspellings(read_script(source, name), vocabulary)]

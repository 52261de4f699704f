"""Brains that are Python files. Each runs in a child process, so that its accidents stay its own.

`script` reads a file without running it. `controller` plays it in a match, through a `batch` that
talks to a `process`. The other end is in `child/`. A `monitor` holds the process to its `limits`.
A function, or a file that is being debugged, runs in this process instead: see `local`.

The child imports this package too, and must start quickly: that is why nothing is imported here.
"""

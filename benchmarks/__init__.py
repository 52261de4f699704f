"""Measurements behind the figures in docs/. Run one with `python -m benchmarks.NAME`."""

import os

# As the command line does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

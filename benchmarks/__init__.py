"""Measurements behind the figures in docs/.

`python -m benchmarks` makes the tables of docs/performance.md, and `python -m benchmarks.NAME` those of other pages.
"""

import os

# As the command line does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
if "DISPLAY" not in os.environ:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

"""Finds better numbers for a brain by playing. Start with `search.py`."""

from games.lab.tuning.result import Tuned, file_ending
from games.lab.tuning.running import sweep, tune

__all__ = ["Tuned", "file_ending", "sweep", "tune"]

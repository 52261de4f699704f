"""Utility AI. Start with `brain.py`, which scores the options and chooses. `curves.py` has the response curves."""

from ai.utility.reasoner import Reasoner

__all__ = ["Reasoner"]

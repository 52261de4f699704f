"""Goal hierarchies. Start with `goal.py`, and then read how `arbiter.py` chooses the top goal."""

from ai.goals.hierarchy import Hierarchy

__all__ = ["Hierarchy"]

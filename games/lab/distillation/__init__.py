"""Makes a readable behaviour tree that imitates any brain. Start with `running.py`."""

from games.lab.distillation.running import MOST_LEAVES, Distilled, distill

__all__ = ["MOST_LEAVES", "Distilled", "distill"]

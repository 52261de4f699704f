"""Makes a readable behaviour tree that imitates any brain. Start with `running.py`."""

from games.lab.distillation.running import Distilled, distill

__all__ = ["Distilled", "distill"]

"""Goal-oriented action planning. Start with `search.py`, which finds a plan. `brain.py` follows it, and replans."""

from ai.goap.planner import Planner

__all__ = ["Planner"]

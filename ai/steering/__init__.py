"""Steering behaviours, and the plane vectors that they work with."""

from ai.steering.behaviours import arrive, flee, follow_path, most_open, seek

__all__ = ["arrive", "flee", "follow_path", "most_open", "seek"]

"""The Lab: brains side by side, and tournaments."""

from games.app.screens.lab.opening import open_comparison, open_replays_side_by_side

__all__ = ["open_comparison", "open_replays_side_by_side"]

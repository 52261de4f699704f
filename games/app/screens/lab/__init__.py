"""The Lab: brains side by side, tournaments and studies."""

from games.app.screens.lab.home import Lab
from games.app.screens.lab.opening import open_comparison, open_replays_side_by_side

__all__ = ["Lab", "open_comparison", "open_replays_side_by_side"]  # English

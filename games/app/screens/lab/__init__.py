"""The Lab: brains side by side, tournaments and studies."""

from games.app.screens.lab.home import Lab as Lab
from games.app.screens.lab.opening import open_comparison as open_comparison
from games.app.screens.lab.opening import open_replays_side_by_side as open_replays_side_by_side

"""The screens around the games, and the ways into them from the command line."""

from games.app.screens.entry import open_launcher as open_launcher
from games.app.screens.entry import open_match as open_match
from games.app.screens.entry import open_replay as open_replay
from games.app.screens.entry import open_side_by_side as open_side_by_side

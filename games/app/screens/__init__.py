"""The screens around the games, and the ways into them from the command line."""

from games.app.screens.entry import open_launcher, open_match, open_replay, open_side_by_side

__all__ = ["open_launcher", "open_match", "open_replay", "open_side_by_side"]

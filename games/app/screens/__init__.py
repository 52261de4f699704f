"""The screens around the games, and the three ways into them from the command line."""

from games.app.screens.entry import open_launcher, open_match, open_replay

__all__ = ["open_launcher", "open_match", "open_replay"]

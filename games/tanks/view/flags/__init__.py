"""Capture the flag on screen."""

from games.tanks.view.flags.flag_view import FlagView as FlagView

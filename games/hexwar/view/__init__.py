"""Hexwar on screen."""

from games.hexwar.view.hexview import HexView as HexView

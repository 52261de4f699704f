"""Hexwar on screen."""

from games.hexwar.view.hexview import HexView

__all__ = ["HexView"]

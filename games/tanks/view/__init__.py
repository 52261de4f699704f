"""The tank arena on screen."""

from games.tanks.view.arena_view import TankView

__all__ = ["TankView"]

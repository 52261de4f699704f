"""The tank arena on screen."""

from games.tanks.view.arena_view import TankView as TankView

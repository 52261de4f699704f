"""What a Python brain can draw on the field. See docs/python.md."""

from games.engine.python.draw import circle, grid, is_watched, line, text

__all__ = ["circle", "grid", "is_watched", "line", "text"]

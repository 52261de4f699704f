"""Mindfield from Python. See docs/python.md."""

from games.engine.python.once import once

__all__ = ["once"]

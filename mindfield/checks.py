"""What an exercise's `checks.py` uses. See docs/own-exercises.md."""

from games.lab.exercises.checks import CheckedAnswer, Mistake

__all__ = ["CheckedAnswer", "Mistake"]

"""The games, the engine that runs them, and the program around them."""

__version__ = "2.0.0"

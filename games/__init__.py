"""The games, the engine that runs them, and the program around them."""

__version__ = "1.1.0"

"""The kinds of brain, and how each one is read from its file. Start at `kind.py`."""

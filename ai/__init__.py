"""Game-AI techniques, one in each folder. Nothing here knows of a game or a screen.

Start with `brain.py`. Then each folder's `__init__.py` says which of its files to read first.
To use a machine or a tree in a game of your own, start with `agent.py`.
"""

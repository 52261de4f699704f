"""Turns any brain into a behaviour tree that a person can read. Start with `decision_tree.py`."""

"""Crowds that move by social forces. Start with `social_force.py`."""

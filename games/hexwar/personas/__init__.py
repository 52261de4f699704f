"""Finds personas, the typical ways to play, in recorded or simulated games."""

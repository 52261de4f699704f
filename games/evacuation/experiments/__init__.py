"""Runs without a window, for studies and for adjusting the crowd."""

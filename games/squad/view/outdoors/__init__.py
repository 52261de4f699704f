"""Draws the expedition's land. Start reading at `landscape.py`."""

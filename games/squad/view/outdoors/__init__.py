"""The expedition's land on screen. Start at `wilds.py`."""

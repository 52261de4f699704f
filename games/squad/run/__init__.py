"""The run: waves of robots in an arena, paced by a director. Start with `waves.py`."""

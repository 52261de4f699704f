"""The building: its map file, its walls and seats, and what can happen to it."""

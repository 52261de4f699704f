"""Chooses a person's next map: what maps are like, what the person is like, and how to match the two."""

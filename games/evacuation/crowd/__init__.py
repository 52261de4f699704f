"""The people: who they are, where they want to go, and how they move."""

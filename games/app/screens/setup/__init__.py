"""Choosing the brains, the map and the rules of a match."""

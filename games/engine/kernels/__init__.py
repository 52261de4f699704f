"""Building blocks for the games' compiled loops."""

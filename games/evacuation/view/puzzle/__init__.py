"""The planning screen of a puzzle, and the pictures of its tools."""

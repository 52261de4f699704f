"""Pictures and films of a match, made without a window."""

"""Training runs. Only `run` imports torch, so the rest is quick to load in a worker or a window."""
